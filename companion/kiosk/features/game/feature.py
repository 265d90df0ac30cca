"""Puts the game on the kiosk."""

from companion.cribbage import CribbageError
from companion.history import say_tally
from companion.kiosk.core import Core
from companion.kiosk.errors import StartError
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game.api import api_routes
from companion.kiosk.features.game.caller import Caller
from companion.kiosk.features.game.corrections import correction_routes
from companion.kiosk.features.game.routes import TOPIC, game_routes
from companion.kiosk.features.game.service import GameService
from companion.kiosk.features.game.view import game_view
from companion.store import Store, StoreError


def install_game(core: Core, camera: CameraService, store: Store) -> GameService:
    try:
        games = GameService(store, announce=lambda: core.hub.publish(TOPIC))
    except StoreError as error:
        raise StartError(str(error)) from error
    caller = Caller(after_win=lambda stored: say_tally(tally) if (tally := games.tally(stored)) else "")
    games.subscribe(caller.hear)
    camera.hide_when(lambda: games.cards_are_out() and not (core.options.demo and _plays_video(camera)))

    def view() -> dict[str, object]:
        stored = games.current
        own = game_view(stored, games.last_setup, caller.calls, games.tally(stored), kept=not core.options.demo)
        return {**own, **{name: part(stored) for name, part in games.view_parts.items() if stored}}

    core.app.register_blueprint(game_routes(games, view, camera, core.hub))
    core.app.register_blueprint(correction_routes(games))
    core.app.register_blueprint(api_routes(games))
    core.app.register_error_handler(CribbageError, lambda error: ({"error": str(error)}, 400))
    return games


def _plays_video(camera: CameraService) -> bool:
    """The demo's video has nobody's hand to give away. A real camera chosen during the demo still has."""
    source = camera.source
    return source is not None and source.kind == "video"
