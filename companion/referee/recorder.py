"""Keeps what a session was given in its last deals."""

from __future__ import annotations

import math
from collections import deque
from typing import NamedTuple

from companion.referee.inputs import Input, Start
from companion.referee.sightings import Glance

MOST_DEALS = 3
MOST_INPUTS = 30_000  # since the session last began afresh: over half an hour of movement


class Recording(NamedTuple):
    """A session that is made from `start` and given `inputs` does just what the recorded one did."""

    start: Start
    inputs: list[Input]


class Recorder:
    def __init__(self, most_deals: int | None = MOST_DEALS) -> None:
        self._parts: deque[Recording] = deque(maxlen=most_deals and most_deals + 1)

    @property
    def is_full(self) -> bool:
        return len(self._parts[-1].inputs) >= MOST_INPUTS

    def begin(self, start: Start) -> None:
        self._parts.append(Recording(start, []))

    def add(self, given: Input) -> None:
        self._parts[-1].inputs.append(given)

    def until(self, time: float) -> Recording | None:
        """All the earlier parts, and this one until a card comes into view after `time`."""
        *earlier, (start, latest) = self._parts
        if time == -math.inf:
            earlier, latest = earlier if start.swept else [], []
        tracks: set[int] = set()
        for place, given in enumerate(latest):
            if isinstance(given, Glance) and given.time <= time:
                tracks = {spot.track for spot in given.spots}
            elif isinstance(given, Glance) and any(spot.track not in tracks for spot in given.spots):
                latest = latest[:place]
                break
        inputs = [*(given for part in earlier for given in part.inputs), *latest]
        return Recording(self._parts[0].start, inputs) if inputs else None
