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
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = outline
    return (ax + bx + cx + dx) / 4, (ay + by + cy + dy) / 4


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
    """The cards of one picture, each once. `unread` outlines what looks like a face-up card but cannot be read.

    `mirrored` means that the picture shows them as a mirror would; places are still those of the picture as given.
    """

    width: int
    height: int
    cards: tuple[SeenCard, ...] = ()
    unread: tuple[Outline, ...] = ()
    mirrored: bool = False


@dataclass(frozen=True)
class TableCard:
    """A face-up card, followed from frame to frame.

    `track` stays the same while the card stays in view, and `seen` pools every reading of it. A card that is not
    `at_rest` is moving or trembling; `since` is when it last came to rest, or first showed if it never has. A moving
    camera changes neither. A `covered` card is out of sight for now, and is kept as it was last seen.

    `held`, `shown` and `furniture` are likelihoods from 0 to 1, not verdicts. A hand can be perfectly still, so a
    card may be both at rest and held. Furniture may picture a card that is in play, so two may have one name.
    """

    track: int
    seen: SeenCard
    at_rest: bool = True
    since: float = 0.0
    touched: bool = False  # an arm reaches it, whether or not it holds it
    covered: bool = False
    sightings: int = 1
    held: float = 0.0  # it is in a hand, or lifted by a corner, and does not lie on the table
    shown: float = 0.0  # it is held out over the table or toward the camera, and not kept at a seat's edge
    furniture: float = 0.0  # it is printed on a box, mat or board, or is a stray that takes no part
    fan: int | None = None  # the same for cards that are held together, for as long as they are
    side: Point | None = None  # where the arm that holds it, or that laid it, crosses the edge of the picture
    scale: float = 1.0  # its size against a card lying in that place; 1 until that is known
    under: int | None = None  # the track of a card that was laid on it and hides it; it is `covered` meanwhile
    arrived: bool = True  # false if it has been there, unmoved, ever since the camera began to look

    @property
    def lies(self) -> bool:
        """It is still, and nothing says that it is in a hand."""
        return self.at_rest and self.held == 0


@dataclass(frozen=True)
class Quality:
    """What is wrong with the picture. Distance and blur are judged on the cards, so they need one in view."""

    too_dark: bool = False
    too_far: bool = False
    blurred: bool = False
    glare: bool = False
    index_height: float | None = None
    flicker: bool = False  # the lamp pulses, or rolls through the picture in bands
    shaky: bool = False  # the camera keeps moving


@dataclass(frozen=True)
class Table:
    """The table at `time`. `unread` outlines cards at rest that cannot be read; `moving` is any motion in view.

    `shift` is how far the camera's own movements have carried the table across the picture, all told: a place less
    `shift` stays nearly the same through a bump or in a hand-held picture. In a `mirrored` one, turns go the other way.
    """

    time: float
    width: int
    height: int
    cards: tuple[TableCard, ...] = ()
    unread: tuple[Outline, ...] = ()
    moving: bool = False
    quality: Quality = Quality()
    shift: Point = (0.0, 0.0)
    mirrored: bool = False
