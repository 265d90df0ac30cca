"""When advice is kept back. Every route that gives any asks here first."""

from __future__ import annotations

from typing import TypedDict

from companion.coach.opponent import computer_seat
from companion.cribbage.game import Game

LIVE_DEAL = "A deal is being played, and advice waits until it is over."
GAME_ON = "A game is being played, and the coach gives no help with a throw until it is over."


class LocksView(TypedDict):
    advice: str | None
    discard: str | None


def advice_lock(game: Game | None) -> str | None:
    """Why there can be no advice now, if so, with `game` on the table."""
    return LIVE_DEAL if game and _is_between_people(game) and game.deals and game.is_live(game.deal) else None


def discard_lock(game: Game | None) -> str | None:
    """Stricter, since a throw is chosen before the companion can know that the next deal has begun."""
    return GAME_ON if game and _is_between_people(game) and game.winner is None else None


def locks_view(game: Game | None) -> LocksView:
    return {"advice": advice_lock(game), "discard": discard_lock(game)}


def _is_between_people(game: Game) -> bool:
    return computer_seat(game.setup) is None
