"""Keeps the set of tracks: which reading belongs to which card, and when a card is buried or gone."""

from __future__ import annotations

import itertools
from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from vision.arrays import Array
from vision.tracking.arms import Arms
from vision.tracking.geometry import depth_in, overlap, size_of, turn_between, warp
from vision.tracking.track import Track
from vision.tracking.view import View, grown
from vision.types import SeenCard

JUST_NOW = 0.3  # seconds
YOUNG = 1.5
GONE_AFTER = 0.4  # seconds out of sight with nothing over its place
GONE_FROM_HAND_AFTER = 1.0
LONGEST_COVER = 8.0  # under a sleeve, which may be the card's own back; a bare hand may stay for ten times as long
SAME_PLACE = 0.3  # index heights
INDEX_WIDTH = 0.5
NUDGE = 0.4  # card sizes
LEAST_LIKENESS = 0.1
REAL, PLAIN = 0.9, 0.99
MOST_DORMANT = 40


class Tracks:
    """The tracks of one view. Furniture that goes out of sight is kept dormant, to be known when it shows again."""

    def __init__(self, view: View, first_frame: Array, numbers: Iterator[int]) -> None:
        self.all: list[Track] = []
        self._view = view
        self._first_frame = first_frame.copy()
        self._numbers = numbers
        self._dormant: deque[Track] = deque(maxlen=MOST_DORMANT)

    def __iter__(self) -> Iterator[Track]:
        return iter(self.all)

    def follow(self, frame: Array) -> None:
        """Between readings, finds each card again by its look."""
        view = self._view
        for track in itertools.chain(self.all, self._dormant) if view.step else ():
            assert view.step
            track.carry(view.step)
        jolted = grown(view.time - view.jolted_at < JUST_NOW, 2)
        for track in self.all:
            if track.displaced or track.sealed:
                continue
            cells = [view.cell(index.centre) for index in track.seen.indices]
            has_changed = any(view.time - view.moved_at[cell] < JUST_NOW for cell in cells)
            if has_changed or not track.stay.lying or view.step:
                disturbed = has_changed and any(jolted[cell] for cell in cells)
                track.follow(frame, view.time, camera_moves=view.camera.unsteady, disturbed=disturbed)

    def take(self, cards: Sequence[SeenCard], frame: Array, arms: Arms) -> bool:
        """Takes in the cards of one reading. True if any is new, or in a new place."""
        free, news = list(self.all), False
        pairs: list[tuple[SeenCard, Track | None]] = []
        for seen in sorted(cards, key=lambda card: -card.confidence):
            track = self._in_place(seen, free)
            pairs.append((seen, track))
            free = [other for other in free if other is not track]
        for seen, in_place in pairs:
            track = in_place or self._elsewhere(seen, free, arms)
            if track is None and self._is_beneath_a_heap(seen):
                continue
            free = [other for other in free if other is not track]
            self._displace(seen, free)
            free = [other for other in free if other in self.all]
            if track is None:
                self._begin(seen, frame)
            elif in_place:
                self._reread(track, seen, frame)
            else:
                self._move(track, seen, frame)
            news |= in_place is None
        return news

    def remove(self, track: Track) -> None:
        self.all.remove(track)

    def retire(self, arms: Arms) -> None:
        """Says which of the cards out of sight are buried, and drops those that nothing hides."""
        time = self._view.time
        for track in sorted(self.all, key=lambda track: -track.since):
            if track.lost_at is None:
                continue
            if self._was_buried_under_a_finger(track, track.lost_at):
                track.stay.at_rest, track.stay.lying, track.held = True, True, 0.0
            above = self._on_top_of(track)
            track.under = min(above, key=lambda other: other.since, default=None)
            staying = [other.seen.outline for other in above if other.in_sight or other.under]
            track.sealed = all(
                any(depth_in(outline, index.centre) > 0 for outline in staying) for index in track.seen.indices
            )
            if track.under:
                track.lost_at, track.hidden_at = time, track.under.hidden_at if track.under.lost_at else time
            elif time - track.lost_at < self._patience(track, arms):
                track.hidden_at = time
            elif time - track.hidden_at > (GONE_AFTER if track.stay.lying else GONE_FROM_HAND_AFTER):
                self.all.remove(track)
                if _is_fixture(track):
                    self._dormant.append(track)

    def _in_place(self, seen: SeenCard, free: Sequence[Track]) -> Track | None:
        """The track of the card that was already there, if this is a reading of it."""
        there = [track for track in (*free, *self._dormant) if _is_in_place(track, seen, self._view.time)]
        track = max(there, key=lambda track: track.evidence.likeness(seen), default=None)
        if track in self._dormant:
            assert track
            self._dormant.remove(track)
            self.all.append(track)
        return track

    def _elsewhere(self, seen: SeenCard, free: Sequence[Track], arms: Arms) -> Track | None:
        """The track of a card that has gone from its place, if this is that card."""
        # A reading that may be of nothing must not take on the certainty of a card from elsewhere.
        may_be_nothing = bool(seen.odds) and sum(seen.odds) < REAL

        def may_be(track: Track) -> bool:
            if track.in_sight and (track.stay.lying or track.away(seen) > 1):
                return False
            if track.away(seen) > 1 and may_be_nothing:
                return False
            if _is_fixture(track):
                # It may be a picture of the card that has just been laid, with the arm that laid it in the way.
                alike = 0.8 < size_of(seen.outline) / track.size < 1.25 and track.away(seen) < 3
                hidden = track.under or arms.cells[self._view.cell(track.seen.indices[0].centre)]
                return track.seen.card == seen.card and alike and (not hidden or track.away(seen) < NUDGE)
            if track.stay.lying and (track.seen.sure or track.under):
                return track.seen.card == seen.card
            return track.evidence.likeness(seen) > LEAST_LIKENESS or _was_a_blur_of(track, seen, self._view.time)

        return max(filter(may_be, free), key=lambda track: track.evidence.likeness(seen), default=None)

    def _is_beneath_a_heap(self, seen: SeenCard) -> bool:
        """The corners that stick out of a heap run together, and read as cards that are not there."""
        there = [track for track in self.all if overlap(track.seen.outline, seen.outline) > 0.2]
        if seen.confidence >= PLAIN or sum(track.under is not None for track in there) < 2:
            return False
        plain = [track for track in there if track.in_sight and track.seen.sure]
        if seen.confidence < REAL and any(self._is_surely_on_top(track) for track in plain):
            return True
        on_top = (index for track in plain for index in track.seen.indices)
        return len(seen.indices) == 1 and any(depth_in(seen.outline, index.centre) > 0 for index in on_top)

    def _is_surely_on_top(self, track: Track) -> bool:
        """It has been read in this very frame, and has only just landed."""
        time = self._view.time
        return track.read_at == time and time - track.stay.began < 2 * JUST_NOW

    def _displace(self, seen: SeenCard, others: Sequence[Track]) -> None:
        """A card that is read where another was has taken its place, however alike their indices look."""
        for other in others:
            if seen.sure and _is_a_guess(other) and other.gap(seen) < INDEX_WIDTH:
                self.all.remove(other)  # It was this very corner, run together with those beneath.
            elif other.in_sight and other.gap(seen) < SAME_PLACE:
                if other.away(seen) > NUDGE / 2:
                    other.shed(seen)
                if other.gap(seen) < SAME_PLACE:
                    other.lose(self._view.time)
                    other.displaced = True

    def _begin(self, seen: SeenCard, frame: Array) -> None:
        view = self._view
        track = Track(next(self._numbers), seen, frame, view.time, self._still_from(seen))
        track.arrived = not track.shows_in(self._first_frame, warp(np.linalg.inv(view.travel)))
        self.all.append(track)

    def _reread(self, track: Track, seen: SeenCard, frame: Array) -> None:
        if self.is_unproved(track) or not track.seen.sure or (seen.sure and track.seen.card == seen.card):
            track.add(seen, self._view.time)
        more = len(seen.indices) - len(track.seen.indices)
        if not track.in_sight or more > 0 or (more == 0 and self.is_unproved(track)):
            track.place(seen, frame)

    def is_unproved(self, track: Track) -> bool:
        """Whether it may have been read only in a hand, or under the one that laid it."""
        return not track.stay.lying or self._view.time - track.since < YOUNG

    def _move(self, track: Track, seen: SeenCard, frame: Array) -> None:
        time, away = self._view.time, track.away(seen)
        later = (other for other in self.all if other.stay.began > track.stay.began + JUST_NOW)
        is_beneath = any(
            other.away(seen) < 1 and (_hides(other.seen, track.seen) or _sticks_out(seen, other.seen))
            for other in later
        )
        if track.stay.at_rest and away < 2 * NUDGE and is_beneath:
            pass  # It was pushed by a card that was laid on it, and is still the earlier.
        elif track.stay.lying or away > NUDGE:
            track.arrived |= away > NUDGE and turn_between(track.seen, seen) > 8 and track.furniture < 0.8
            track.begin_stay(self._still_from(seen))
        else:
            track.stir(min(time, max(self._still_from(seen), track.stay.still_from)))
        track.add(seen, time)
        track.place(seen, frame)

    def _still_from(self, seen: SeenCard) -> float:
        """When a card that has just been read came to where it is: no index of it can have been still for longer.

        But a white corner that lands on another shows no motion, so the rest of a whole card must roughly agree.
        """
        view = self._view
        first, *others = sorted(float(view.moved_at[view.cell(index.centre)]) for index in seen.indices)
        rest = min([*others, float(view.moved_at[view.cell(seen.centre)])])
        return max(view.began, rest if others and rest - first > YOUNG else first)

    def _was_buried_under_a_finger(self, track: Track, lost_at: float) -> bool:
        """In quick play on a pile, a finger may stay on a card until the very moment at which the next covers it."""
        stay = track.stay
        if stay.lying or track.fan is not None or not track.seen.sure or lost_at - stay.began < JUST_NOW:
            return False
        pile = [other for other in self.all if other.stay.lying and other.away(track.seen) < NUDGE]
        came = [other for other in pile if other.in_sight and abs(other.stay.began - lost_at) < JUST_NOW]
        return any(other.since < stay.began for other in pile) and any(_hides(top.seen, track.seen) for top in came)

    def _on_top_of(self, track: Track) -> list[Track]:
        """The cards that have been laid on one that is out of sight."""
        later = (other for other in self.all if other.since > track.since and other.stay.lying)
        return [other for other in later if _hides(other.seen, track.seen)] if track.stay.lying else []

    def _patience(self, track: Track, arms: Arms) -> float:
        """For how long what is now over a card's place can account for its being out of sight."""
        view = self._view
        cells = [view.cell(index.centre) for index in track.seen.indices]
        if not track.stay.lying:
            return 2 * GONE_FROM_HAND_AFTER * (track.stay.at_rest and all(arms.skin_cells[cell] for cell in cells))
        in_hand = (other.seen for other in self.all if other.in_sight and not other.stay.lying)
        is_under_skin = all(arms.skin_cells[cell] and arms.cells[cell] for cell in cells)
        if is_under_skin or any(_hides(card, track.seen) for card in in_hand):
            return 10 * LONGEST_COVER
        return LONGEST_COVER * all(arms.cells[cell] or not view.settled[cell] for cell in cells)


def _is_fixture(track: Track) -> bool:
    return track.furniture >= 0.8 or (not track.arrived and track.stay.lying)


def _is_in_place(track: Track, seen: SeenCard, time: float) -> bool:
    at_index, agrees = track.gap(seen) < SAME_PLACE, track.evidence.likeness(seen) > LEAST_LIKENESS
    if at_index:
        if agrees:
            return track.seen.card == seen.card or not track.under
        # An index that nothing has covered is the same card, unless it has long been plain and now plainly differs.
        differs = seen.sure and track.seen.sure and time - track.stay.began > 2 * JUST_NOW
        return track.was_watched_at(seen, SAME_PLACE) and not differs
    if track.seen.card != seen.card:
        return False
    # Another corner of it, whose outline may be far out if the card is partly hidden.
    if track.in_sight and not _is_fixture(track):
        return track.away(seen) < 0.8
    return track.away(seen) < 0.15 and track.gap(seen) > 1.5


def _is_a_guess(track: Track) -> bool:
    return track.in_sight and track.sightings == 1 and not track.seen.sure


def _was_a_blur_of(track: Track, seen: SeenCard, time: float) -> bool:
    """A card that is landing may first be read as any other, with its pips for indices."""
    is_landing = not track.stay.lying and time - track.read_at < JUST_NOW
    return is_landing and _is_a_guess(track) and track.away(seen) < NUDGE / 2


def _hides(top: SeenCard, card: SeenCard) -> bool:
    covers = any(depth_in(top.outline, index.centre) > -0.3 * index.height for index in card.indices)
    return covers and overlap(top.outline, card.outline) > 0.1


def _sticks_out(card: SeenCard, top: SeenCard) -> bool:
    return len(card.indices) == 1 and overlap(top.outline, card.outline) > 0.5
