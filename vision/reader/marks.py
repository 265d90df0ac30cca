"""The marks on a large-print card: its rank and its pips, each cut out, and set together as an ordinary index."""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.arrays import Array
from vision.reader.inputs import Pyramid, mapped

WIDTH, HEIGHT = 100, 140  # of a face, seen square on
_EDGES = np.array([(-1.5, -1.5), (WIDTH + 0.5, -1.5), (WIDTH + 0.5, HEIGHT + 0.5), (-1.5, HEIGHT + 0.5)], np.float32)
LEAST_RANK, LEAST_PIP = 0.12 * HEIGHT, 0.075 * HEIGHT
MOST_FIGURES = 4  # a 10 in both corners
ORDINARY_RANK = 0.19 * HEIGHT  # a smaller one with its suit below is an ordinary index
LEAST_BARE, LEAST_CLEAN = 0.25, 0.85  # the share of a face that is away from ink, and of that, the share that is pale
# The radius of the largest circle inside a pip is over this share of its height; in a letter or figure it is less.
# A club with thin stalks is only PLUMP, and is told by being the same on both sides, with ink all down its middle.
FAT, PLUMP = 0.19, 0.125
# A set index is this wide and tall, with the top of its rank and the foot of its suit at these points.
SET_SIZE, SET_INDEX = (64, 80), np.array([(31.5, 18.5), (31.5, 60.5)])


@dataclass(frozen=True)
class Mark:
    """Some ink of a face, and the box round it."""

    mask: Array
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def of(cls, mask: Array) -> Mark:
        return cls(mask, *cv2.boundingRect(mask))

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def is_edge(self) -> bool:
        """A sliver of the table, where the outline is a little wide."""
        return (self.left <= 2 or self.left + self.width >= WIDTH - 2) and self.mask.sum() < 0.14 * self.height**2

    @property
    def is_pip(self) -> bool:
        if not 0.6 < self.width / self.height < 1.35:
            return False
        own = np.pad(self.mask[self.top : self.top + self.height, self.left : self.left + self.width], 1)
        girth = (cv2.distanceTransform(own, cv2.DIST_L2, 3).max() - 0.5) / self.height
        is_even = (own & own[:, ::-1]).sum() > 0.82 * own.sum()
        spine = own[1:-1, self.width // 2 : self.width // 2 + 2].max(axis=1).mean()
        return bool((girth > FAT and spine > 0.6) or (girth > PLUMP and is_even and spine > 0.93))


@dataclass(frozen=True)
class Print:
    """A face one way up: a rank in its upper half, and the pips, nearest first."""

    face: Array
    paper: Array
    to_picture: Array
    rank: Mark
    pips: list[Mark]

    @property
    def index(self) -> Array:
        """The rank's top and foot, in the picture."""
        x, rank = self.rank.middle[0], self.rank
        return mapped(np.array([(x, rank.top), (x, rank.top + rank.height)]), self.to_picture)

    @property
    def outline(self) -> Array:
        return mapped(_EDGES, self.to_picture)

    def set_with(self, pip: Mark) -> Array:
        """The rank over the pip, in a card's corner, as the index reader knows them."""
        picture = np.full((*SET_SIZE[::-1], 3), self.paper, np.uint8)
        picture[:9], picture[:, :13] = self.paper * 0.4, self.paper * 0.4
        for mark, top, height, widest in ((self.rank, 19, 24, 21), (pip, 45, 16, 15)):
            alone = np.where(cv2.dilate(mark.mask, np.ones((3, 3)))[..., None], self.face, self.paper)
            cut = alone[mark.top : mark.top + mark.height, mark.left : mark.left + mark.width]
            width = max(2, min(widest, round(mark.width * height / mark.height)))
            left = (SET_SIZE[0] - width) // 2
            picture[top : top + height, left : left + width] = cv2.resize(
                cut, (width, height), None, 0, 0, cv2.INTER_AREA
            )
        return cv2.GaussianBlur(picture, (3, 3), 0.8)


def print_on(pyramid: Pyramid, outline: Array) -> Print | None:
    """The large rank and the pips inside an outline, given clockwise from its top left. None if it lacks either."""
    face, paper, to_picture = _square_on(pyramid, outline)
    if (ink := _ink(face, paper)) is None:
        return None
    marks = _marks(ink)
    pips = [mark for mark in marks if mark.is_pip]
    letters = [mark for mark in marks if mark.middle[1] < 0.47 * HEIGHT and all(mark is not pip for pip in pips)]
    inner = [mark for mark in letters if not mark.is_edge]
    if not pips or not inner:
        return None
    rank = _with_neighbours(max(inner, key=lambda mark: mark.height - mark.top), letters)
    if rank.height < LEAST_RANK or rank.width > 1.6 * rank.height:
        return None
    if sum(mark.height > 0.8 * rank.height for mark in inner) > MOST_FIGURES:  # several cards, overlapped
        return None
    pips.sort(key=lambda pip: math.dist(pip.middle, rank.middle))
    if rank.height < ORDINARY_RANK and any(_is_under(rank, mark) for mark in marks):
        return None
    if rank.width < 0.45 * rank.height and _has_ink_beside(rank, ink, pips):  # half of a 10 would be read as an ace
        return None
    return Print(face, paper, to_picture, rank, pips)


def is_printed(pyramid: Pyramid, outline: Array) -> bool:
    """Whether the outline holds marks on clean paper, as a card's face does and its back does not."""
    ink = _ink(*_square_on(pyramid, outline)[:2])
    return ink is not None and len(_marks(ink)) > 1


def _square_on(pyramid: Pyramid, outline: Array) -> tuple[Array, Array, Array]:
    """The face, the colour of its paper, and the frame from it to the picture."""
    corners = outline.astype(np.float32)
    to_picture = cv2.getPerspectiveTransform(_EDGES, corners)
    face = pyramid.cut(to_picture, (WIDTH, HEIGHT), math.sqrt(cv2.contourArea(corners) / (WIDTH * HEIGHT)))
    colours = np.sort(face[4::6, 4::6].reshape(-1, 3), axis=0)
    return face, colours[len(colours) * 3 // 4], to_picture


def _ink(face: Array, paper: Array) -> Array | None:
    """None unless it is print on clean paper."""
    blue, green, red = cv2.split(cv2.transform(face, np.diag(200 / (paper + 1.0))))
    palest = cv2.min(blue, cv2.min(green, red))
    # Measured against the paper nearby, so that a shadow is not ink.
    nearby = cv2.blur(cv2.morphologyEx(palest, cv2.MORPH_CLOSE, np.ones((61, 61), np.uint8)), (15, 15))
    shade = cv2.divide(palest, nearby, scale=200)
    level, ink = cv2.threshold(shade, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    bare = shade[cv2.dilate(ink, np.ones((5, 5))) == 0]
    if len(bare) < LEAST_BARE * ink.size or (bare > level + 0.35 * (200 - level)).mean() < LEAST_CLEAN:
        return None
    ink[:2] = ink[-2:] = ink[:, :2] = ink[:, -2:] = 0
    return ink


def _marks(ink: Array) -> list[Mark]:
    _, numbers, boxes, _ = cv2.connectedComponentsWithStats(ink)
    return [
        Mark((numbers == number).astype(np.uint8), left, top, width, height)
        for number, (left, top, width, height, area) in enumerate(np.asarray(boxes).tolist())
        if number and LEAST_PIP < height < 0.7 * HEIGHT and width < 0.9 * WIDTH and area > 1.8 * max(width, height)
    ]


def _is_under(rank: Mark, mark: Mark) -> bool:
    across, down = np.subtract(mark.middle, rank.middle)
    return bool(abs(across) < 0.3 * rank.height and 0 < down < 1.6 * rank.height)


def _has_ink_beside(rank: Mark, ink: Array, pips: list[Mark]) -> bool:
    rest = ink.copy()
    for mark in (rank, *pips):
        rest[mark.mask > 0] = 0
    reach = rank.height // 2
    beside = rest[rank.top : rank.top + rank.height, max(4, rank.left - reach) : rank.left + rank.width + reach]
    return bool(beside.sum() > 0.5 * rank.mask.sum())


def _with_neighbours(rank: Mark, letters: list[Mark]) -> Mark:
    """The other figure of a 10, or the rest of a letter that is in pieces."""
    whole = rank.mask
    for other in letters:
        gap = max(other.left - rank.left - rank.width, rank.left - other.left - other.width)
        is_repeat = gap > 0.12 * rank.height and abs(other.width - rank.width) <= 0.08 * rank.width
        if gap < 0.45 * rank.height and abs(other.middle[1] - rank.middle[1]) < 0.25 * rank.height and not is_repeat:
            whole = whole | other.mask
    return Mark.of(whole)
