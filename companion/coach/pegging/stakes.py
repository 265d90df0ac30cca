"""Playing to win: what any pegging is worth, given the scores, our hand, the crib and what the opponent may show."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from companion.coach.hands import SUIT_SHARE, Crib, Ranks, likely_throws, with_each_starter
from companion.coach.odds import CRIB, Outlook
from companion.coach.spread import NOTHING, plus
from companion.coach.view import SeatView
from companion.cribbage import JACK, hand_points

Shows = tuple[tuple[int, float], ...]  # points, each with its chance

# What a point is worth for its own sake. It settles choices that the chances cannot, as in a game as good as over.
A_POINT = 1e-6
SAMPLED = 256  # so many of the opponent's hands give the spread of their show


class ToWin:
    """The `Stakes` of a view that has needs and a starter. The opponent holds one of the equally likely `hands`."""

    def __init__(self, view: SeatView, hands: Sequence[Ranks]) -> None:
        assert view.needs
        assert view.starter
        self.needs, self._dealer, self._starter = view.needs, view.dealer, view.starter
        self._laid = [card for _, card in view.their_moves() if card]
        hand, crib = hand_points(view.cards, view.starter), CRIB
        if view.thrown:
            likely = Crib(view.thrown, likely_throws(view.unseen, dealer=not view.dealer))
            crib = likely.spread(likely.kind_of(view.starter))
        self._outlook = Outlook(NOTHING, plus(crib, hand)) if view.dealer else Outlook(plus(NOTHING, hand), crib)
        self._nobs_is_out = any((card.rank, card.suit) == (JACK, view.starter.suit) for card in view.unseen)
        self._shows = cache(self._shows_of)
        self._sample = hands[:: max(1, len(hands) // SAMPLED)]
        self._worth = cache(self._worth_against)

    def worth(self, ours: int, theirs: int, their_hand: Ranks | None = None) -> float:
        return self._worth(ours, theirs, self._shows(their_hand))

    def _worth_against(self, ours: int, theirs: int, shows: Shows) -> float:
        we_need, they_need = self.needs[0] - ours, self.needs[1] - theirs
        if we_need <= 0 or they_need <= 0:
            # Both are out only in an estimate, which keeps no order. To be out is better than to be sure of it later.
            lead = (we_need <= 0) - (they_need <= 0)
            return (1 + lead) / 2 + lead * 100 * A_POINT
        at_show = self._outlook.at_show
        if self._dealer:
            chance = sum([share * at_show(we_need, they_need - points) for points, share in shows])
        else:
            chance = 1 - sum([share * at_show(they_need - points, we_need) for points, share in shows])
        return chance + A_POINT * (ours - theirs)

    def _shows_of(self, hand: Ranks | None) -> Shows:
        """Without a flush, of which ranks tell nothing. For None, of any hand that they may hold."""
        if hand is None:
            shares: dict[int, float] = defaultdict(float)
            for points, share in (show for each in self._sample for show in self._shows(each)):
                shares[points] += share / len(self._sample)
            return tuple(shares.items())
        ranks = tuple(sorted([*hand, *(card.rank for card in self._laid)]))
        points = with_each_starter(ranks)[self._starter.rank]
        points += any(card.rank == JACK and card.suit == self._starter.suit for card in self._laid)
        nobs = SUIT_SHARE * hand.count(JACK) * self._nobs_is_out
        return ((points, 1 - nobs), (points + 1, nobs)) if nobs else ((points, 1),)
