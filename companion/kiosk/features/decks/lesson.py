"""A deck that is being shown, a suit at a time."""

from __future__ import annotations

import secrets
import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import cut_out
from vision import Reading, SeenCard
from vision.arrays import Picture
from vision.reader import Sample, samples_of

LEAST_TO_TELL_A_SUIT = 4


@dataclass(frozen=True)
class Shown:
    jpeg: bytes
    samples: list[Sample]
    sure: bool
    stamp: str = field(default_factory=lambda: secrets.token_hex(4))


class Lesson:
    """The cards shown so far, by code. Nothing of it is stored until it is given a name."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._cards: dict[str, Shown] = {}

    @property
    def cards(self) -> dict[str, Shown]:
        with self._lock:
            return dict(self._cards)

    @property
    def samples(self) -> list[Sample]:
        return [replace(sample, card=card) for card, shown in self.cards.items() for sample in shown.samples]

    def take(self, picture: Picture, cards: Sequence[SeenCard]) -> None:
        """Add these cards. A second picture of a suit fills the gaps of the first."""
        shown = {
            seen.card: Shown(cut_out(picture, seen).jpeg, samples_of(picture, seen, seen.card), seen.sure)
            for seen in cards
        }
        with self._lock:
            self._cards.update(shown)

    def move(self, card: str, to: str | None) -> None:
        """Say that the picture under `card` is really of `to`, and swap the two; or, with None, of no card."""
        with self._lock:
            if card not in self._cards:
                raise Refused("That card has not been shown.")
            shown = self._cards.pop(card)
            if to is not None:
                if to in self._cards:
                    self._cards[card] = replace(self._cards[to], sure=False)
                self._cards[to] = replace(shown, sure=True)

    def clear(self) -> None:
        with self._lock:
            self._cards = {}


def plain_suit(reading: Reading) -> str | None:
    """The suit that most of a picture's sure cards have, if there are enough to tell."""
    suits = Counter(card.card[1] for card in reading.cards if card.sure)
    for suit, cards in suits.most_common(1):
        if cards >= LEAST_TO_TELL_A_SUIT and cards > suits.total() / 2:
            return suit
    return None
