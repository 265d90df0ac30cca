"""The computer's pack. A card that is face down is stored nowhere: the deal is shuffled again, to the same order."""

import random
import secrets
import threading

from companion.cribbage import DECK, Card
from companion.kiosk.settings import Settings
from companion.store import StoredGame

SECRET, REAL_CARDS = "opponent-secret", "opponent-real-cards"


class Pack:
    """The order comes from a secret in the settings, so neither a game's log nor its id gives it away."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._choosing = threading.Lock()

    @property
    def real_cards(self) -> bool:
        """Whether the player deals themselves real cards, in a deal that has yet to begin."""
        return self._settings.get(REAL_CARDS, False)

    def use_real_cards(self, wanted: bool) -> None:
        self._settings.set(REAL_CARDS, wanted)

    def shuffled(self, stored: StoredGame, *, real_cards: bool) -> list[Card]:
        """For the latest deal. Each way has its own order, or a change of way would show the computer's cards."""
        seed = f"{self._secret()} {stored.id} {len(stored.game.deals)} {real_cards}"
        return random.Random(seed).sample(DECK, len(DECK))

    def _secret(self) -> str:
        with self._choosing:
            if not self._settings.get(SECRET, ""):
                self._settings.set(SECRET, secrets.token_hex(16))
            return self._settings.get(SECRET, "")
