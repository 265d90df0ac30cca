"""The live tracker: frames and their times in, the state of the table out.

Reading is what costs, so it is rationed. A part of the picture is read when it has changed and then settled, at the
scale of the cards last seen. Parts that never settle (a hand-held camera, cards held up) are read a few times a
second while that finds cards, and seldom when it does not. A table that stays still is not read at all.
"""

from __future__ import annotations

import math
import statistics
from dataclasses import replace

import numpy as np
from cv2.typing import MatLike

from vision.reader import CardReader
from vision.tracking.motion import Box, Motion
from vision.tracking.quality import judge_quality
from vision.tracking.track import Track
from vision.tracking.tracks import Tracks
from vision.types import Index, Outline, Point, Quality, SeenCard, Table, centre_of

BUSY_INTERVAL = 0.06  # seconds between the frames that are looked at
IDLE_INTERVAL = 0.24
IDLE_AFTER = 1.5
RESTLESS_AFTER = 0.5
RESTLESS_INTERVALS = 0.2, 1.6  # while moving cards are found, and at most when none is
SURVEY_AFTER = 0.6  # seconds of stillness before the whole picture is searched at every scale
SURVEY_INTERVALS = 1.5, 20.0  # with no card in view, and with some
AVERAGED_FRAMES = 4
RETRIES = 3
QUALITY_INTERVAL = 1.0


class Tracker:
    """Follows one camera or video. Use it from one thread."""

    def __init__(self, reader: CardReader) -> None:
        self._reader = reader
        self._tracks = Tracks()
        self.reset()

    def reset(self) -> None:
        """Forgets the table, for a new camera or a newly learned deck."""
        self._tracks.all = []
        self._motion: Motion | None = None
        self._table = Table(-math.inf, 0, 0)
        self._unread: list[Outline] = []
        self._index_height: float | None = None
        self._stills: dict[Track, tuple[Box, list[MatLike]]] = {}
        self._quality = Quality()
        self._restless_interval = RESTLESS_INTERVALS[0]
        self._surveyed_at = self._restless_read_at = self._judged_at = -math.inf
        self._surveyed_light = 0.0

    def wants(self, time: float) -> bool:
        """Whether a frame of this time is worth decoding: about 15 a second in motion, and 4 on a still table."""
        if self._motion is None or time < self._table.time:
            return True
        idle = time - self._motion.last_moved > IDLE_AFTER and not self._stills
        return time - self._table.time >= (IDLE_INTERVAL if idle else BUSY_INTERVAL)

    def see(self, frame: MatLike, time: float) -> Table:
        """The table in a BGR frame taken at `time`, in seconds. A frame that is not wanted costs nothing."""
        if not self.wants(time):
            return replace(self._table, time=time)
        height, width = frame.shape[:2]
        motion = self._motion
        if motion is None or (motion.width, motion.height) != (width, height) or time < self._table.time:
            self.reset()
            motion = self._motion = Motion(frame, time)
        else:
            motion.see(frame, time)
        self._read_what_is_due(frame, motion, time)
        self._tracks.follow(frame, motion, time)
        self._retry_unsure(frame, motion, time)
        cards = self._tracks.cards(motion)
        if time - self._judged_at >= QUALITY_INTERVAL:
            clear = [card.seen for card in cards if not card.covered]
            self._quality, self._judged_at = judge_quality(frame, motion.thumbnail, clear), time
        moving = not motion.settled.all()
        self._table = Table(time, width, height, cards, tuple(self._unread), moving, self._quality)
        return self._table

    def _read_what_is_due(self, frame: MatLike, motion: Motion, time: float) -> None:
        whole = Box(0, 0, motion.width, motion.height)
        ready = motion.changed & motion.settled
        if self._survey_is_due(motion, time):
            self._surveyed_at, self._surveyed_light = time, float(motion.thumbnail.mean())
            self._read(frame, whole, motion, time, None)
            motion.mark_read(motion.settled)
        elif ready.any():
            for box in motion.boxes(ready, self._margin(motion)):
                self._read(frame, box, motion, time, self._scale(motion))
            motion.mark_read(ready)
        for track in self._tracks.stirred():
            # It stopped so gently, or a finger left it so, that the thumbnail shows no change.
            if (
                track.lost_at is None
                and track.read_at < time
                and motion.at(motion.settled, track.seen.indices[0].centre)
            ):
                box = Box.around(track.seen.outline, self._margin(motion), motion.width, motion.height)
                self._read(frame, box, motion, time, self._scale(motion))
        if time - self._restless_read_at >= self._restless_interval:
            self._read_restless(frame, whole, motion, time)

    def _survey_is_due(self, motion: Motion, time: float) -> bool:
        if self._surveyed_at == -math.inf:
            return bool(motion.settled.mean() > 0.5)
        relit = abs(motion.thumbnail.mean() - self._surveyed_light) > 0.25 * self._surveyed_light + 2
        if time - motion.last_moved < SURVEY_AFTER or not (relit or motion.last_moved > self._surveyed_at):
            return False
        return time - self._surveyed_at >= SURVEY_INTERVALS[bool(self._tracks.all) and not relit]

    def _read_restless(self, frame: MatLike, whole: Box, motion: Motion, time: float) -> None:
        restless = motion.restless(RESTLESS_AFTER)
        moving = self._tracks.stirred()
        if restless.sum() < 4 and not moving:
            return
        self._restless_read_at = time
        if not self._tracks.all:
            self._read(frame, whole, motion, time, None)
        else:
            corners = [point for track in moving for point in track.seen.outline]
            for box in motion.boxes(restless, 0):
                corners += [(box.left, box.top), (box.right, box.bottom)]
            box = Box.around(corners, self._margin(motion), motion.width, motion.height)
            self._read(frame, box, motion, time, self._scale(motion))
        found = any(track.read_at == time and not track.at_rest for track in self._tracks.all)
        quickest, slowest = RESTLESS_INTERVALS
        self._restless_interval = quickest if found else min(2 * self._restless_interval, slowest)

    def _read(self, frame: MatLike, box: Box, motion: Motion, time: float, index_height: float | None) -> None:
        reading = self._reader.read(np.ascontiguousarray(box.cut(frame)), index_height=index_height)
        cards = [_placed(card, box) for card in reading.cards]
        cards = [card for card in cards if not all(_is_cut(index, box, motion) for index in card.indices)]
        self._tracks.take(cards, box, frame, motion, time)
        unread = [_shifted(outline, box) for outline in reading.unread]
        self._unread = [outline for outline in self._unread if not box.holds(centre_of(outline))]
        self._unread += [outline for outline in unread if motion.at(motion.settled, centre_of(outline))]
        heights = [track.seen.indices[0].height for track in self._tracks.all if track.seen.sure]
        if heights:
            self._index_height = statistics.median(heights)

    def _retry_unsure(self, frame: MatLike, motion: Motion, time: float) -> None:
        """Reads each unsure card again from the mean of a few still frames, which has less noise than any one."""
        stills = {}
        for track in self._tracks.all:
            if track.seen.sure or not track.at_rest or track.lost_at is not None or track.retries >= RETRIES:
                continue
            if not all(motion.at(motion.settled, index.centre) for index in track.seen.indices):
                continue
            height = track.seen.indices[0].height
            box, crops = self._stills.get(track) or (
                Box.around(track.seen.outline, (1 + 0.3 * track.retries) * height, motion.width, motion.height),
                [],
            )
            crops.append(box.cut(frame).copy())
            if len(crops) < AVERAGED_FRAMES:
                stills[track] = box, crops
                continue
            track.retries += 1
            mean = np.asarray(np.mean(np.array(crops), axis=0, dtype=np.float32).round(), np.uint8)
            again = [_placed(card, box) for card in self._reader.read(mean, index_height=height).cards]
            same = min(again, key=track.gap, default=None)
            if same is not None and track.gap(same) < 1:
                track.add(same, frame, time, keep_place=True)
            elif track.retries == RETRIES and track.sightings == 1:
                self._tracks.all = [other for other in self._tracks.all if other is not track]
        self._stills = stills

    def _scale(self, motion: Motion) -> float:
        """The index height to search at: the last seen, or else a usual one for a table."""
        return self._index_height or max(motion.width, motion.height) / 45

    def _margin(self, motion: Motion) -> float:
        return 1.1 * self._scale(motion)


def _is_cut(index: Index, box: Box, motion: Motion) -> bool:
    """Whether an index runs into an edge of the box that is no edge of the frame; half an index misreads."""
    reach = Box.around([index.top, index.foot], 0.25 * index.height, motion.width, motion.height)
    return reach.left < box.left or reach.top < box.top or reach.right > box.right or reach.bottom > box.bottom


def _in_frame(point: Point, box: Box) -> Point:
    return point[0] + box.left, point[1] + box.top


def _shifted(outline: Outline, box: Box) -> Outline:
    a, b, c, d = (_in_frame(point, box) for point in outline)
    return a, b, c, d


def _placed(card: SeenCard, box: Box) -> SeenCard:
    """A card that was read in a crop, in the frame's pixels."""
    indices = tuple(Index(_in_frame(index.top, box), _in_frame(index.foot, box)) for index in card.indices)
    return replace(card, indices=indices, outline=_shifted(card.outline, box))
