"""Where the picture moves, where it has changed since it was read, and where an arm reaches in.

All of it is judged on a thumbnail, in square cells, so that a frame costs well under a millisecond.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from vision.types import Point

Cells = NDArray[np.bool_]

CELLS_ALONG = 40  # on the long side: 48 px at 1080p, about one corner index
CELL = 6  # thumbnail pixels
LEAST_CHANGE = 10  # grey levels; raised for a noisy camera
CHANGED_PIXELS = 2  # of the 36 in a cell
SETTLE = 0.12  # seconds without motion before a cell is worth reading
SCENERY_AFTER = 6.0  # whatever keeps still this long is furniture, even if it reaches the edge


@dataclass(frozen=True)
class Box:
    """A part of the frame, in pixels; `right` and `bottom` lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, points: Iterable[Point], margin: float, width: int, height: int) -> Box:
        xs, ys = zip(*points, strict=True)
        left = min(max(0, round(min(xs) - margin)), width - 1)
        top = min(max(0, round(min(ys) - margin)), height - 1)
        right = max(left + 1, min(width, round(max(xs) + margin)))
        bottom = max(top + 1, min(height, round(max(ys) + margin)))
        return cls(left, top, right, bottom)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def cut(self, frame: MatLike) -> MatLike:
        return frame[self.top : self.bottom, self.left : self.right]


class Motion:
    """Follows the frames of one size. Masks have one entry for each cell."""

    def __init__(self, frame: MatLike, time: float) -> None:
        self.height, self.width = frame.shape[:2]
        side = max(self.width, self.height) / CELLS_ALONG
        self._columns, self._rows = max(1, round(self.width / side)), max(1, round(self.height / side))
        self._time = time
        self._threshold = float(LEAST_CHANGE)
        self.thumbnail = self._shrink(frame)
        self._as_read = self.thumbnail.astype(np.float32)
        self._scenery = self.thumbnail.astype(np.float32)
        self._moved_at = np.full((self._rows, self._columns), time)
        self._restless_from = self._moved_at.copy()
        self._never_read: Cells = np.ones((self._rows, self._columns), bool)
        self.changed: Cells = self._never_read.copy()
        self.settled: Cells = ~self._never_read
        self.arms: Cells = ~self._never_read

    @property
    def last_moved(self) -> float:
        return float(self._moved_at.max())

    def see(self, frame: MatLike, time: float) -> None:
        before, self.thumbnail = self.thumbnail, self._shrink(frame)
        self._time = time
        step = self._difference(before)
        noise = float(np.median(step[::3, ::3]))
        self._threshold += 0.1 * (min(max(LEAST_CHANGE, 7 * noise), 3 * LEAST_CHANGE) - self._threshold)
        moving = self._cells_over(step)
        self._restless_from[moving & self.settled] = time
        self._moved_at[moving] = time
        self.settled = time - self._moved_at >= SETTLE
        self.changed = self._cells_over(self._difference(self._as_read)) | self._never_read
        self._relight(self._as_read, ~self.changed)
        self._find_arms()

    def restless(self, seconds: float) -> Cells:
        """The cells that have kept moving for this long."""
        return np.asarray(~self.settled & (self._time - self._restless_from >= seconds))

    def mark_read(self, cells: Cells) -> None:
        self._copy_cells(self._as_read, cells)
        self._never_read &= ~cells
        self.changed &= ~cells

    def boxes(self, cells: Cells, margin: float) -> list[Box]:
        """Boxes round the cells and `margin` pixels more; cells whose margins meet share a box."""
        if not cells.any():
            return []
        across, down = self.width / self._columns, self.height / self._rows
        reach = 2 * math.ceil(margin / across) + 1
        grown = cv2.dilate(cells.astype(np.uint8), np.ones((reach, reach), np.uint8))
        stats = cv2.connectedComponentsWithStats(grown)[2]
        return [
            Box(round(x * across), round(y * down), round((x + w) * across), round((y + h) * down))
            for x, y, w, h, _ in np.asarray(stats)[1:].tolist()
        ]

    def at(self, cells: Cells, point: Point) -> bool:
        return bool(cells[self._cell(point)])

    def moved_at(self, point: Point) -> float:
        return float(self._moved_at[self._cell(point)])

    def _cell(self, point: Point) -> tuple[int, int]:
        row, column = int(point[1] * self._rows / self.height), int(point[0] * self._columns / self.width)
        return min(max(row, 0), self._rows - 1), min(max(column, 0), self._columns - 1)

    def _shrink(self, frame: MatLike) -> MatLike:
        # Sampling at twice the size and then averaging is five times cheaper than averaging every pixel.
        size = self._columns * CELL, self._rows * CELL
        sampled = cv2.resize(frame, (2 * size[0], 2 * size[1]), interpolation=cv2.INTER_LINEAR)
        return cv2.resize(cv2.cvtColor(sampled, cv2.COLOR_BGR2GRAY), size, interpolation=cv2.INTER_AREA)

    def _difference(self, earlier: MatLike) -> MatLike:
        """How far each pixel is from an earlier thumbnail, once a change of exposure is taken out."""
        gain = float(np.median((self.thumbnail[::5, ::5] + 1.0) / (earlier[::5, ::5] + 1.0)))
        return cv2.absdiff(self.thumbnail, cv2.convertScaleAbs(earlier, alpha=gain))

    def _cells_over(self, difference: MatLike) -> Cells:
        over = cv2.threshold(difference, self._threshold, 7 * CELL * CELL, cv2.THRESH_BINARY)[1]
        sevenfold_count = cv2.resize(over, (self._columns, self._rows), interpolation=cv2.INTER_AREA)
        return np.asarray(sevenfold_count >= 7 * CHANGED_PIXELS)

    def _relight(self, earlier: NDArray[np.float32], unchanged: Cells) -> None:
        """Brings a kept thumbnail into the present light, or cells copied into it would seem changed for good."""
        mask = unchanged.repeat(CELL, 0).repeat(CELL, 1).astype(np.uint8)
        now, before = cv2.mean(self.thumbnail, mask)[0], cv2.mean(earlier, mask)[0]
        if min(now, before) > LEAST_CHANGE:
            earlier *= now / before

    def _copy_cells(self, into: MatLike, cells: Cells) -> None:
        np.copyto(into, self.thumbnail, where=cells.repeat(CELL, 0).repeat(CELL, 1))

    def _find_arms(self) -> None:
        """An arm is whatever differs from the scenery and is joined to the edge of the picture."""
        foreign = self._cells_over(self._difference(self._scenery))
        if not foreign.any():
            self.arms = foreign
            return
        self._relight(self._scenery, ~foreign)
        labels = np.asarray(cv2.connectedComponents(foreign.astype(np.uint8), connectivity=4)[1])
        at_edge = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
        self.arms = np.isin(labels, at_edge[at_edge > 0])
        if self.settled.all() and self._is_new_view():
            self.arms[:] = False
        # An arm's shadow creeps over the cells beside it. Taken for scenery, it would leave the ghost of an arm behind.
        shaded = cv2.dilate(self.arms.astype(np.uint8), np.ones((5, 5), np.uint8)) > 0
        self._copy_cells(self._scenery, self.settled & ~shaded | (self._time - self._moved_at >= SCENERY_AFTER))

    def _is_new_view(self) -> bool:
        """No arms cover this much: the camera was bumped, or a lamp switched."""
        return bool(self.arms.mean() > 0.35)
