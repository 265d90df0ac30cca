"""All that the referee takes from a table. It is rounded, so that a recording of it is both small and exact."""

from __future__ import annotations

import cmath
import math
from typing import Literal, NamedTuple

from companion.counting import may_be_no_card, named_cards
from companion.cribbage import Card
from vision import Outline, Point, Quality, Table, TableCard

Trouble = Literal["", "dark", "flicker", "far", "blurred", "glare", "shaky"]

MOST_LOOKS = 3


class Spot(NamedTuple):
    """One card of a table. `cards` are what it may be, likeliest first; the rest is as in `TableCard`."""

    track: int
    cards: tuple[Card, ...]
    sure: bool
    may_be_none: bool
    outline: Outline
    at_rest: bool
    since: float
    touched: bool
    covered: bool
    looks: int
    held: float
    shown: float
    furniture: float
    side: Point | None
    under: int | None
    arrived: bool


class Glance(NamedTuple):
    time: float
    spots: tuple[Spot, ...] = ()
    unread: tuple[Outline, ...] = ()
    shift: Point = (0, 0)
    mirrored: bool = False
    trouble: Trouble = ""


class Pose(NamedTuple):
    """How a card lies: its middle in pixels, less the camera's shift; its long side; and that side's bearing."""

    place: complex
    size: float
    angle: float

    @classmethod
    def of(cls, outline: Outline, shift: Point) -> Pose:
        a, b, c, d = (complex(*corner) for corner in outline)
        side = max(a - b + d - c, a - d + b - c, key=abs) / 2
        return cls((a + b + c + d) / 4 - complex(*shift), max(abs(side), 1.0), math.degrees(cmath.phase(side)) % 180)

    def away(self, other: Pose) -> float:
        """In card heights."""
        return abs(self.place - other.place) / self.size

    def turned(self, other: Pose) -> float:
        return abs((self.angle - other.angle + 90) % 180 - 90)


def glance_of(table: Table, known: dict[int, tuple[TableCard, Spot]]) -> Glance:
    """`known` keeps each track's latest spot between calls, so that a card that has not changed is shared."""
    spots = {}
    for card in table.cards:
        before = known.get(card.track)
        spots[card.track] = before if before and (before[0] is card or before[0] == card) else (card, _spot(card))
    known.clear()
    known.update(spots)
    return Glance(
        round(table.time, 2),
        tuple(spot for _, spot in spots.values()),
        tuple(map(rounded, table.unread)),
        _point(table.shift),
        table.mirrored,
        _trouble(table.quality),
    )


def rounded(outline: Outline) -> Outline:
    a, b, c, d = map(_point, outline)
    return a, b, c, d


def _point(point: Point) -> Point:
    return round(point[0]), round(point[1])


def _spot(card: TableCard) -> Spot:
    return Spot(
        card.track,
        named_cards(card.seen),
        bool(card.seen.sure),
        bool(may_be_no_card(card.seen)),
        rounded(card.seen.outline),
        bool(card.at_rest),
        round(float(card.since), 2),
        bool(card.touched),
        bool(card.covered),
        min(card.sightings, MOST_LOOKS),
        round(float(card.held), 2),
        round(float(card.shown), 2),
        round(float(card.furniture), 2),
        card.side and _point(card.side),
        card.under,
        bool(card.arrived),
    )


def _trouble(quality: Quality) -> Trouble:
    troubles: dict[Trouble, bool] = {
        "dark": quality.too_dark,
        "flicker": quality.flicker,
        "far": quality.too_far,
        "blurred": quality.blurred,
        "glare": quality.glare,
        "shaky": quality.shaky,
    }
    return next((trouble for trouble, is_so in troubles.items() if is_so), "")
