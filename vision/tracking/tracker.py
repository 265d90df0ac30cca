"""Turns frames into tables."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

import cv2

from vision.arrays import Array
from vision.reader import CardReader
from vision.tracking.arms import Arms
from vision.tracking.furniture import Furniture
from vision.tracking.holding import FREE, Holding
from vision.tracking.quality import judge_quality
from vision.tracking.reading import Readings
from vision.tracking.sizes import Sizes
from vision.tracking.track import Track
from vision.tracking.tracks import Tracks
from vision.tracking.view import View
from vision.types import Quality, SeenCard, Table, TableCard

BUSY_INTERVAL = 0.06  # seconds between the frames that are looked at
IDLE_INTERVAL = 0.16
QUIET_INTERVAL = 0.45  # between those that are thought about, while nothing moves
IDLE_AFTER = 0.6
QUALITY_INTERVAL = 2.0
MEASURED_AFTER = 0.7
LEAST_CONFIDENCE = 0.05


class Tracker:
    """Follows one camera or video. Use it from one thread."""

    def __init__(self, reader: CardReader) -> None:
        self._reader = reader
        self._numbers = itertools.count(1)
        self.reset()

    def reset(self) -> None:
        """Forgets the table, for a new camera or a newly learned deck."""
        self._scene: _Scene | None = None
        self._table = Table(-math.inf, 0, 0)

    def wants(self, time: float) -> bool:
        """Whether a frame of this time is worth decoding: about 15 a second while cards come and go, and else 6."""
        if self._scene is None or time < self._table.time:
            return True
        return time - self._table.time >= (BUSY_INTERVAL if self._scene.is_busy else IDLE_INTERVAL)

    def see(self, frame: Array, time: float) -> Table:
        """The table in a BGR frame taken at `time`, in seconds. A frame that is not wanted costs nothing."""
        if not self.wants(time):
            return replace(self._table, time=time)
        if self._scene is None or frame.shape[:2] != (self._table.height, self._table.width) or time < self._table.time:
            self._scene = _Scene(self._reader, frame, time, self._numbers)
        else:
            self._scene.advance(frame, time)
        self._table = self._scene.table(frame)
        return self._table


class _Scene:
    """All that is known from the frames of one size."""

    def __init__(self, reader: CardReader, frame: Array, time: float, numbers: Iterator[int]) -> None:
        view = self._view = View(frame, time)
        self._arms, self._sizes, self._tracks = Arms(view), Sizes(view), Tracks(view, frame, numbers)
        self._readings = Readings(reader, view, self._arms, self._tracks, self._sizes)
        self._holding, self._furniture = Holding(view, self._arms, self._sizes), Furniture(self._sizes)
        self._quality, self._judged_at = Quality(), -math.inf
        self.is_busy = True
        self._look(frame)

    def advance(self, frame: Array, time: float) -> None:
        self._view.see(frame, time, self._arms.scenery, self._arms.movable)
        self._tracks.follow(frame)
        is_quiet = self._view.settled.all() and not self._view.step and not self.is_busy
        if not is_quiet or time - self._looked_at >= QUIET_INTERVAL:
            self._arms.prepare()
            self._look(frame)

    def table(self, frame: Array) -> Table:
        view, cards = self._view, self._cards()
        if view.time - self._judged_at >= QUALITY_INTERVAL:
            clear = [card for card in cards if not card.covered and card.furniture < 0.8]
            lying = [card for card in clear if card.held <= FREE]
            grey = cv2.cvtColor(view.thumbnail, cv2.COLOR_BGR2GRAY)
            quality = judge_quality(frame, grey, [card.seen for card in lying or clear])
            self._quality = replace(quality, flicker=view.light.flickers, shaky=view.camera.shaky)
            self._judged_at = view.time
        unread = tuple(self._readings.unread)
        moving = not view.settled.all()
        return Table(
            view.time,
            view.width,
            view.height,
            cards,
            unread,
            moving,
            self._quality,
            view.shift,
            self._readings.mirrored,
        )

    def _look(self, frame: Array) -> None:
        view, tracks = self._view, self._tracks
        self._looked_at = view.time
        self._readings.read_what_is_due(frame)
        self._arms.find(
            [track.seen.outline for track in tracks if track.in_sight or track.stay.lying],
            [track.seen.outline for track in tracks if track.in_sight and track.touched and track.held > FREE],
            [track.seen.outline for track in tracks if not track.in_sight and not track.under and track.stay.lying],
        )
        loose = [track for track in tracks if not track.stay.lying]
        self._holding.judge(tracks.all)
        for track in tracks:
            stay = track.stay
            if stay.lying and not stay.measured and view.time - track.since > MEASURED_AFTER:
                stay.measured = True
                if track.arrived and track.seen.sure and track.in_sight and track.furniture < 0.8:
                    self._sizes.learn(track)
        tracks.retire(self._arms)
        self._furniture.judge(tracks.all, view.time)
        latest = max([view.jolted_at.max(), *(track.stay.began for track in loose)])
        self.is_busy = view.time - latest < IDLE_AFTER or self._readings.is_waiting

    def _cards(self) -> tuple[TableCard, ...]:
        """The tracks, oldest first. One deck holds no card twice, so a doubtful card is none of the sure ones."""
        taken: set[str] = set()
        cards = []
        for track in sorted(self._tracks, key=lambda track: -track.seen.confidence):
            seen = track.seen
            if not seen.sure and track.in_sight and not taken.isdisjoint((seen.card, *seen.alternatives)):
                seen = track.evidence.name(seen, taken)
                if seen.confidence < LEAST_CONFIDENCE:
                    continue
            if track.in_sight and track.furniture < 0.3:
                taken.add(seen.card)
            cards.append(self._card(track, seen))
        return tuple(sorted(cards, key=lambda card: card.track))

    def _card(self, track: Track, seen: SeenCard) -> TableCard:
        if seen.sure and not track.stay.at_rest and track.sightings < 2:
            seen = replace(seen, sure=False)
        return TableCard(
            track.number,
            seen,
            at_rest=track.stay.at_rest,
            since=track.since,
            touched=track.touched,
            covered=not track.in_sight,
            sightings=track.sightings,
            held=_rough(track.held),
            shown=_rough(self._holding.shown(track)),
            furniture=_rough(track.furniture),
            fan=track.fan,
            side=track.side,
            scale=_rough(self._sizes.scale(track)),
            under=track.under.number if track.under else None,
            arrived=track.arrived,
        )


def _rough(value: float) -> float:
    """To the nearest twentieth, so that a card that has not changed is equal from table to table."""
    return round(value * 20) / 20
