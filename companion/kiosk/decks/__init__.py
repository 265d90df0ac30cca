"""Learn my deck: named decks that the reader is fitted to."""
