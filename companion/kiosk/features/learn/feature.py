"""Installs the teaching pages."""

from __future__ import annotations

from companion.kiosk.core import Core
from companion.kiosk.features.game import GameService
from companion.kiosk.features.learn.review_routes import review_routes
from companion.kiosk.features.learn.routes import learn_routes
from companion.kiosk.features.learn.throw_routes import throw_routes
from companion.store import Store


def install_learn(core: Core, games: GameService, store: Store) -> None:
    core.app.register_blueprint(learn_routes(games, core.hub))
    core.app.register_blueprint(throw_routes(games))
    core.app.register_blueprint(review_routes(games, store, core.hub))
