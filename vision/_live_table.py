"""What lies on the table at one moment. Plain data: importing this loads neither OpenCV nor NumPy.

Places are pixels of the frame. Times are seconds on the clock that stamped the frames.
"""

from __future__ import annotations

from dataclasses import dataclass

from vision._reading import Outline, SeenCard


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
