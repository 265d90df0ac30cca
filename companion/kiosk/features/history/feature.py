"""Installs the history."""

from __future__ import annotations

from flask import Response, request

from companion.kiosk.core import Core
from companion.kiosk.features.game import GameService
from companion.kiosk.features.history.entering import entering_routes
from companion.kiosk.features.history.players import player_routes
from companion.kiosk.features.history.routes import history_routes
from companion.kiosk.features.history.standings import standings_routes
from companion.kiosk.features.history.view import HISTORY
from companion.store import Store


def install_history(core: Core, games: GameService, store: Store) -> None:
    store.subscribe(lambda: core.hub.publish(HISTORY))
    core.app.register_blueprint(history_routes(games, store, core.hub))
    core.app.register_blueprint(entering_routes(games, store))
    core.app.register_blueprint(player_routes(games, store, core.hub))
    core.app.register_blueprint(standings_routes(store, core.hub))

    @core.app.after_request
    def follow_corrections(response: Response) -> Response:
        """A change to an earlier game moves the match in which the game on the table is played."""
        is_change = request.method != "GET" and request.path.startswith("/_/history") and response.status_code < 300
        if is_change and (stored := games.current) and not store.damage:
            standing = store.standing_now(stored)
            if standing != stored.game.setup.standing:
                with games.reloading():
                    store.set_standing(stored.id, standing)
        return response
