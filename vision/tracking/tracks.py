"""Keeps the set of tracks: which reading belongs to which card, and when a card has come to rest or gone."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace

from cv2.typing import MatLike

from vision.tracking.motion import Box, Motion
from vision.tracking.track import CARD_DIAGONAL, Track
from vision.types import SeenCard, TableCard

REST = 0.18  # seconds for which a card must not have stirred
GONE_AFTER = 0.5  # seconds out of sight with no arm over its place
GONE_IN_MOTION_AFTER = 1.2  # for a card that never came to rest
LONGEST_COVER = 8.0
SAME_PLACE = 0.5  # index heights
LEAST_LIKENESS = 0.1


class Tracks:
    def __init__(self) -> None:
        self.all: list[Track] = []
        self._numbers = itertools.count(1)

    def take(self, cards: Sequence[SeenCard], box: Box, frame: MatLike, motion: Motion, time: float) -> None:
        """Takes in the cards that were read in `box`."""
        unmoved = {track for track in self.all if track.looks_the_same(frame)}
        free = list(self.all)
        for seen in sorted(cards, key=lambda card: -card.confidence):
            for other in free if seen.sure else ():
                if other.likeness(seen) < LEAST_LIKENESS:
                    other.shed(seen)
            track = _match(seen, free, unmoved)
            if track is None:
                track = Track(next(self._numbers), seen, frame, time)
                self.all.append(track)
            else:
                free.remove(track)
                in_place = track in unmoved
                track.add(seen, frame, time, keep_place=in_place and len(seen.indices) < len(track.seen.indices))
                if in_place and track.still_from is not None:
                    continue
            still = [motion.moved_at(i.centre) for i in seen.indices if motion.at(motion.settled, i.centre)]
            track.at_rest, track.retries = False, 0
            track.still_from = min(still, default=time)
        for track in free:
            if track not in unmoved and track.lost_at is None and box.holds(track.seen.indices[0].centre):
                track.lost_at = time

    def follow(self, frame: MatLike, motion: Motion, time: float) -> None:
        """Between readings: sees cards come to rest, show again or go, by their looks alone."""
        for track in self.all:
            if track.lost_at is not None and track.looks_the_same(frame):
                track.lost_at = None
            if not track.at_rest and track.still_from is not None and track.read_at < time:
                if not track.looks_the_same(frame):
                    track.still_from = None
                elif time - track.still_from >= REST:
                    track.at_rest, track.since = True, track.still_from
        self.all = [track for track in self.all if not _is_gone(track, motion, time)]

    def stirred(self) -> list[Track]:
        """The cards that are not at rest, and no longer look as they did when they were read."""
        return [track for track in self.all if not track.at_rest and track.still_from is None]

    def cards(self, motion: Motion) -> tuple[TableCard, ...]:
        """The tracks, oldest first. One deck holds no card twice, so the weaker of two claims gives way."""
        taken: set[str] = set()
        cards = []
        for track in sorted(self.all, key=lambda track: (track.lost_at is not None, -track.seen.confidence)):
            seen = track.seen
            if seen.card in taken:
                seen = track.verdict(taken)
                if seen.card in taken or seen.confidence < 0.05:
                    continue
            if seen.sure and not track.at_rest and track.sightings < 2:
                seen = replace(seen, sure=False)
            taken.add(seen.card)
            touched = _under_arm(track, motion)
            covered = track.lost_at is not None
            cards.append(TableCard(track.number, seen, track.at_rest, track.since, touched, covered, track.sightings))
        return tuple(sorted(cards, key=lambda card: card.track))


def _match(seen: SeenCard, tracks: Sequence[Track], unmoved: set[Track]) -> Track | None:
    """The track that a reading is of: the card lying in that very place, or else the same card, moved."""
    for track in tracks:
        if track in unmoved and track.gap(seen) < SAME_PLACE:
            return track
    alike = [
        track
        for track in tracks
        if track.likeness(seen) > LEAST_LIKENESS and (track not in unmoved or _is_other_corner(track, seen))
    ]
    return max(alike, key=lambda track: track.likeness(seen), default=None)


def _is_other_corner(track: Track, seen: SeenCard) -> bool:
    return track.seen.card == seen.card and track.gap(seen) < CARD_DIAGONAL


def _under_arm(track: Track, motion: Motion) -> bool:
    return any(motion.at(motion.arms, index.centre) for index in track.seen.indices)


def _is_gone(track: Track, motion: Motion, time: float) -> bool:
    if not track.at_rest:
        return time - track.read_at > GONE_IN_MOTION_AFTER
    if track.lost_at is None:
        return False
    hidden = _under_arm(track, motion) or not motion.at(motion.settled, track.seen.indices[0].centre)
    return time - track.lost_at > (LONGEST_COVER if hidden else GONE_AFTER)
