"""Installs the history."""

from __future__ import annotations

from companion.kiosk.core import Core
from companion.kiosk.features.game import GameService
from companion.kiosk.features.history.routes import history_routes


def install_history(core: Core, games: GameService) -> None:
    core.app.register_blueprint(history_routes(games, core.hub))
