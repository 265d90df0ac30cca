"""The dealer's chance of winning, by the points that the dealer and pone still need. So one table serves 121 and 61."""

from collections.abc import Mapping
from functools import cache
from operator import mul

from companion.coach.odds.chance_table import DEALER_WINS
from companion.coach.odds.deal_table import DEALER_FIRST, PEGGING
from companion.coach.spread import Spread
from companion.cribbage import STANDARD

Pegging = Mapping[tuple[int, int], float]  # what the dealer and pone will peg, each pair with its chance

MOST_SHOWN = 60  # more than a hand and a crib can make


def before_deal(dealer_needs: int, pone_needs: int) -> float:
    return _table()[dealer_needs - 1][pone_needs - 1]


@cache
def usual_pegging(laid: int = 0) -> Pegging:
    """What is still to be pegged, once so many cards of the play are laid."""
    counts = {
        (dealers, pones): count
        for dealers, row in enumerate(PEGGING[laid].strip().splitlines())
        for pones, count in enumerate(map(int, row.split()))
        if count
    }
    deals = sum(counts.values())
    return {pegs: count / deals for pegs, count in counts.items()}


class Outlook:
    """The dealer's chance during a deal in which these shows are still to come. Pone's is counted first."""

    def __init__(self, pones_show: Spread, dealers_shows: Spread) -> None:
        self._pones = [(points, chance) for points, chance in enumerate(pones_show) if chance]
        self._dealers = dealers_shows
        self._after_pones_show = cache(self._with_dealers_shows)

    def in_play(self, dealer_needs: int, pone_needs: int, pegging: Pegging) -> float:
        return sum(
            chance * self.after_play(dealer_needs - dealers, pone_needs - pones, (dealer_needs, pone_needs))
            for (dealers, pones), chance in pegging.items()
        )

    def after_play(self, dealer_needs: int, pone_needs: int, at_first: tuple[int, int]) -> float:
        """If both have pegged enough, the game went to whoever got there first from the needs `at_first`."""
        if dealer_needs <= 0:
            return 1 if pone_needs > 0 else _dealer_first(*at_first)
        return self.at_show(dealer_needs, pone_needs)

    def at_show(self, dealer_needs: int, pone_needs: int) -> float:
        """The dealer's need may be less a hand that is known, and so 0 or less: pone still counts first."""
        after = self._after_pones_show
        return sum(
            [chance * after(dealer_needs, pone_needs - each) for each, chance in self._pones if each < pone_needs]
        )

    def _with_dealers_shows(self, dealer_needs: int, pone_needs: int) -> float:
        start = STANDARD.target - max(dealer_needs, 0)
        return float(sum(map(mul, self._dealers, _as_next_pone(pone_needs)[start : start + MOST_SHOWN])))


def _dealer_first(dealer_needs: int, pone_needs: int) -> float:
    most = len(DEALER_FIRST)
    return DEALER_FIRST[min(dealer_needs, most) - 1][min(pone_needs, most) - 1]


@cache
def _as_next_pone(pone_needs: int) -> list[float]:
    """The dealer's chance once the deal is over, by the dealer's score in a game to 121, and then past it."""
    return [1 - chance for chance in reversed(_table()[pone_needs - 1])] + [1.0] * MOST_SHOWN


@cache
def _table() -> list[list[float]]:
    return [[int(word) / 10_000 for word in row.split()] for row in DEALER_WINS.split("\n\n")]
