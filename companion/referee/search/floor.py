"""The least that the rest of a play must cost. It spares the search all that cannot come within its bound."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence

from companion.referee.search.evidence import Evidence, Gap, Laying
from companion.referee.tuning import Tuning


def costs_of_missing(gaps: Iterable[Gap], most: int, tuning: Tuning) -> list[float]:
    """For each number of cards, from none. A sign of one card excuses only one; a blind spell, any number."""
    costs = [cost for start, end, cost in gaps for _ in range(1 if start == end else most)]
    return [0.0, *itertools.accumulate(sorted([*costs, *[tuning.missed] * most])[:most])]


class Floor:
    def __init__(self, evidence: Evidence, tuning: Tuning) -> None:
        variant = evidence.variant
        self.length = variant.seats * variant.hand_size
        self.missing = costs_of_missing(evidence.gaps, self.length, tuning)
        self._one_count = variant.one_count
        self._fills = evidence.finished and not variant.one_count

    def of(self, left: Sequence[Laying], places: int) -> float:
        """There may be too many cards for the places that are left, or too few."""
        cost, seen = 0.0, 0
        for each in left:
            if each.time is not None or each.told:
                cost, seen = cost + (each.keep if each.keep < each.skip else each.skip), seen + 1
        if self._fills and places > seen:
            cost += self.missing[places - seen]
        if len(left) > places:
            skips = (each.skip * (each.time is not None or not self._one_count) for each in left)
            return max(cost, sum(sorted(skips)[: len(left) - places]))
        return cost
