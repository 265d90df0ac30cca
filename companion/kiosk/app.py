"""All the wiring: which features the kiosk has, and which services each is given."""

from __future__ import annotations

from dataclasses import dataclass

from companion.kiosk.core import Core, Options, building
from companion.kiosk.features.camera import CameraService, install_camera
from companion.kiosk.features.computer import install_computer
from companion.kiosk.features.count import Counter, install_count
from companion.kiosk.features.decks import DeckService, install_decks
from companion.kiosk.features.devices import Pairing, install_devices
from companion.kiosk.features.follow import Follower, install_follow
from companion.kiosk.features.game import GameService, install_game
from companion.kiosk.features.history import install_history
from companion.kiosk.features.learn import install_learn
from companion.kiosk.features.opponent import install_opponent
from companion.kiosk.features.pictures import Photographer, install_pictures
from companion.kiosk.features.settle import install_settle
from companion.kiosk.features.storage import install_backups, install_storage
from companion.kiosk.features.welcome import install_welcome


@dataclass(frozen=True)
class Kiosk:
    core: Core
    camera: CameraService
    games: GameService
    decks: DeckService
    counter: Counter
    follower: Follower
    photographer: Photographer
    pairing: Pairing


def create_kiosk(options: Options) -> Kiosk:
    """A kiosk that has not started. Whoever creates it must stop its core, as `running` does."""
    with building(options) as core:
        camera = install_camera(core)
        store = install_storage(core)
        games = install_game(core, camera, store)
        decks = install_decks(core, camera)
        counter = install_count(core, camera, games, decks)
        follower = install_follow(core, camera, games, decks)
        photographer = install_pictures(core, camera, games)
        install_history(core, games, store)
        install_backups(core, store, games, decks.reload, photographer.album.reload)
        install_settle(core, camera, games)
        install_learn(core, games, store)
        install_opponent(core, camera, games)
        pairing = install_devices(core, camera)
        install_welcome(core, store, counter, follower, pairing)
        install_computer(core, camera)
        return Kiosk(core, camera, games, decks, counter, follower, photographer, pairing)
