"""A deck that is being shown, a suit at a time."""

from __future__ import annotations

import secrets
import threading
from dataclasses import dataclass, field, replace

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import cut_out
from vision.arrays import Picture
from vision.reader import Sample, SuitReading, samples_of


@dataclass(frozen=True)
class Shown:
    """`reads` is the card that the reader is sure this is, if any. A card is `checked` once its owner has named it."""

    jpeg: bytes
    samples: list[Sample]
    sure: bool
    reads: str | None
    checked: bool = False
    suspect: bool = False
    stamp: str = field(default_factory=lambda: secrets.token_hex(4))

    def is_disputed_as(self, card: str) -> bool:
        """A wrong name would teach wrong counts, so one that there is reason to doubt waits for the owner's word."""
        return not self.checked and (self.suspect or self.reads not in (None, card))


class Lesson:
    """The cards shown so far, by code. Nothing of it is stored until it is given a name."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._cards: dict[str, Shown] = {}
        self.strays: dict[str, int] = {}
        self._mistaken: set[str] = set()  # names that were given to the wrong card, and may be again

    @property
    def cards(self) -> dict[str, Shown]:
        with self._lock:
            return dict(self._cards)

    @property
    def samples(self) -> list[Sample]:
        agreed = {card: shown for card, shown in self.cards.items() if not shown.is_disputed_as(card)}
        return [replace(sample, card=card) for card, shown in agreed.items() for sample in shown.samples]

    def take(self, picture: Picture, suit: str, reading: SuitReading) -> None:
        """Add these cards. A second picture of a suit fills the gaps of the first, and undoes no correction."""
        with self._lock:
            self.strays = {**self.strays, suit: reading.strays}
            for seen, reads in reading.cards:
                card, samples = seen.card, samples_of(picture, seen, seen.card)
                new = Shown(cut_out(picture, seen).jpeg, samples, seen.sure, reads, suspect=card in self._mistaken)
                if card not in self._cards or _trust(card, new) >= _trust(card, self._cards[card]):
                    self._cards[card] = new

    def move(self, card: str, to: str | None) -> None:
        """Say that the picture under `card` is really of `to`, and swap the two; or, with None, of no card."""
        with self._lock:
            if card not in self._cards:
                raise Refused("That card has not been shown.")
            shown = self._cards.pop(card)
            if to != card:
                self._mistaken.add(card)
            if to is not None:
                if to in self._cards:
                    self._cards[card] = replace(self._cards[to], sure=False, checked=False, suspect=True)
                self._cards[to] = replace(shown, sure=True, checked=True)

    def clear(self) -> None:
        with self._lock:
            self._cards, self.strays, self._mistaken = {}, {}, set()


def _trust(card: str, shown: Shown) -> tuple[bool, bool, bool]:
    return shown.checked, not shown.is_disputed_as(card), shown.sure and not shown.suspect
