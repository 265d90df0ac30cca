"""Opens the store and puts the game on the kiosk."""

from companion.cribbage import CribbageError
from companion.kiosk.errors import StartError
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game.api import api
from companion.kiosk.features.game.caller import Caller
from companion.kiosk.features.game.routes import TOPIC, pages
from companion.kiosk.features.game.service import GameService
from companion.kiosk.kiosk import Kiosk
from companion.store import Store, StoreError

INSUFFICIENT_STORAGE = 507


def install(kiosk: Kiosk) -> None:
    try:
        # The demo's game is nobody's, and stays out of the history.
        store = Store(None if kiosk.options.demo else kiosk.options.data)
        kiosk.on_stop(store.close)
        games = kiosk.provide(GameService(store, announce=lambda: kiosk.hub.publish(TOPIC)))
    except StoreError as error:
        raise StartError(str(error)) from error
    games.subscribe(kiosk.provide(Caller()).hear)
    camera = kiosk.get(CameraService)
    camera.hide_when(lambda: games.cards_are_out() and not _shows_demo(kiosk, camera))
    kiosk.app.register_blueprint(pages)
    kiosk.app.register_blueprint(api)
    kiosk.app.register_error_handler(CribbageError, lambda error: ({"error": str(error)}, 400))
    kiosk.app.register_error_handler(StoreError, lambda error: ({"error": str(error)}, INSUFFICIENT_STORAGE))


def _shows_demo(kiosk: Kiosk, camera: CameraService) -> bool:
    """The demo's video has nobody's hand to give away. A real camera chosen during the demo still has."""
    source = camera.source
    return kiosk.options.demo and source is not None and source.kind == "video"
