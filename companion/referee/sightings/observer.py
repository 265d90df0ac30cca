"""Watches the tables go by, and keeps what has been witnessed."""

from __future__ import annotations

import itertools
import math

from companion.referee.sightings.fans import Fans
from companion.referee.sightings.glance import Glance, Trouble
from companion.referee.sightings.lying import LyingCards
from companion.referee.sightings.sighting import Sighting, Span, Witnessed
from companion.referee.tuning import Tuning


class Observer:
    """`witnessed` is the same object for as long as there is nothing new.

    One that has `taken_over` from another, on a bare table, has a camera that was looking all along.
    """

    def __init__(self, tuning: Tuning, *, taken_over: bool = False) -> None:
        self.witnessed = Witnessed()
        self.mirrored = False
        self.trouble: Trouble = ""
        self._tuning = tuning
        self._sightings: dict[int, Sighting] = {}
        numbers = itertools.count(1)
        self._lying = LyingCards(tuning, self._sightings, numbers)
        self._fans = Fans(tuning, self._sightings, numbers)
        self._blind: list[Span] = []
        self._saw_at = self._looking_since = -math.inf
        self._taken_over = taken_over

    def see(self, glance: Glance) -> None:
        self.mirrored, self.trouble = glance.mirrored, glance.trouble
        if glance.trouble == "dark" and not glance.spots:
            return
        if glance.time - self._saw_at > self._tuning.blind:
            self._blind.append(Span(self._saw_at, glance.time))
            self._looking_since = glance.time
        self._saw_at = glance.time
        before = dict(self._sightings)
        in_fans = self._fans.see(glance)
        unbroken = self._taken_over and self._blind[-1].start == -math.inf
        self._lying.see(glance, self._looking_since, in_fans, unbroken=unbroken)
        others = self._lying.never_read, tuple(self._blind)
        if before != self._sightings or others != self.witnessed[1:]:
            self._publish()

    def is_blind(self, now: float) -> bool:
        return now > self._saw_at

    def forget(self, before: float) -> None:
        """Lets go of whatever had left by then. The last blind spell stays: it says since when it has looked."""
        for number in [number for number, each in self._sightings.items() if each.gone < before]:
            del self._sightings[number]
        self._blind[:-1] = [span for span in self._blind[:-1] if span.end >= before]
        self._lying.forget(before)
        self._publish()

    def _publish(self) -> None:
        in_order = sorted(self._sightings.values(), key=lambda each: (each.since, each.number))
        self.witnessed = Witnessed(tuple(in_order), self._lying.never_read, tuple(self._blind))
