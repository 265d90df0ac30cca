"""What has been seen, as frozen values. Places are complex numbers in pixels; distances are in card heights."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from companion.counting import or_any_card
from companion.cribbage import DECK, Card
from vision import Outline

T = TypeVar("T")

_BITS = {card: 1 << place for place, card in enumerate(DECK)}


class Glimpse(NamedTuple):
    """Where and when a card was in view: enough to cut its picture from a frame."""

    outline: Outline
    time: float


class Span(NamedTuple):
    start: float
    end: float


@dataclass(frozen=True, eq=False, slots=True)
class Sighting:
    """A card that lay in one place from `since` until it was last seen, or for that time was held in one `fan`.

    The same card in another place is another sighting: which are one card is for a story to say. When more is
    learned of it, it is replaced by another of the same `number`. One known only from the log has no `place`.
    """

    number: int
    cards: tuple[Card, ...]  # what it may be, likeliest first
    since: float
    place: complex | None = None
    size: float = 1.0
    until: float = math.inf
    gone: float = math.inf  # when it was known not to be merely under an arm
    arm: complex | None = None  # the way from it to the player who brought it
    fan: int | None = None
    held_out: bool = False  # over the table or toward the camera
    maybe_held: bool = False
    maybe_furniture: bool = False
    may_be_none: bool = False
    found: bool = False  # it was there when the camera began to look, so nobody knows when it came
    uncovered: bool = False  # it showed as a pile was taken apart, so it was laid at some time before
    buried: bool = False  # it went out of sight because a card was put on it
    glimpse: Glimpse | None = None
    told: bool = False  # its name is the table's word
    seat: int | None = None  # who played it, by the log
    _bits: int = field(init=False, repr=False)  # one for each of its cards: the search compares them all the time

    def __post_init__(self) -> None:
        object.__setattr__(self, "_bits", sum({_BITS[card] for card in self.cards}))

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def is_sure(self) -> bool:
        return len(self.cards) == 1

    @property
    def could_be(self) -> tuple[Card, ...]:
        """What a count must allow for. One that may be no card at all leaves the true card open."""
        return or_any_card(self.cards) if self.may_be_none else self.cards

    def may_be(self, other: Sighting) -> bool:
        return bool(self._bits & other._bits)

    def gap(self, other: Sighting) -> float:
        return math.inf if self.place is None or other.place is None else abs(self.place - other.place) / self.size

    def is_there_at(self, time: float) -> bool:
        return self.since <= time < self.until

    def overlaps(self, other: Sighting) -> bool:
        """Whether the two were in view together."""
        return self.since < other.until and other.since < self.until


class Witnessed(NamedTuple):
    """The sightings in the order in which they came; when cards came that could not be read; when it was blind."""

    sightings: tuple[Sighting, ...] = ()
    unread: tuple[float, ...] = ()
    blind: tuple[Span, ...] = ()


def clusters(things: Iterable[T], linked: Callable[[T, T], bool]) -> list[list[T]]:
    """Groups in which each thing is linked to another."""
    groups: list[list[T]] = []
    for one in things:
        joined: list[T] = []
        apart = []
        for group in groups:
            for other in group:
                if linked(one, other):
                    joined += group
                    break
            else:
                apart.append(group)
        groups = [*apart, [*joined, one]]
    return groups
