from __future__ import annotations

import tempfile
from pathlib import Path

from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game import GameService
from companion.kiosk.features.pictures.album import Album
from companion.kiosk.features.pictures.photographer import Photographer
from companion.kiosk.features.pictures.routes import routes
from companion.kiosk.kiosk import Kiosk


def install(kiosk: Kiosk) -> None:
    games, folder = kiosk.get(GameService), kiosk.options.data
    if kiosk.options.demo:  # its games are not kept, and the real ones, unknown to it, must not be swept away
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        kiosk.on_stop(scratch.cleanup)
        folder = Path(scratch.name)
    album = Album(folder / "replay-pictures", games.exists)
    photographer = kiosk.provide(Photographer(album, kiosk.get(CameraService), kiosk.settings, kiosk.hub))
    games.subscribe(photographer.notice)
    games.on_delete(album.forget)
    kiosk.on_start(photographer.start)
    kiosk.on_stop(photographer.stop)
    kiosk.app.register_blueprint(routes)
