"""Finds a corner index again by its picture, which costs a hundredth of reading it."""

from __future__ import annotations

import math

import cv2
import numpy as np

from vision.arrays import Array
from vision.types import Index, Point

SAME_LOOK = 0.82  # correlation of an index with itself as it was read
UNDISTURBED = 0.6  # enough, where nothing has passed that could have put another in its place
DETAIL = 16  # pixels to an index's height, about
STROKE = 3  # of those pixels, half of the widest mark

_BRUSH = np.ones((2 * STROKE + 1, 2 * STROKE + 1), np.uint8)


class Look:
    """Only the ink counts. The card's edge and its shade would make any two corners alike."""

    def __init__(self, frame: Array, index: Index) -> None:
        self.was_hidden = False  # at any time since it was read
        self._step = max(1, round(index.height / DETAIL))
        (x, y), (other_x, other_y) = index.top, index.foot
        margin = 0.45 * index.height
        self._size = tuple(max(4, round((abs(span) + margin) / self._step)) for span in (x - other_x, y - other_y))
        grey, corner = self._cut(frame, index.centre, 0)
        darkest, ground, lightest = np.quantile(grey[STROKE:-STROKE, STROKE:-STROKE], (0.05, 0.5, 0.95))
        self._marks = cv2.MORPH_TOPHAT if lightest - ground > 3 * (ground - darkest) else cv2.MORPH_BLACKHAT
        self._picture = self._ink(grey)
        self._offset = index.centre[0] - corner[0], index.centre[1] - corner[1]

    def find(self, frame: Array, near: Point, reach: float, least: float = SAME_LOOK) -> Point | None:
        """Where the middle of the index now is, if it shows within `reach` pixels of `near`."""
        window, (left, top) = self._cut(frame, near, math.ceil(reach / self._step) + 1)
        scores = cv2.matchTemplate(self._ink(window), self._picture, cv2.TM_CCOEFF_NORMED)
        _, best, _, (column, row) = cv2.minMaxLoc(scores)
        if best < least or not (0 < row < len(scores) - 1 and 0 < column < scores.shape[1] - 1):
            return None
        across = column + _peak(*scores[row, column - 1 : column + 2].tolist())
        down = row + _peak(*scores[row - 1 : row + 2, column].tolist())
        return left + across * self._step + self._offset[0], top + down * self._step + self._offset[1]

    def _ink(self, grey: Array) -> Array:
        marks = cv2.GaussianBlur(cv2.morphologyEx(grey, self._marks, _BRUSH), (3, 3), 0.7)
        return marks[STROKE:-STROKE, STROKE:-STROKE]

    def _cut(self, frame: Array, middle: Point, border: int) -> tuple[Array, tuple[int, int]]:
        """A small grey picture round a point, and where in the frame its top left corner is."""
        columns, rows = (side + 2 * (border + STROKE) for side in self._size)
        width, height = columns * self._step, rows * self._step
        left, top = round(middle[0] - width / 2), round(middle[1] - height / 2)
        patch = frame[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        if not patch.size:
            return np.zeros((rows, columns), np.uint8), (left, top)
        grey = cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY)
        if grey.shape != (height, width):
            above, before = max(-top, 0), max(-left, 0)
            below, after = height - above - len(grey), width - before - grey.shape[1]
            grey = cv2.copyMakeBorder(grey, above, below, before, after, cv2.BORDER_REPLICATE)
        return cv2.resize(grey, (columns, rows), interpolation=cv2.INTER_AREA), (left, top)


def _peak(before: float, at: float, after: float) -> float:
    """How far the top of the parabola through three scores lies from the middle one."""
    return (after - before) / max(2 * (2 * at - before - after), 1e-6)
