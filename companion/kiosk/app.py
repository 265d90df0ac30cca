"""Puts the kiosk together from its features."""

from __future__ import annotations

import importlib
import mimetypes

from flask import Flask

from companion.kiosk.errors import StartError
from companion.kiosk.files import StoredFileError
from companion.kiosk.http import check_own_machine_routes, install_error_replies, install_guard
from companion.kiosk.kiosk import Kiosk, Options
from companion.kiosk.limits import UPLOAD_BYTES

# Each has a `_feature.install(kiosk)`, and may use the services of those before it.
FEATURES = ("camera", "count", "game", "history", "follow", "settle", "learn", "pictures", "decks", "devices")

# The Windows registry can call a script text/plain, and browsers then refuse it as a module.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_kiosk(options: Options) -> Kiosk:
    """A kiosk that has not started. Whoever creates it must stop it."""
    try:
        options.data.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StartError(f"Cannot use {options.data} as the data folder: {error.strerror or error}.") from error
    try:
        kiosk = Kiosk(options, _create_app())
        _install_features(kiosk)
    except StoredFileError as error:
        raise StartError(str(error)) from error
    return kiosk


def _create_app() -> Flask:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask("companion.kiosk")
    app.config["MAX_CONTENT_LENGTH"] = UPLOAD_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    install_guard(app)
    install_error_replies(app)
    return app


def _install_features(kiosk: Kiosk) -> None:
    try:
        for name in FEATURES:
            importlib.import_module(f"companion.kiosk.features.{name}.feature").install(kiosk)
        kiosk.app.before_request(check_own_machine_routes)
    except BaseException:
        kiosk.stop()
        raise
