"""Learn my deck: named decks that the reader is fitted to."""

from companion.kiosk.features.decks.feature import install_decks
from companion.kiosk.features.decks.service import DeckService, OfferView
from companion.kiosk.features.decks.shelf import Shelf

__all__ = ["DeckService", "OfferView", "Shelf", "install_decks"]
