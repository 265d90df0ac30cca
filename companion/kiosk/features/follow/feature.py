"""Installs the follower."""

from __future__ import annotations

from companion.cribbage import Card
from companion.kiosk.features.camera import CameraService, Cutout
from companion.kiosk.features.decks import DeckService
from companion.kiosk.features.follow.demo import start_demo_game
from companion.kiosk.features.follow.follower import Follower
from companion.kiosk.features.follow.routes import TOPIC, routes
from companion.kiosk.features.game import GameService
from companion.kiosk.kiosk import Kiosk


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
        follower.mode, follower.preferences.pace, follower.preferences.hands_only = "game", "count", False
        start_demo_game(games)
