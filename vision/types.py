"""What a reader saw in one picture, and what lies on the table. Plain data: it loads neither OpenCV nor NumPy.

Places are pixels of the picture, with x to the right and y down. Times are seconds on the frames' clock.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

Point = tuple[float, float]
Outline = tuple[Point, Point, Point, Point]

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)


def centre_of(outline: Outline) -> Point:
    return sum(x for x, _ in outline) / 4, sum(y for _, y in outline) / 4


@dataclass(frozen=True)
class Index:
    """A corner index, from the top of its rank to the foot of its suit."""

    top: Point
    foot: Point

    @property
    def centre(self) -> Point:
        return (self.top[0] + self.foot[0]) / 2, (self.top[1] + self.foot[1]) / 2

    @property
    def height(self) -> float:
        return math.dist(self.top, self.foot)

    @property
    def angle(self) -> float:
        """Degrees clockwise from upright, from 0 up to 360."""
        return math.degrees(math.atan2(self.top[0] - self.foot[0], self.foot[1] - self.top[1])) % 360


@dataclass(frozen=True)
class SeenCard:
    """One face-up card.

    `alternatives` are the other cards that it could be, likeliest first; a sure card has none.
    `odds` is the evidence behind them: a probability for each card of `DECK`, whose sum is the chance that
    this is a card at all. `outline` is the whole card, estimated where part of it is hidden.
    """

    card: str
    sure: bool
    confidence: float
    alternatives: tuple[str, ...]
    indices: tuple[Index, ...]
    outline: Outline
    odds: tuple[float, ...] = ()

    @property
    def centre(self) -> Point:
        return centre_of(self.outline)

    @property
    def angle(self) -> float:
        """The lie of the card's long side, in degrees clockwise from upright, from 0 up to 180."""
        return self.indices[0].angle % 180


@dataclass(frozen=True)
class Reading:
    """The cards of one picture, each once. `unread` outlines what looks like a face-up card but cannot be read."""

    width: int
    height: int
    cards: tuple[SeenCard, ...] = ()
    unread: tuple[Outline, ...] = ()


@dataclass(frozen=True)
class TableCard:
    """A face-up card, followed from frame to frame.

    `track` stays the same while the card stays in view, and `seen` pools every reading of it. A card that is not
    `at_rest` is moving or trembling in a hand; `since` is when it last came to rest, or first showed if it never has.
    `touched` means that an arm reaches it. A `covered` card is out of sight for now, and is kept as it was last seen.
    """

    track: int
    seen: SeenCard
    at_rest: bool = True
    since: float = 0.0
    touched: bool = False
    covered: bool = False
    sightings: int = 1


@dataclass(frozen=True)
class Quality:
    """What is wrong with the picture. Distance and blur are judged on the cards, so they need one in view."""

    too_dark: bool = False
    too_far: bool = False
    blurred: bool = False
    glare: bool = False
    index_height: float | None = None


@dataclass(frozen=True)
class Table:
    """The table at `time`. `unread` outlines cards at rest that cannot be read; `moving` is any motion in view."""

    time: float
    width: int
    height: int
    cards: tuple[TableCard, ...] = ()
    unread: tuple[Outline, ...] = ()
    moving: bool = False
    quality: Quality = Quality()
