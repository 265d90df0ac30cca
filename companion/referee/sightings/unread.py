"""Notes when cards came that could not be read: a sign of a missed card, and the true time of one read late."""

from __future__ import annotations

import math
from dataclasses import dataclass

from companion.referee.sightings.glance import Glance, Pose
from companion.referee.tuning import Tuning


@dataclass
class _Unread:
    pose: Pose
    first: float
    last: float


class UnreadCards:
    def __init__(self, tuning: Tuning) -> None:
        self.never_read: tuple[float, ...] = ()
        self._tuning = tuning
        self._lying: list[_Unread] = []

    def see(self, glance: Glance) -> None:
        if not glance.unread and not self._lying:
            return
        self._lying = [each for each in self._lying if glance.time - each.last <= self._tuning.under_a_sleeve]
        for outline in glance.unread:
            pose = Pose.of(outline, glance.shift)
            unread = self._at(pose)
            if unread is None:
                unread = _Unread(pose, glance.time, glance.time)
                self._lying.append(unread)
            unread.last = glance.time
            if unread.last - unread.first >= self._tuning.lay_unread and unread.first not in self.never_read:
                self.never_read += (unread.first,)

    def claim(self, pose: Pose) -> float:
        """When the card that has now been read here came, if it lay unread until just now."""
        unread = self._at(pose)
        if unread is None or pose.turned(unread.pose) > self._tuning.unturned * 2:
            return math.inf
        self._lying.remove(unread)
        self.never_read = tuple(time for time in self.never_read if time != unread.first)
        return unread.first

    def forget(self, before: float) -> None:
        self.never_read = tuple(time for time in self.never_read if time >= before)

    def _at(self, pose: Pose) -> _Unread | None:
        return next((each for each in self._lying if pose.away(each.pose) < self._tuning.same_place), None)
