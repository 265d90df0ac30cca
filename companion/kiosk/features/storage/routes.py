"""Making and restoring backups, and putting a damaged file right."""

import shutil
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypedDict

from flask import Blueprint, Response, make_response, redirect, render_template, request, send_file
from werkzeug.exceptions import RequestEntityTooLarge

from companion.kiosk.errors import Refused
from companion.kiosk.features.storage.view import BackupsView, backups_view
from companion.kiosk.files import StoredFileError
from companion.kiosk.http import Body, own_machine_only, parse_body
from companion.kiosk.settings import Settings
from companion.store import BACKUP_BYTES, Keeper, Restored, Store, backup_name, explaining

PAGE = "/history/backups"
NEED_THE_GAMES = ("/game", "/board", "/buttons", "/history")
INSUFFICIENT_STORAGE = 507
DAMAGED = "The file of games is damaged, and was left as it is. Open History to put it right."
LAST_BACKUP = "last_backup"


class ChosenCopy(Body):
    name: str


class RestoredView(TypedDict):
    games: int
    kept_aside: bool


def backup_routes(store: Store, keeper: Keeper | None, settings: Settings) -> Blueprint:
    routes = Blueprint("backups", __name__)

    def the_keeper() -> Keeper:
        if keeper is None:
            raise Refused("The demo keeps no games, so it has no backups.", 409)
        return keeper

    @routes.get(PAGE)
    def page() -> str:
        return render_template("history/backups.html", is_damaged=store.damage is not None)

    @routes.after_app_request
    def lead_to_the_mend(response: Response) -> Response:
        """After the request, so that a device that is not paired is still told only that."""
        is_first_page = request.path == "/" and not request.referrer
        needs_games = request.path.startswith(NEED_THE_GAMES) and request.path != PAGE
        if not store.damage or response.status_code not in (200, INSUFFICIENT_STORAGE):
            return response
        if request.path.startswith("/api/"):
            return make_response({"error": DAMAGED}, INSUFFICIENT_STORAGE)
        return make_response(redirect(PAGE)) if is_first_page or needs_games else response

    @routes.get("/_/backups")
    def view() -> BackupsView:
        return backups_view(store, the_keeper(), settings.get(LAST_BACKUP, 0.0))

    @routes.post("/_/backups/make")
    def make() -> Response:
        keeper, now = the_keeper(), time.time()
        with explaining(keeper.folder), ExitStack() as on_failure:
            file = on_failure.enter_context(tempfile.TemporaryFile(dir=keeper.folder))
            games = keeper.back_up(file)
            size = file.tell()
            file.seek(0)
            on_failure.pop_all()
        with suppress(StoredFileError):
            settings.set(LAST_BACKUP, now)
        response = send_file(file, "application/octet-stream", as_attachment=True, download_name=backup_name(now))
        response.content_length = size
        response.headers["Games"] = str(games)
        return response

    @routes.post("/_/backups/restore")
    @own_machine_only
    def restore_upload() -> RestoredView:
        return _restored(the_keeper().restore("That file", _save_upload))

    @routes.post("/_/backups/restore-copy")
    @own_machine_only
    def restore_copy() -> RestoredView:
        name = parse_body(ChosenCopy).name
        chosen = next((copy for copy in the_keeper().copies() if copy.path.name == name), None)
        if chosen is None:
            raise Refused("That copy is no longer kept. Choose another.", 404)
        return _restored(the_keeper().restore("That copy", lambda _: chosen.path))

    @routes.post("/_/backups/mend")
    def mend() -> RestoredView:
        return _restored(the_keeper().mend())

    return routes


def _save_upload(path: Path) -> Path:
    """A backup may be far larger than any other upload, so it goes straight to the disk."""
    request.max_content_length = BACKUP_BYTES
    try:
        with path.open("wb") as file:
            shutil.copyfileobj(request.stream, file)
    except RequestEntityTooLarge:
        raise Refused(f"That is too large to be a backup: the limit is {BACKUP_BYTES // 10**9} GB.", 413) from None
    return path


def _restored(restored: Restored) -> RestoredView:
    return {"games": restored.games, "kept_aside": restored.aside is not None}
