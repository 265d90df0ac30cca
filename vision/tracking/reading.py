"""Puts parts of a frame to the reader, at the right scale, and gives what it finds to the tracks."""

from __future__ import annotations

import statistics
from collections import deque

import numpy as np

from vision.arrays import Array
from vision.reader import CardReader
from vision.tracking.arms import Arms
from vision.tracking.attention import Attention, Glance
from vision.tracking.geometry import Box, depth_in, moved, moved_outline, shift
from vision.tracking.sizes import Sizes
from vision.tracking.track import Track
from vision.tracking.tracks import Tracks
from vision.tracking.view import View
from vision.types import Index, Outline, SeenCard, centre_of

MARGIN = 0.25  # card sizes
OTHER_SCALE = 1.5
NEARER = 2.4  # how much larger cards are looked for, where much is pale and none is found
MUCH = 2.5  # card areas
AVERAGED_FRAMES = 4
RETRIES = 3
MIRROR_VOTES = 9


class Readings:
    def __init__(self, reader: CardReader, view: View, arms: Arms, tracks: Tracks, sizes: Sizes) -> None:
        self._reader, self._view, self._arms, self._tracks, self._sizes = reader, view, arms, tracks, sizes
        self._attention = Attention(view, arms)
        self._stills: dict[Track, tuple[Box, list[Array]]] = {}
        self._mirror_votes: deque[bool] = deque(maxlen=MIRROR_VOTES)
        self._has_begun = False
        self.unread: list[Outline] = []

    @property
    def mirrored(self) -> bool:
        """A reading says so only on evidence, which an eight or an ace does not give: so a third of them are enough."""
        return sum(self._mirror_votes) >= max(2, len(self._mirror_votes) / 3)

    @property
    def is_waiting(self) -> bool:
        return bool(self._stills) or self._attention.is_waiting

    def read_what_is_due(self, frame: Array) -> None:
        view = self._view
        if view.step:
            self.unread = [moved_outline(outline, view.step) for outline in self.unread]
        if self._has_begun:
            glances = self._attention.glances(self._tracks.all, MARGIN * self._card_size())
        else:
            glances, self._has_begun = [Glance(Box(0, 0, view.width, view.height), 0)], True
        for glance in glances:
            self._glance(glance, frame)
        self.unread = [outline for outline in self.unread if self._is_still_unread(outline)]
        self._retry_unsure(frame)

    def _glance(self, glance: Glance, frame: Array) -> None:
        box = self._round_whole_cards(glance.box)
        height = self._index_height(box)
        if glance.again and height:
            height = height * OTHER_SCALE if self._sizes.usual else None
        cards, unread = self._read(box.cut(frame), box, height)
        if height and glance.pale_area > MUCH * (1 + len(cards)) * self._card_size() ** 2:
            cards, unread = max((cards, unread), self._read(box.cut(frame), box, NEARER * height), key=_worth)
        news = self._tracks.take(cards, frame, self._arms)
        if sure := [card for card in cards if card.sure and news]:
            self._arms.colours.learn_stock(sure[0].outline)
        self.unread = [outline for outline in self.unread if not box.holds(centre_of(outline))] + unread
        self._attention.has_read(glance, found=bool(cards), news=news)

    def _round_whole_cards(self, box: Box) -> Box:
        """Widened to all of any card that may yet be placed better: one that is cut gets a wrong outline."""
        corners = [
            point
            for track in self._tracks
            if track.in_sight and self._tracks.is_unproved(track) and box.holds(track.seen.centre)
            for point in Box.around(track.seen.outline, 0.1 * track.size, self._view.width, self._view.height).corners
        ]
        return Box.around([*box.corners, *corners], 0, self._view.width, self._view.height)

    def _read(self, crop: Array, box: Box, index_height: float | None) -> tuple[list[SeenCard], list[Outline]]:
        reading = self._reader.read(np.ascontiguousarray(crop), index_height=index_height, repeats=True)
        into_frame = shift(box.left, box.top)
        cards = [moved(card, into_frame) for card in reading.cards]
        if any(card.sure for card in cards):
            self._mirror_votes.append(reading.mirrored)
        whole = [card for card in cards if not all(self._is_cut(index, box) for index in card.indices)]
        return whole, [moved_outline(outline, into_frame) for outline in reading.unread]

    def _is_still_unread(self, outline: Outline) -> bool:
        view, centre = self._view, centre_of(outline)
        named = (track.seen for track in self._tracks if track.in_sight)
        is_named = any(np.hypot(*np.subtract(card.centre, centre)) < depth_in(outline, centre) / 3 for card in named)
        return view.time > view.jolted_at[view.cell(centre)] and not is_named

    def _retry_unsure(self, frame: Array) -> None:
        """Reads each unsure card again from the mean of a few still frames, which has less noise than any one."""
        view, stills = self._view, {}
        for track in list(self._tracks):
            if track.seen.sure or not track.stay.at_rest or not track.in_sight or track.retries >= RETRIES:
                continue
            if not view.settled[view.cell(track.seen.indices[0].centre)]:
                continue
            margin = (1 + 0.3 * track.retries) * MARGIN * track.size
            box, crops = self._stills.get(track) or (
                Box.around(track.seen.outline, margin, view.width, view.height),
                [],
            )
            crops.append(box.cut(frame).copy())
            if len(crops) < (AVERAGED_FRAMES if track.retries else 2):
                stills[track] = box, crops
            else:
                self._retry(track, box, crops[-1:] if view.camera.unsteady else crops)
        self._stills = stills

    def _retry(self, track: Track, box: Box, crops: list[Array]) -> None:
        track.retries += 1
        mean = np.asarray(np.mean(np.array(crops), axis=0, dtype=np.float32).round(), np.uint8)
        same = min(self._read(mean, box, track.seen.indices[0].height)[0], key=track.gap, default=None)
        if same is not None and track.gap(same) < 0.5:
            track.add(same, self._view.time)
        elif track.retries >= 2 and track.sightings == 1:
            self._tracks.remove(track)

    def _index_height(self, box: Box) -> float | None:
        """The height to search at: that of the sure cards in the box, or else of those that have been laid."""
        known = [track.seen.indices[0] for track in self._tracks if track.seen.sure and track.furniture < 0.8]
        near = [index.height for index in known if box.holds(index.centre)]
        return statistics.median(near) if near else self._sizes.index_height

    def _card_size(self) -> float:
        sizes = [track.size for track in self._tracks if track.seen.sure]
        return self._sizes.usual or statistics.median(sizes or [max(self._view.width, self._view.height) / 10])

    def _is_cut(self, index: Index, box: Box) -> bool:
        """Whether an index runs into an edge of the box that is no edge of the frame; half an index misreads."""
        reach = Box.around([index.top, index.foot], 0.25 * index.height, self._view.width, self._view.height)
        return reach.left < box.left or reach.top < box.top or reach.right > box.right or reach.bottom > box.bottom


def _worth(found: tuple[list[SeenCard], list[Outline]]) -> float:
    return sum(card.confidence for card in found[0])
