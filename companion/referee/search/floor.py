"""The least that the rest of a play must cost. It spares the search all that cannot come within its bound."""

from __future__ import annotations

import math
from collections.abc import Sequence

from companion.referee.search.evidence import Evidence, Laying
from companion.referee.tuning import Tuning


class Floor:
    def __init__(self, evidence: Evidence, tuning: Tuning) -> None:
        variant = evidence.variant
        self.length = variant.seats * variant.hand_size
        self.least_missed = min([tuning.missed, *(gap.cost for gap in evidence.gaps)])
        self._gaps, self._tuning = evidence.gaps, tuning
        self._times = [each.time for each in evidence.layings if each.time is not None]
        self._known: dict[tuple[int, ...], float] = {}
        self._one_count = variant.one_count
        self._fills = evidence.finished and not variant.one_count

    def of(self, left: Sequence[Laying], places: int) -> float:
        key = places, *map(id, left)
        if key not in self._known:
            self._known[key] = self._of(left, places)
        return self._known[key]

    def _of(self, left: Sequence[Laying], places: int) -> float:
        """There may be too many cards for the places that are left, or too few."""
        cost, seen = 0.0, 0
        for each in left:
            if each.time is not None or each.told:
                cost, seen = cost + (each.keep if each.keep < each.skip else each.skip), seen + 1
        if self._fills and places > seen:
            cost += self._missing(places - seen, next((each.time for each in left if each.time is not None), math.inf))
        if len(left) > places:
            skips = (each.skip * (each.time is not None or not self._one_count) for each in left)
            return max(cost, sum(sorted(skips)[: len(left) - places]))
        return cost

    def _missing(self, cards: int, next_time: float) -> float:
        """A sign of one card excuses only one, and a blind spell any number; but neither, once it has been passed."""
        since = max([time for time in self._times if time < next_time], default=-math.inf)
        costs = [cost for start, end, cost in self._gaps if end > since for _ in range(1 if start == end else cards)]
        return sum(sorted([*costs, *[self._tuning.missed] * cards])[:cards])
