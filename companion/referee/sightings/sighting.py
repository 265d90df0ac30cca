"""One card of a deal, as the camera has known it from when it was first laid.

Places are complex numbers in pixels, and distances are counted in card heights.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from companion.counting import may_be_no_card, or_any_card
from companion.cribbage import Card
from vision import Outline, SeenCard

FLICKER = 0.6  # seconds, at most
SAME_PLACE = 0.19
BESIDE = 1.05  # from one card of a row to the next, at most
NEAR = 1.75  # the same, with an unseen card between


@dataclass(frozen=True)
class Glimpse:
    """Where and when a card was in view: enough to cut its picture from a frame."""

    outline: Outline
    time: float


@dataclass(eq=False)
class Sighting:
    """`cards` are what it may be, likeliest first. One that the camera has not seen in the play has no `laid` place."""

    number: int
    cards: tuple[Card, ...]
    first: float
    laid: complex | None = None
    size: float = 1.0
    glimpse: Glimpse | None = None
    seen: SeenCard | None = None

    # Where it is now.
    track: int | None = None
    place: complex | None = None
    visible: bool = False
    noticed_at: float = -math.inf
    clear_at: float = -math.inf  # when it was last seen at rest with nothing over it
    placed_at: float = -math.inf
    proved_at: float = -math.inf  # when it had read the same, where it lies, for longer than any flicker
    lost_at: float = -math.inf
    back: bool = False  # it has been out of sight and has returned
    relaid: bool = False  # it has been taken up, and put down somewhere else or much later
    left_play_at: float = math.inf  # when it was first turned over, buried or taken up for good
    once_a_card: bool = False  # some reading has left no doubt that it is a card
    contested: bool = False  # two sure readings disagree, and only the table can say

    # What the table has said of it, or the log had before the camera looked.
    told: bool = False  # its card is not the camera's to change
    seat: int | None = None
    seat_told: bool = False
    dismissed: bool = False
    recalled: bool = False  # it was in the log when the referee took over
    floating: bool = False  # it was played, but its time tells nothing of when

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def could_be(self) -> tuple[Card, ...]:
        """What a count must allow for. One that may be no card at all leaves the true card open."""
        is_open = not self.told and self.seen is not None and may_be_no_card(self.seen) and not self.once_a_card
        return or_any_card(self.cards) if is_open else self.cards

    @property
    def was_only_glimpsed(self) -> bool:
        return not self.visible and not self.told and 0 < self.lost_at - self.noticed_at < FLICKER

    @property
    def is_proved(self) -> bool:
        return self.proved_at >= self.placed_at

    def gap(self, other: Sighting) -> float:
        """How far apart the two were laid in the play."""
        return math.inf if self.laid is None or other.laid is None else abs(self.laid - other.laid) / self.size

    def away(self, place: complex | None) -> float:
        return math.inf if self.place is None or place is None else abs(self.place - place) / self.size


def place_of(seen: SeenCard) -> complex:
    return complex(*seen.centre)


def size_of(seen: SeenCard) -> float:
    a, b, c, d = seen.outline
    return max(math.dist(a, b) + math.dist(c, d), math.dist(b, c) + math.dist(d, a), 2.0) / 2


def left_alone(sighting: Sighting, others: Iterable[Sighting]) -> bool:
    """Whether it was picked up by itself; cards that are turned over or gathered leave together."""
    return not any(abs(each.lost_at - sighting.lost_at) < 1.5 for each in others if each is not sighting)


def clusters(sightings: Iterable[Sighting], reach: float, within: float = math.inf) -> list[list[Sighting]]:
    """Groups in which each card lies within `reach` of another that was put down `within` so many seconds of it."""
    groups: list[list[Sighting]] = []
    for one in sightings:
        near = [
            group
            for group in groups
            if any(one.away(other.place) < reach and abs(one.placed_at - other.placed_at) < within for other in group)
        ]
        groups = [group for group in groups if group not in near]
        groups.append([*(other for group in near for other in group), one])
    return groups
