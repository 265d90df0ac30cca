"""Past games and what they add up to: score sheets, players, tallies and standings."""

from companion.kiosk.features.history.feature import install_history

__all__ = ["install_history"]
