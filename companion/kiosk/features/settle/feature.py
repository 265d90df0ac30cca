"""Installs Settle it."""

from __future__ import annotations

from companion.kiosk.core import Core
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game import GameService
from companion.kiosk.features.settle.mishaps import mishap_routes
from companion.kiosk.features.settle.routes import settle_routes


def install_settle(core: Core, camera: CameraService, games: GameService) -> None:
    core.app.register_blueprint(settle_routes(camera, games, core.hub))
    core.app.register_blueprint(mishap_routes(games))
