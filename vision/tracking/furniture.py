"""Whether a card takes no part: a picture on a box, mat or board, or a stray."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from vision.tracking.geometry import overlap, ramp
from vision.tracking.sizes import Sizes
from vision.tracking.track import Track

# Likelihoods.
THERE_BEFORE = 0.3, 0.6  # at first, and once other cards have come; a camera may be switched on in mid-play
PROVED = 0.95
ODD_ONE = 0.6  # a card that was seen to be put down is more likely measured wrongly than no card

OTHERS_COME = 3
OUTLASTS = 21, 26  # other cards that came and went; one round of a game shows fewer
WRONG_SIZE = 0.12, 0.28  # nats
TWINS_FOR = 1.0  # seconds


class Furniture:
    def __init__(self, sizes: Sizes) -> None:
        self._sizes = sizes
        self._outlasted: WeakKeyDictionary[Track, set[str]] = WeakKeyDictionary()
        self._proved: WeakKeyDictionary[Track, float] = WeakKeyDictionary()

    def judge(self, tracks: Sequence[Track], time: float) -> None:
        lying = [track for track in tracks if track.stay.lying and track.seen.sure and track.in_sight]
        laid = {track.seen.card for track in lying if track.arrived}
        self._find_twins(lying, time)
        for track in tracks:
            if track.stay.at_rest and track.in_sight:
                self._outlasted.setdefault(track, set()).update(laid)
                track.furniture = self._signs(track) * (1 - track.held if track.touched else 1)
        # The cards of one picture were there together, and are furniture together.
        old = [track for track in lying if not track.arrived]
        for proved in [track for track in old if track.furniture >= PROVED]:
            for track in old:
                if track.furniture < PROVED and overlap(track.seen.outline, proved.seen.outline) > 0.1:
                    self._proved[track] = PROVED

    def _signs(self, track: Track) -> float:
        others = len(self._outlasted[track] - {track.seen.card})
        at_first, later = THERE_BEFORE
        before = (at_first + (later - at_first) * ramp(others, 0, OTHERS_COME)) * (not track.arrived)
        size = ramp(abs(math.log(self._sizes.excess(track))), *WRONG_SIZE) * (ODD_ONE if track.arrived else PROVED)
        return max(before, size * track.stay.lying, PROVED * ramp(others, *OUTLASTS), self._proved.get(track, 0.0))

    def _find_twins(self, lying: Sequence[Track], time: float) -> None:
        """One deck holds no card twice, so of two that lie in sight the one that was there first is not of it."""
        by_name = defaultdict(list)
        for track in sorted(lying, key=lambda track: (track.arrived, track.since)):
            by_name[track.seen.card].append(track)
        for *earlier, last in by_name.values():
            for track in earlier if last.arrived and time - last.since > TWINS_FOR else ():
                if not track.arrived or last.since - track.since > 10 * TWINS_FOR:
                    self._proved[track] = ODD_ONE if track.arrived else PROVED
