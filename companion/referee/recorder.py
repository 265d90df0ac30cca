"""Keeps what a session was given in its last deals."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from companion.cribbage.game.events import Throw
from companion.referee.inputs import Input, Start, Tap
from companion.referee.sightings import Glance

MOST_DEALS = 3
MOST_INPUTS = 30_000  # since the session last began afresh: over half an hour of movement


class Recording(NamedTuple):
    """A session that is made from `start` and given `inputs` does just what the recorded one did."""

    start: Start
    inputs: list[Input]


class Recorder:
    """It has a part for each time that the session began afresh, which is usually a deal."""

    def __init__(self, most_deals: int | None = MOST_DEALS) -> None:
        self._parts: deque[Recording] = deque(maxlen=most_deals and most_deals + 1)

    @property
    def is_full(self) -> bool:
        return len(self._parts[-1].inputs) >= MOST_INPUTS

    def clear(self) -> None:
        self._parts.clear()

    def begin(self, start: Start) -> None:
        self._parts.append(Recording(start, []))

    def add(self, given: Input) -> None:
        self._parts[-1].inputs.append(given)

    def until(self, time: float) -> Recording | None:
        """All that came by `time`, and what followed until it could tell of a card of the next deal."""
        inputs: list[Input] = []
        tracks: set[int] = set()
        is_late = False
        for given in (given for part in self._parts for given in part.inputs):
            if isinstance(given, Glance):
                is_late, in_view = given.time > time, {spot.track for spot in given.spots}
                if is_late and not in_view <= tracks:
                    break
                tracks = in_view
            elif is_late and isinstance(given, Tap) and any(isinstance(each.action, Throw) for each in given.events):
                break
            inputs.append(given)
        began = next((given.time for given in inputs if isinstance(given, Glance)), None)
        return Recording(self._parts[0].start, inputs) if began is not None and began <= time else None
