"""Works out `chance_table.py` from deals that were played, as `python -m tools.selfplay.odds` plays them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import mul

from companion.cribbage import STANDARD

# All the points of a deal in the order in which they were counted, each with whether they were the dealer's.
Scoring = Sequence[tuple[bool, int]]


def reckon(deals: Iterable[Scoring], most: int = STANDARD.target) -> list[list[float]]:
    """The dealer's chance of winning, by the points that the dealer needs and then by pone's, each from 1 to `most`.

    Either the dealer goes out first in this deal, or nobody does and the other player deals on smaller needs. Every
    deal pegs something, so those chances are already known.
    """
    totals, goes_out = _count_up(deals, most)
    played = totals.total()
    by_pones_total = [
        [totals[dealers, pones] / played for dealers in range(max(totals)[0] + 1)]
        for pones in range(max(pones for _, pones in totals) + 1)
    ]
    table = [[0.0] * most for _ in range(most)]
    for together in range(2 * most - 1):
        for dealer in range(max(0, together - most + 1), min(together + 1, most)):
            pone = together - dealer
            goes_on = sum(
                sum(chances[: dealer + 1]) - sum(map(mul, chances, table[pone - pones][dealer::-1]))
                for pones, chances in enumerate(by_pones_total[: pone + 1])
            )
            table[dealer][pone] = goes_out[dealer][pone] / played + goes_on
    return table


def _count_up(deals: Iterable[Scoring], most: int) -> tuple[Counter[tuple[int, int]], list[list[int]]]:
    """How many deals end on each pair of totals, and by the two needs, in how many the dealer goes out first."""
    totals = Counter[tuple[int, int]]()
    passed = Counter[tuple[int, int]]()  # each hole that the dealer reached, with where pone stood at the time
    for deal in deals:
        dealers = pones = 0
        for is_dealers, points in deal:
            if is_dealers:
                passed.update([(hole, pones) for hole in range(dealers, dealers + points)])
                dealers += points
            else:
                pones += points
        totals[dealers, pones] += 1
    return totals, [list(accumulate(passed[hole, pones] for pones in range(most))) for hole in range(most)]
