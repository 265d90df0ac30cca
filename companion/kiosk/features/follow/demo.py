"""The demo: a rendered video of a game, watched like any other table."""

from __future__ import annotations

from companion.cribbage.game import Setup
from companion.kiosk.features.follow.follower import Mode
from companion.kiosk.features.game import GameService
from companion.referee import Pace

PLAYERS = ("North", "South")
FIRST_DEALER = 1
DEMO_MODE: Mode = "game"
DEMO_PACE: Pace = "count"


def start_demo_game(games: GameService) -> None:
    """Only the names and the first dealer are given. Every card and point comes from the picture."""
    games.start(Setup(PLAYERS), FIRST_DEALER)
