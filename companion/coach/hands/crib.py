"""What a crib is likely to make, when we know only our own throw."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.coach.hands.choices import throw_chances
from companion.coach.hands.ranks import Ranks, by_rank, draws, ranks_of, with_each_starter
from companion.coach.spread import Spread, added, normalised
from companion.cribbage import JACK, STANDARD, Card

SUIT_SHARE = 1 / 4  # the chance that an unseen jack is of the starter's suit
FLUSH_SHARE = 0.04  # the chance that the other throw is of a suit of which three cards are in sight
MOST_POINTS = 40  # five fives, which the sums do not trouble to rule out, would make this


class Cut(NamedTuple):
    """A starter's rank, whether it gives our throw nobs, and whether it leaves the crib a chance of a flush."""

    rank: int
    nobs: bool
    flush: bool


def likely_throws(unseen: Sequence[Card], *, dealer: bool) -> list[tuple[Ranks, float]]:
    """Each throw that a player can have made from these cards, with its weight."""
    chances = throw_chances(dealer=dealer)
    return [(ranks, ways * chances[ranks]) for ranks, ways in draws(STANDARD.thrown, by_rank(unseen))]


class Crib:
    """What a crib makes of our throw and one of `theirs`."""

    def __init__(self, throw: Sequence[Card], theirs: Sequence[tuple[Ranks, float]]) -> None:
        ours = ranks_of(throw)
        self._suited = [card for card in throw if card.suit]
        self._points = [with_each_starter(tuple(sorted(ours + ranks))) for ranks, _ in theirs]
        self._weights = [weight for _, weight in theirs]
        jacks = sum(weight * ranks.count(JACK) for ranks, weight in theirs) / sum(self._weights)
        self._their_nobs = jacks * SUIT_SHARE

    def kind_of(self, starter: Card) -> Cut:
        """All that matters of a starter."""
        matching = [card for card in self._suited if card.suit == starter.suit]
        return Cut(starter.rank, any(card.rank == JACK for card in matching), len(matching) == STANDARD.thrown)

    def spread(self, cut: Cut) -> Spread:
        weights, rank = [0.0] * (MOST_POINTS + 1), cut.rank
        for points, weight in zip(self._points, self._weights, strict=True):
            weights[points[rank]] += weight
        nobs = 1 if cut.nobs else 0 if rank == JACK else self._their_nobs
        spread = added((1 - nobs, nobs), normalised(weights))
        return added((1 - FLUSH_SHARE, 0, 0, 0, 0, FLUSH_SHARE), spread) if cut.flush else spread
