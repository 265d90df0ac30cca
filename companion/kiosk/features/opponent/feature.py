"""Seats the computer at the table."""

from companion.kiosk.core import Core
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game import TOPIC, GameService
from companion.kiosk.features.opponent.pack import Pack
from companion.kiosk.features.opponent.routes import opponent_routes
from companion.kiosk.features.opponent.view import opponent_view
from companion.kiosk.features.opponent.watcher import Watcher


def install_opponent(core: Core, camera: CameraService, games: GameService) -> None:
    def announce() -> None:
        core.hub.publish(TOPIC)

    pack = Pack(core.settings)
    watcher = Watcher(games, pack, announce)
    camera.subscribe(lambda table, _: watcher.see(table))
    games.add_to_view("opponent", lambda stored: opponent_view(stored, pack, watcher.notice if camera.latest else ""))
    core.app.register_blueprint(opponent_routes(games, pack, announce))
