"""Past games: score sheets, records of the players, export and import."""

from companion.kiosk.features.history.feature import install_history

__all__ = ["install_history"]
