"""Learn my deck: named decks that the reader is fitted to."""

from companion.kiosk.features.decks.service import DeckService

__all__ = ["DeckService"]
