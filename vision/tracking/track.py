"""One card followed over time: what it is, where it is, and how it has moved."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass, replace

from vision.arrays import Array
from vision.tracking.evidence import Evidence
from vision.tracking.geometry import Move, moved, shift, size_of
from vision.tracking.looks import SAME_LOOK, UNDISTURBED, Look
from vision.types import Point, SeenCard

# In index heights:
STIR = 0.05  # the least movement that counts
SHAKEN = 0.15  # more, when the camera moves too
IN_PLACE = 0.1  # how far a lying card is looked for
FOLLOWED = 0.45  # and one that may be in a hand

STIRS_KEPT = 2.0  # seconds


@dataclass
class Stay:
    """What is known of a card since it last moved far. `lying` is settled once it has been still with no hand on it."""

    began: float
    still_from: float
    at_rest: bool = False
    lying: bool = False
    was_gripped: bool = False
    measured: bool = False
    clear_from: float | None = None  # since when nothing has said that it is held


class Track:
    def __init__(self, number: int, seen: SeenCard, frame: Array, time: float, still_from: float) -> None:
        self.number = number
        self.evidence = Evidence()
        self.stay = Stay(still_from, still_from)
        self.since = still_from
        self.sightings = 0
        self.retries = 0
        self.lost_at: float | None = None
        self.hidden_at = time  # when there was last a reason for it to be out of sight
        self.displaced = False  # another card was read in its very place, so its look is not to be trusted
        self.under: Track | None = None
        self.sealed = False  # every index of it lies under another card, whose own might pass for it
        self.arrived = True
        self.held = self.furniture = 0.0
        self.touched = False
        self.fan: int | None = None
        self.side: Point | None = None
        self.side_found_at: Point | None = None
        self.kept_at, self.kept_from = seen.centre, time  # where it has stayed, give or take a re-sorting of its fan
        self.gripped_at = -math.inf
        self.stirs: deque[float] = deque()
        self._wander = 0j
        self.seen = seen
        self.add(seen, time)
        self.place(seen, frame)

    @property
    def size(self) -> float:
        return size_of(self.seen.outline)

    @property
    def in_sight(self) -> bool:
        return self.lost_at is None

    def add(self, seen: SeenCard, time: float) -> None:
        """Pools one more reading."""
        self.evidence.add(seen)
        self.sightings += 1
        self.read_at = time
        self.seen = self.evidence.name(self.seen)

    def place(self, seen: SeenCard, frame: Array) -> None:
        """Takes its outline and indices from a reading."""
        self.seen = replace(self.seen, indices=seen.indices, outline=seen.outline)
        self._looks = [Look(frame, index) for index in seen.indices]
        self.lost_at, self.under, self.displaced, self.sealed = None, None, False, False

    def carry(self, move: Move) -> None:
        self.seen = moved(self.seen, move)

    def begin_stay(self, still_from: float) -> None:
        self.stay, self.retries, self._wander = Stay(still_from, still_from), 0, 0j
        self.stirs.clear()

    def stir(self, time: float) -> None:
        self.stay.still_from, self.stay.at_rest, self.stay.lying, self._wander = time, False, False, 0j
        self.stirs.append(time)
        while self.stirs[0] < time - STIRS_KEPT:
            self.stirs.popleft()

    def follow(self, frame: Array, time: float, *, camera_moves: bool, disturbed: bool) -> None:
        """Looks for it where it was. A lying card is not followed far, or the next on its pile might pass for it."""
        height = self.seen.indices[0].height
        slack = SHAKEN * height * camera_moves
        reach = (IN_PLACE if self.stay.lying else FOLLOWED) * height + slack
        least = UNDISTURBED if self.stay.lying and self.in_sight and not disturbed else SAME_LOOK
        step = self._step(frame, reach, least, every=disturbed)
        if step is None:
            self.lose(time)
            return
        self.lost_at = self.under = None
        if self.stay.lying and not camera_moves:
            return
        if abs(step) > 0.5:
            self.carry(shift(step.real, step.imag))
            self._wander += step
        if not self.stay.lying and abs(self._wander) > max(1.0, STIR * height) + slack:
            self.stir(time)

    def shows_in(self, frame: Array, move: Move) -> bool:
        """Whether another frame has it in the same place, to which `move` leads."""
        return any(
            look.find(frame, move(index.centre), (IN_PLACE + SHAKEN) * index.height)
            for index, look in zip(self.seen.indices, self._looks, strict=True)
        )

    def lose(self, time: float) -> None:
        if self.lost_at is None:
            self.lost_at = self.hidden_at = time

    def shed(self, seen: SeenCard) -> None:
        """Gives up an index that is surely another card's, if it has one of its own left."""
        own = [
            (index, look)
            for index, look in zip(self.seen.indices, self._looks, strict=True)
            if all(math.dist(index.centre, other.centre) > 0.3 * index.height for other in seen.indices)
        ]
        if 0 < len(own) < len(self._looks):
            self.seen = replace(self.seen, indices=tuple(index for index, _ in own))
            self._looks = [look for _, look in own]

    def gap(self, seen: SeenCard) -> float:
        """The least distance from one of its indices to one of `seen`, in index heights."""
        return min(
            math.dist(mine.centre, other.centre) / max(mine.height, 1.0)
            for mine in self.seen.indices
            for other in seen.indices
        )

    def away(self, seen: SeenCard) -> float:
        """From its middle to that of `seen`, in its own sizes."""
        return math.dist(self.seen.centre, seen.centre) / self.size

    def was_watched_at(self, seen: SeenCard, within: float) -> bool:
        """Whether its index at one of `seen`'s has shown all the while since it was read."""
        return any(
            not look.was_hidden and math.dist(mine.centre, other.centre) < within * mine.height
            for mine, look in zip(self.seen.indices, self._looks, strict=True)
            for other in seen.indices
        )

    def _step(self, frame: Array, reach: float, least: float, *, every: bool) -> complex | None:
        """How far the first index that shows has moved. With `every`, each is looked for."""
        step = None
        for index, look in zip(self.seen.indices, self._looks, strict=True):
            found = look.find(frame, index.centre, reach, least)
            look.was_hidden |= found is None
            if found and step is None:
                step = complex(*found) - complex(*index.centre)
            if found and not every:
                break
        return step
