"""When advice is kept back. Every route that gives any asks here first."""

from __future__ import annotations

from companion.kiosk.features.settle import game_on_table

LIVE_DEAL = "A deal is being played, and advice waits until it is over."
GAME_ON = "A game is being played, and the coach gives no help with a throw until it is over."


def advice_lock() -> str | None:
    """Why there can be no advice now, if so."""
    game = game_on_table()
    return LIVE_DEAL if game and game.deals and game.is_live(game.deal) else None


def discard_lock() -> str | None:
    """Stricter, since a throw is chosen before the companion can know that the next deal has begun."""
    game = game_on_table()
    return GAME_ON if game and game.winner is None else None
