"""Finds the arms and hands in the view, however long they have rested, and which edge each came from."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.arrays import Array
from vision.tracking.colours import Colours
from vision.tracking.view import CELL, View, above, grown
from vision.types import Outline, Point, centre_of

FINGER = np.ones((3, 3), np.uint8)  # anything thinner is an edge or a shadow's fringe
LEAST_HAND = 40  # pixels of skin outside the cards
LAID_FOR = 0.3  # seconds after which a still thing that is no arm becomes scenery
RESTED_FOR = 2.5  # and a still part of an arm that is not skin and holds no card
NEW_VIEW = 0.5  # no arms cover so much of the picture: a lamp was switched, or the camera knocked aside
FACE, RIM, BESIDE, NEAR = 0.86, 0.95, 1.15, 1.35  # outlines, against the card's own
FRESH = 1.0  # seconds since an arm got there
HISTORY = 2.5


@dataclass(frozen=True)
class Contact:
    """How much of a hand there is at a card, in shares of its area, and how much of the card is there."""

    over: float = 0.0
    beside: float = 0.0  # just outside its edge
    near: float = 0.0  # a little further out, and whenever it came
    rim: float = 1.0  # the share of its margin that is white
    bare: float = 0.0  # the share of its outline that is still the table, as it was before the card came


class Arms:
    """A hand is skin, or whatever differs from the scenery and is joined to the edge of the picture.

    The white of known cards is neither, and so parts a card's own pips and pictures from a hand that is near it.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self.scenery = view.picture.copy()
        self.colours = Colours(view)
        self._was_table = self.colours.table.copy()
        self.hands = self._reaching = self.movable = np.zeros(view.size[::-1], np.uint8)
        self._clear_at = np.zeros(view.size[::-1], np.float32)  # when each pixel last had no hand, from the start
        self.cells = self.skin_cells = np.zeros(view.grid, bool)
        self._history: deque[tuple[float, Array]] = deque()

    def prepare(self) -> None:
        """Takes in the view's new picture, before any of it is read."""
        view = self._view
        self.scenery, self._was_table = view.kept(self.scenery), view.kept_map(self._was_table)
        self._clear_at = view.kept_map(self._clear_at)
        self.colours.see(self.scenery)

    def find(self, cards: Sequence[Outline], held: Sequence[Outline], hidden: Sequence[Outline]) -> None:
        """`cards` are all those in sight, `held` those of them in a hand, and `hidden` those under something."""
        view, colours = self._view, self.colours
        # Where a card or a sleeve had become scenery, the table that it leaves behind is nothing new.
        bared = cv2.subtract(colours.table, self._was_table)
        foreign = cv2.subtract(view.differs(self.scenery), bared)
        on_cards = grown(view.covering(cards), 1)
        parts = cv2.subtract(cv2.bitwise_or(foreign, colours.skin), cv2.bitwise_and(colours.stock, on_cards))
        parts = cv2.morphologyEx(parts, cv2.MORPH_OPEN, FINGER)
        gripping = view.covering(held)
        resting = self._sort_parts(parts, foreign, on_cards, cv2.bitwise_or(gripping, view.covering(hidden)))
        resting = resting if held else cv2.subtract(resting, colours.table)
        np.copyto(self._clear_at, np.float32(view.time - view.began), where=self.hands == 0)
        self.cells = view.cells(self._reaching, CELL)
        self.skin_cells = view.cells(cv2.bitwise_and(self.hands, colours.skin), 2 * CELL)
        self.movable = grown(cv2.bitwise_or(self._reaching, gripping), 5)
        self._note_what_is_fresh()
        self._renew_scenery(foreign, resting)

    def contact(self, outline: Outline, there_by: float = math.inf, come_since: float = -math.inf) -> Contact:
        """How hands touch a card. Only those count that have not left since `there_by`.

        One that is merely beside the card must also have come since `come_since`, or it did not bring it.
        """
        view = self._view
        polygon = view.polygon(outline)
        middle, area = polygon.mean(axis=0), max(cv2.contourArea(polygon.astype(np.float32)), 1.0)
        widest = np.maximum(middle + (polygon - middle) * NEAR, 0)
        (left, top), (right, bottom) = widest.min(axis=0), widest.max(axis=0) + 1
        window = slice(int(top), int(bottom)), slice(int(left), int(right))
        clear_at = self._clear_at[window]
        if not clear_at.size:
            return Contact()

        def inside(scale: float) -> Array:
            points = middle + (polygon - middle) * scale - (int(left), int(top))
            blank = np.zeros(clear_at.shape, np.uint8)
            return cv2.fillConvexPoly(blank, (points * 8).round().astype(np.int32), 1, shift=3) > 0

        stayed, face = clear_at <= there_by - view.began, inside(FACE)
        fingers = (self._reaching[window] > 0) & (self.colours.skin[window] > 0)
        brought_it = fingers & stayed & (clear_at >= come_since - view.began)
        bare = (self.colours.table[window] > 0) & (view.mask(view.moved_at < max(come_since, view.began))[window] > 0)
        rim = self.colours.stock[window][inside(RIM) & ~face]
        return Contact(
            np.count_nonzero((self.hands[window] > 0) & stayed & face) / area,
            np.count_nonzero(brought_it & inside(BESIDE)) / area,
            np.count_nonzero(fingers & inside(NEAR)) / area,
            np.count_nonzero(rim) / max(1, len(rim)),
            np.count_nonzero(bare & face) / area,
        )

    def brought_from(self, outline: Outline, time: float) -> Point | None:
        """Follows the motion that left a card there at `time` back to the edge of the picture."""
        trail = self._view.cells(self._view.covering([outline]), 1)
        doubtful = None
        for when, fresh in reversed(self._history):
            if time - FRESH <= when <= time + 0.1 and (joined := _joined(fresh, grown(trail, 1))).any():
                trail, crossings = joined, self._crossings(joined)
                if crossings and all(math.dist(crossings[0], other) < self._far for other in crossings):
                    return crossings[0]
                doubtful = doubtful or next(iter(crossings), None)
        return doubtful or self._beyond(centre_of(outline), trail)

    def held_from(self, outline: Outline) -> Point:
        """Where the arm that touches a card leaves the picture, or else the nearest point of the edge."""
        view, centre = self._view, centre_of(outline)
        arm = _joined(self.cells, grown(view.cells(view.covering([outline]), 1), 1))
        return min(self._crossings(arm) or [self._nearest_edge(centre)], key=lambda point: math.dist(point, centre))

    def _beyond(self, card: Point, trail: Array) -> Point | None:
        """The edge behind where a motion began, for an arm that starts in the picture."""
        view = self._view
        places = [view.place(row + 0.5, column + 0.5) for row, column in np.argwhere(trail).tolist()]
        way = np.mean([*places, card], axis=0) - card
        if np.hypot(*way) < self._far / 10:
            return None
        room = np.where(way > 0, np.subtract((view.width, view.height), card), card) / np.maximum(np.abs(way), 1e-9)
        x, y = (card + way * room.min()).round().tolist()
        return x, y

    @property
    def _far(self) -> float:
        return 0.45 * min(self._view.width, self._view.height)

    def _sort_parts(self, parts: Array, foreign: Array, on_cards: Array, busy: Array) -> Array:
        """Keeps the parts that are hands. Returns the mask of those that must not become scenery, however still."""
        if not cv2.countNonZero(parts):
            self.hands = self._reaching = parts
            return parts
        view, skin = self._view, self.colours.skin
        count, labels = cv2.connectedComponents(parts, ltype=cv2.CV_16U)
        where = np.flatnonzero(parts.ravel() > 0)
        part_of = labels.ravel()[where]

        def pixels(mask: Array) -> Array:
            return np.bincount(part_of[mask.ravel()[where] > 0], minlength=count)

        off_cards = cv2.bitwise_not(on_cards)
        at_edge = np.zeros(count, bool)
        rim = CELL - 1 if view.camera.unsteady else 0
        at_edge[np.concatenate([labels[rim], labels[-1 - rim], labels[:, rim], labels[:, -1 - rim]])] = True
        at_edge &= pixels(off_cards) > 0
        has_skin = pixels(cv2.bitwise_and(skin, off_cards)) >= LEAST_HAND
        stirs = pixels(cv2.bitwise_and(foreign, view.mask(view.time - view.moved_at < LAID_FOR))) >= LEAST_HAND
        reaches = at_edge | (has_skin & stirs)
        kinds = (reaches | has_skin) * 1 + reaches * 2 + (reaches & (pixels(busy) > 0)) * 4
        flags = np.zeros_like(parts)
        flags.ravel()[where] = kinds.astype(np.uint8)[part_of]
        self.hands, self._reaching, resting = (above(flags, level) for level in (0, 2, 6))
        return resting

    def _note_what_is_fresh(self) -> None:
        view = self._view
        came = above(self._clear_at, view.time - view.began - FRESH)
        fresh = view.cells(cv2.bitwise_and(self._reaching, came), 3 * CELL) | (view.jolted_at == view.time)
        self._history.append((view.time, fresh))
        while self._history[0][0] < view.time - HISTORY:
            self._history.popleft()

    def _renew_scenery(self, foreign: Array, resting: Array) -> None:
        view = self._view
        still_for = view.time - view.moved_at
        if cv2.countNonZero(foreign) > NEW_VIEW * foreign.size:
            renewed = view.mask(still_for >= LAID_FOR)
        else:
            # An arm's shadow creeps over the cells beside it, and would leave the ghost of an arm behind.
            wait = np.where(grown(self.cells, 2), RESTED_FOR, LAID_FOR)
            kept = cv2.bitwise_or(resting, cv2.bitwise_and(self.hands, self.colours.skin))
            renewed = cv2.subtract(view.mask(still_for >= wait), grown(kept, 2))
        cv2.copyTo(view.picture, renewed, self.scenery)
        cv2.copyTo(self.colours.table, renewed, self._was_table)

    def _crossings(self, cells: Array) -> list[Point]:
        """The middle of each stretch of the picture's edge that the cells reach, longest first."""
        view, rim = self._view, cells.copy()
        rim[1:-1, 1:-1] = False
        _, _, stats, middles = cv2.connectedComponentsWithStats(rim.view(np.uint8))
        longest = np.asarray(middles)[1:][np.argsort(-np.asarray(stats)[1:, cv2.CC_STAT_AREA])]
        return [self._nearest_edge(view.place(row + 0.5, column + 0.5)) for column, row in longest.tolist()]

    def _nearest_edge(self, place: Point) -> Point:
        x, y = map(round, place)
        edges = (x, 0), (x, self._view.height), (0, y), (self._view.width, y)
        return min(edges, key=lambda point: math.dist(point, place))


def _joined(cells: Array, seeds: Array) -> Array:
    """Those of the cells that are joined to a seed."""
    labels = np.asarray(cv2.connectedComponents(cells.view(np.uint8))[1])
    return np.isin(labels, labels[seeds & cells])
