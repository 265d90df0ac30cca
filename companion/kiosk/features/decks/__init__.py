"""Learn my deck: named decks that the reader is fitted to."""

from companion.kiosk.features.decks.feature import install_decks
from companion.kiosk.features.decks.service import DeckService

__all__ = ["DeckService", "install_decks"]
