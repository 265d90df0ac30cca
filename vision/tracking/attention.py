"""Decides which parts of a frame are worth reading, since reading is nearly all of the cost.

A part is read once it has changed to something as pale as a card and has slowed down. One that keeps changing a
little, as a swaying hand does, is read less and less often, until something passes over it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.arrays import Array
from vision.tracking.arms import Arms
from vision.tracking.geometry import Box
from vision.tracking.track import Track
from vision.tracking.view import CELL, View, above, grown

PALE_PIXELS = 4  # of a cell's 64
PIP = np.ones((5, 5), np.uint8)
INK = 35  # grey levels between neighbouring pixels
# Seconds.
CALM = 0.25  # without a jolt, for what never quite settles
RESTLESS = 0.8  # unread, before it is read however it moves
SECOND_LOOK = 0.6
FIRST_WAIT, LONGEST_WAIT = 0.1, 3.0
WAIT_FOR_EACH_BLANK, LONGEST_BLANK_WAIT = 0.15, 1.0
BLANKS_FORGIVEN = 3  # readings of a place that find no card, before it is made to wait; one more each second


@dataclass(frozen=True)
class Glance:
    """A part of the frame to read. `again` means that it has been read as it is, and may do better at another scale."""

    box: Box
    pale_area: float
    again: bool = False


class Attention:
    def __init__(self, view: View, arms: Arms) -> None:
        self._view, self._arms = view, arms
        self._as_read = view.grey.copy()
        self._read_at, self._wait, self._blanks = (np.full(view.grid, start) for start in (view.time, 0.0, 0.0))
        self._unread_from = np.full(view.grid, math.inf)
        self._once = np.zeros(view.grid, np.uint8)  # read only once as it is
        self._time = view.time
        self.is_waiting = False

    def glances(self, tracks: Sequence[Track], margin: float) -> list[Glance]:
        """What to read now, with `margin` pixels round it. Call `has_read` for each."""
        view = self._view
        self._keep_up(tracks)
        differs = view.differs(self._as_read)
        changed = view.cells(differs, PALE_PIXELS)
        self.is_waiting = False
        lost = self._lost(tracks)
        if not (changed.any() or self._once.any() or lost.any()):
            self._unread_from[:] = math.inf
            return []
        pale = self._pale(differs) | (lost & (changed | (self._read_at < view.moved_at)))
        inked = self._inked()
        wanted = pale & inked
        self._unread_from = np.where(wanted, np.minimum(self._unread_from, view.time), math.inf)
        patient = view.time - self._read_at >= self._wait
        calm = ~grown(view.jolted_at == view.time, 1) & (view.settled | (view.time - view.jolted_at >= CALM))
        due = wanted & patient & (calm | (view.time - self._unread_from >= RESTLESS))
        self.is_waiting = bool((wanted & (self._wait < CALM)).any())
        if glances := self._around(
            due, pale | (self._once > 0) & view.cells(self._arms.colours.stock, CELL), margin, again=False
        ):
            return glances
        if view.time - view.jolted_at.max() < CALM:
            return []
        # With nothing else to do: what was read only once, and what is not as pale as the cards so far.
        quiet = (view.time - np.maximum(view.jolted_at, self._read_at) >= SECOND_LOOK) & patient
        odd = changed & inked & ~grown(self._arms.cells, 1) & (view.time - view.moved_at >= 2 * SECOND_LOOK)
        later = (self._once > 0) | odd
        return self._around(later & quiet, later, margin, again=True)[:1]

    def has_read(self, glance: Glance, *, found: bool, news: bool) -> None:
        view = self._view
        cells = np.zeros(view.grid, bool)
        cells[view.within(glance.box)] = True
        # Cards that the box cuts through were not read.
        cells = ~grown(~cells, 1)
        cv2.copyTo(view.grey, view.mask(cells), self._as_read)
        self._once[cells] = 0 if glance.again else (self._once | np.isfinite(self._unread_from))[cells]
        self._read_at[cells], self._unread_from[cells] = view.time, math.inf
        self._wait[cells] = FIRST_WAIT if news else np.clip(2 * self._wait[cells], FIRST_WAIT, LONGEST_WAIT)
        self._blanks[cells] = 0 if news else self._blanks[cells] + (1 if not found else 0.5)

    def _keep_up(self, tracks: Sequence[Track]) -> None:
        view = self._view
        self._as_read = view.kept_grey(self._as_read)
        self._read_at, self._wait, self._blanks, self._unread_from, self._once = map(
            view.kept_map, (self._read_at, self._wait, self._blanks, self._unread_from, self._once)
        )
        self._blanks = np.clip(self._blanks - (view.time - self._time), 0, 4 * BLANKS_FORGIVEN)
        self._time = view.time
        jolted = view.jolted_at == view.time
        followed = [track.seen.outline for track in tracks if track.in_sight and track.fan is not None]
        if followed and jolted.any():
            jolted &= ~grown(view.cells(view.covering(followed), 1), 1)
        afresh = grown(jolted, 1) | self._lost([track for track in tracks if track.lost_at == view.time])
        least = np.clip((self._blanks - BLANKS_FORGIVEN) * WAIT_FOR_EACH_BLANK, 0, LONGEST_BLANK_WAIT)
        self._wait[afresh] = np.minimum(self._wait, least)[afresh]

    def _inked(self) -> Array:
        grey = self._view.grey
        marks = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, PIP)
        least = INK * min(1.0, max(0.3, cv2.minMaxLoc(grey)[1] / 220))
        return self._view.cells(above(marks, least), 1)

    def _pale(self, differs: Array) -> Array:
        colours = self._arms.colours
        faces = cv2.morphologyEx(colours.stock, cv2.MORPH_CLOSE, PIP)
        pale = cv2.bitwise_and(differs, faces) if colours.knows_stock else cv2.subtract(differs, colours.skin)
        return self._view.cells(pale, PALE_PIXELS)

    def _lost(self, tracks: Sequence[Track]) -> Array:
        """The cells in which an index is no longer seen, though there is a card."""
        view = self._view
        cells = np.zeros(view.grid, bool)
        for track in tracks:
            for index in track.seen.indices if not track.in_sight and not track.under else ():
                cells[view.cell(index.centre)] = True
        return cells & view.cells(self._arms.colours.stock, 2 * CELL) if cells.any() else cells

    def _around(self, due: Array, changed: Array, margin: float, *, again: bool) -> list[Glance]:
        """A box for each patch of change that has a cell due."""
        if not due.any():
            return []
        view = self._view
        labels = np.asarray(cv2.connectedComponents(grown(changed, 1).view(np.uint8))[1])
        cell_area = view.width * view.height / due.size
        glances = []
        for label in np.unique(labels[due]).tolist():
            patch = changed & (labels == label)
            rows, columns = np.nonzero(patch)
            corners = view.place(rows.min(), columns.min()), view.place(rows.max() + 1, columns.max() + 1)
            box = Box.around(corners, max(margin, 0.8 * math.sqrt(cell_area)), view.width, view.height)
            glances.append(Glance(box, len(rows) * cell_area, again))
        return glances
