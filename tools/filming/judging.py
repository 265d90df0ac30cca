"""Puts a film or a video through the tracker and the referee, and says what they made of it."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from companion.referee import watch_tables
from vision import Table
from vision.arrays import Array
from vision.reader import open_reader
from vision.sources import video_frames
from vision.tracking import Tracker

from .camera import Film
from .script import Moment

FRAME_RATES = 10, 15, 30
LOOKS_A_SECOND = 15  # at a video, as in `fifteen-two watch`
IN_TIME = -1, 60  # seconds from a card's resting, within which a call of it is of that card


@dataclass
class Watched:
    """`remarks` are the lines of `fifteen-two watch --json`. Each `time` includes the CPU time that its frame took."""

    remarks: list[dict[str, Any]] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)
    tracks: dict[int, str] = field(default_factory=dict)  # the last name of each that lay on the table

    def of(self, *events: str) -> list[dict[str, Any]]:
        return [remark for remark in self.remarks if remark["event"] in events]

    @property
    def laid(self) -> list[str]:
        """What the tracker saw lie, in that order."""
        return [*self.tracks.values()]

    @property
    def cards(self) -> list[str | None]:
        """Starters and plays, in the order in which the referee called them."""
        return [remark["card"] for remark in self.of("starter", "play")]

    def delay(self, moment: Moment) -> float:
        """From a card's coming to rest until it was called. Infinite if it never was, or only in a correction."""
        delays = (remark["time"] - moment.rests for remark in self.of(moment.kind) if remark["card"] == moment.card)
        return next((delay for delay in delays if IN_TIME[0] < delay < IN_TIME[1]), math.inf)


def frames_of(film: Film, tracker: Tracker, start: float = 0.0, end: float = math.inf) -> Iterator[tuple[Array, float]]:
    """Each frame that the tracker wants, with its time. No other is drawn."""
    fps = FRAME_RATES[film.script.seed % len(FRAME_RATES)]
    times = (number / fps for number in range(round(fps * start), round(fps * min(end, film.script.end))))
    return ((film.frame(when), when) for when in times if tracker.wants(when))


def watch_film(film: Film, start: float = 0.0, end: float = math.inf) -> Watched:
    tracker = Tracker(open_reader())
    return _watch(tracker, frames_of(film, tracker, start, end))


def watch_video(path: Path) -> Watched:
    tracker, frames = Tracker(open_reader()), video_frames(path, LOOKS_A_SECOND)
    return _watch(tracker, ((frame.picture, frame.time) for frame in frames if tracker.wants(frame.time)))


def _watch(tracker: Tracker, frames: Iterable[tuple[Array, float]]) -> Watched:
    watched, given_at = Watched(), time.process_time()

    def tables() -> Iterator[Table]:
        nonlocal given_at
        for picture, when in frames:
            given_at = time.process_time()
            table = tracker.see(picture, when)
            watched.tracks.update((card.track, card.seen.card) for card in table.cards if card.lies)
            yield table

    for remark in watch_tables(tables()):
        if "event" in remark:
            watched.remarks.append(remark | {"time": remark["time"] + time.process_time() - given_at})
        else:
            watched.scores = [*remark["scores"].values()]
    return watched
