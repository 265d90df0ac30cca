"""Installs the follower."""

from __future__ import annotations

from companion.cribbage._cards import Card
from companion.kiosk._kiosk import Kiosk
from companion.kiosk.camera._cutout import Cutout
from companion.kiosk.camera._service import CameraService
from companion.kiosk.decks._service import DeckService
from companion.kiosk.follow._demo import start_demo_game
from companion.kiosk.follow._follower import Follower
from companion.kiosk.follow._routes import TOPIC, routes
from companion.kiosk.game._service import GameService


def install(kiosk: Kiosk) -> None:
    def teach(crop: Cutout, card: Card) -> None:
        if not kiosk.options.demo:
            kiosk.get(DeckService).teach(crop.picture, crop.seen, str(card))

    games = kiosk.get(GameService)
    follower = kiosk.provide(Follower(games, kiosk.settings, lambda: kiosk.hub.publish(TOPIC), teach))
    games.hold_result_while(follower.holds_win)
    games.subscribe(follower.hear)
    kiosk.get(CameraService).subscribe(follower.see)
    kiosk.app.register_blueprint(routes)
    if kiosk.options.demo:
        follower.mode, follower.manner.pace, follower.manner.hands_only = "game", "count", False
        start_demo_game(games)
