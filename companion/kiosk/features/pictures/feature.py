"""Installs the photographer and the pages of its pictures."""

from __future__ import annotations

import tempfile
from pathlib import Path

from companion.kiosk.core import Core
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game import GameService
from companion.kiosk.features.pictures.album import Album
from companion.kiosk.features.pictures.photographer import Photographer
from companion.kiosk.features.pictures.routes import pictures_routes


def install_pictures(core: Core, camera: CameraService, games: GameService) -> Photographer:
    folder = core.options.data
    if core.options.demo:  # its games are not kept, and the real ones, unknown to it, must not be swept away
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        core.on_stop(scratch.cleanup)
        folder = Path(scratch.name)
    album = Album(folder / "replay-pictures", games.exists)
    photographer = Photographer(album, camera, core.settings, core.hub)
    games.subscribe(photographer.notice)
    games.on_delete(album.forget)
    core.on_start(photographer.start)
    core.on_stop(photographer.stop)
    core.app.register_blueprint(pictures_routes(photographer, games, core.hub))
    return photographer
