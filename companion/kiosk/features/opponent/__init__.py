"""A game against the computer, with cards on the screen or real ones. It is the game on the table, as any other."""

from companion.kiosk.features.opponent.feature import install_opponent

__all__ = ["install_opponent"]
