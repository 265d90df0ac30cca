"""How a sound player chooses a card at a glance: the coach's model of its opponent.

Each card has an appeal, the sum of a few weights that were fitted to the coach's own play. Of the cards that fit, each
is chosen with a chance in proportion to e to the power of its appeal.
"""

from functools import cache
from math import exp

from companion.coach.hands import RANKS
from companion.coach.pegging.habit_table import BY_GAP, BY_POINTS, BY_RANK, BY_TOTAL, LEADS, TWINS
from companion.coach.pegging.tails import FOR_THE_TOTAL, VALUES, tail_of
from companion.cribbage import LIMIT, Position

WIDEST_GAP = 3  # a card this far from the last in rank, or further, offers no run
MOST_POINTS = 6  # more than this is no more tempting


def fitting_ranks(total: int) -> range:
    return RANKS if total + VALUES[-1] <= LIMIT else range(1, LIMIT - total + 1)


def traits(rank: int, total: int, last: int, points: bytes) -> tuple[int, int, int]:
    """What a player notices of a card that is no lead: its points, the total that it makes, and its gap to the last."""
    after = total + VALUES[rank]
    return min(points[rank] + FOR_THE_TOTAL[after], MOST_POINTS), after, min(abs(rank - last), WIDEST_GAP)


@cache
def preferences(total: int, last: int, points: bytes) -> list[tuple[int, int, int]]:
    """Each rank that fits on a tail, the most appealing first, with what it scores and the total that it makes."""
    appeal = _appeals(total, last, points)
    return [
        (rank, points[rank] + FOR_THE_TOTAL[total + VALUES[rank]], total + VALUES[rank])
        for rank in sorted(appeal, key=appeal.__getitem__, reverse=True)
    ]


class Temptations:
    """How much each card draws a player in one position."""

    def __init__(self, position: Position) -> None:
        tail = tail_of(position.ranks)
        appeal = _appeals(position.total, tail.last, tail.points)
        self._alone = [exp(appeal[rank]) if rank in appeal else 0 for rank in (0, *RANKS)]
        self._twinned = [weight * exp(TWINS[position.total > 0]) for weight in self._alone]

    def chance(self, rank: int, hand: tuple[int, ...]) -> float:
        """That one given card of this rank is chosen from the hand, which holds it."""
        weights = [(self._twinned if hand.count(each) > 1 else self._alone)[each] for each in hand]
        return weights[hand.index(rank)] / sum(weights)


def _appeals(total: int, last: int, points: bytes) -> dict[int, float]:
    appeal = {}
    for rank in fitting_ranks(total):
        scored, after, gap = traits(rank, total, last, points)
        appeal[rank] = BY_POINTS[scored] + BY_TOTAL[after] + BY_GAP[gap] + BY_RANK[rank] if total else LEADS[rank]
    return appeal
