"""Installs the follower."""

from __future__ import annotations

from companion.cribbage import Card
from companion.kiosk.core import Core
from companion.kiosk.features.camera import CameraService, Cutout
from companion.kiosk.features.decks import DeckService
from companion.kiosk.features.follow.demo import DEMO_MODE, DEMO_PACE, start_demo_game
from companion.kiosk.features.follow.follower import Follower, remembered_choices
from companion.kiosk.features.follow.routes import TOPIC, follow_routes
from companion.kiosk.features.game import GameService


def install_follow(core: Core, camera: CameraService, games: GameService, decks: DeckService) -> Follower:
    demo = core.options.demo

    def teach(crop: Cutout, card: Card) -> None:
        if not demo:
            decks.teach(crop.picture, crop.seen, str(card))

    mode, pace = (DEMO_MODE, DEMO_PACE) if demo else remembered_choices(core.settings)
    follower = Follower(games, core.settings, lambda: core.hub.publish(TOPIC), teach, mode, pace)
    games.hold_result_while(follower.holds_win)
    camera.subscribe(follower.see)
    core.app.register_blueprint(follow_routes(follower, camera, games, core.hub, demo=demo))
    if demo:
        start_demo_game(games)
    return follower
