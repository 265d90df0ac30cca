"""Installs the teaching pages."""

from __future__ import annotations

from companion.kiosk.core import Core
from companion.kiosk.features.game import GameService
from companion.kiosk.features.learn.routes import learn_routes


def install_learn(core: Core, games: GameService) -> None:
    core.app.register_blueprint(learn_routes(games, core.hub))
