"""Keeps what a session was given in its last deals."""

from __future__ import annotations

import pickle
import zlib
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from companion.cribbage.game.events import Throw
from companion.referee.inputs import Input, Start, Tap
from companion.referee.sightings import Glance

MOST_DEALS = 3
MOST_INPUTS = 30_000  # since the session last began afresh: over half an hour of movement
PACK = 400  # inputs


class Recording(NamedTuple):
    """A session that is made from `start` and given `inputs` does just what the recorded one did."""

    start: Start
    inputs: list[Input]


class _Part:
    """Inputs are packed as they pile up: loose, the tables of a restless hour would take hundreds of megabytes."""

    def __init__(self, start: Start) -> None:
        self.start = start
        self._packs: list[bytes] = []
        self._loose: list[Input] = []

    def __len__(self) -> int:
        return PACK * len(self._packs) + len(self._loose)

    def __iter__(self) -> Iterator[Input]:
        for pack in self._packs:
            yield from pickle.loads(zlib.decompress(pack))
        yield from self._loose

    def add(self, given: Input) -> None:
        self._loose.append(given)
        if len(self._loose) == PACK:
            self._packs.append(zlib.compress(pickle.dumps(self._loose), 1))
            self._loose = []


class Recorder:
    """It has a part for each time that the session began afresh, which is usually a deal."""

    def __init__(self, most_deals: int | None = MOST_DEALS) -> None:
        self._parts: deque[_Part] = deque(maxlen=most_deals and most_deals + 1)

    @property
    def is_full(self) -> bool:
        return len(self._parts[-1]) >= MOST_INPUTS

    def clear(self) -> None:
        self._parts.clear()

    def begin(self, start: Start) -> None:
        self._parts.append(_Part(start))

    def add(self, given: Input) -> None:
        self._parts[-1].add(given)

    def until(self, time: float) -> Recording | None:
        """All that came by `time`, and what followed until it could tell of a card of the next deal."""
        inputs: list[Input] = []
        tracks: set[int] = set()
        is_late = False
        for given in (given for part in self._parts for given in part):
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
