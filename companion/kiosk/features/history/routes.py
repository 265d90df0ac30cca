"""The history's pages, and the private routes behind them."""

from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Any

from flask import Blueprint, Response, render_template, request

from companion.cribbage.game import verdict
from companion.cribbage.record import MAX_RECORD, read_record, write_record
from companion.history import Summary, careers
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import TOPIC, GameService, deal_json, request_of, sides_json
from companion.kiosk.features.history.corrections import ChosenCorrection, Correction, preview
from companion.kiosk.http import long_poll, own_machine_only, parse_body, read_bytes
from companion.kiosk.kiosk import service

PAGE_SIZE = 30

pages = Blueprint("history", __name__)


@pages.get("/history")
def history_page() -> str:
    return render_template("history.html")


@pages.get("/history/<game_id>")
def sheet_page(game_id: str) -> str:
    return render_template("sheet.html", game_id=service(GameService).load(game_id).id)


@pages.get("/_/history")
def history() -> dict[str, Any]:
    """A page of games, the latest first, and every player's record."""
    games = service(GameService)
    current, skip = games.current, max(0, request.args.get("skip", 0, type=int))
    reply: dict[str, Any] = {"total": 0, "games": []}

    def summaries() -> Iterator[Summary]:
        for place, listed in enumerate(games.listing()):
            reply["total"] = place + 1
            if skip <= place < skip + PAGE_SIZE:
                brief = {key: value for key, value in listed.summary.items() if key != "players"}
                on_table = current is not None and current.id == listed.id
                reply["games"].append({"id": listed.id, "started": listed.started, "on_table": on_table, **brief})
            yield listed.summary

    reply["players"] = [career.to_json() for career in careers(summaries())]
    return reply


@pages.get("/_/history/<game_id>")
def sheet(game_id: str) -> Response:
    def view() -> dict[str, Any]:
        games = service(GameService)
        kept, current = games.load(game_id), games.current
        game = kept.game
        return {
            "id": kept.id,
            "started": kept.started,
            "on_table": current is not None and current.id == kept.id,
            "target": game.setup.rules.target,
            "skunk_lines": game.variant.skunk_lines(0),
            "sides": sides_json(game),
            "verdict": verdict(game),
            "deals": [deal_json(game, deal) for deal in game.deals],
        }

    return long_poll(TOPIC, view)


@pages.get("/_/history/<game_id>/record")
def export(game_id: str) -> Response:
    kept = service(GameService).load(game_id)
    game = kept.game
    if game.deals and game.is_live(game.deal) and game.deal.throws:
        raise Refused("This deal's throws are still secret. Finish the deal, then save the record.", 409)
    played = date.fromtimestamp(kept.started)
    response = Response(write_record(game, played), mimetype="text/plain")
    response.headers.set("Content-Disposition", "attachment", filename=f"cribbage-{played}-{kept.id}.txt")
    return response


@pages.post("/_/history/import")
def import_record() -> dict[str, Any]:
    record = read_record(read_bytes(MAX_RECORD))
    if record.played and not 1971 <= record.played.year <= 2999:
        raise Refused("The record's date must be in the years 1971 to 2999.")
    started = datetime.combine(record.played, time(12)).timestamp() if record.played else None
    return {"id": service(GameService).add_past(record.game, started).id}


@pages.post("/_/history/<game_id>/resume")
def resume(game_id: str) -> dict[str, Any]:
    service(GameService).resume(game_id)
    return {}


@pages.delete("/_/history/<game_id>")
@own_machine_only
def delete(game_id: str) -> dict[str, Any]:
    service(GameService).delete(game_id)
    return {}


@pages.post("/_/history/<game_id>/preview")
def preview_correction(game_id: str) -> dict[str, Any]:
    correction = parse_body(Correction)
    return preview(service(GameService).load(game_id).game, correction)


@pages.post("/_/history/<game_id>/correct")
def correct(game_id: str) -> dict[str, Any]:
    chosen = parse_body(ChosenCorrection)
    resend = request_of(chosen.id, chosen.model_dump_json()) if chosen.id else None
    service(GameService).transact(chosen.decide, "tap", game_id, resend)
    return {}
