"""Looking ahead: our best card at every turn, against the habits of an opponent whose hand we cannot see.

All the cases of a belief go down the tree together, and part only where the opponent would lay different cards. So
each of our later choices is made on what we would know by then, and no more. Values are sums over the cases.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from math import prod
from typing import Protocol

from companion.coach.hands import RANKS, Ranks, draws
from companion.coach.pegging.belief import Belief
from companion.coach.pegging.habit_table import LEFT_OVER
from companion.coach.pegging.habits import preferences
from companion.coach.pegging.tails import FOR_THE_TOTAL, VALUES, Tail, tail_of
from companion.cribbage import LIMIT, Position

Pegged = tuple[int, int]  # by us, and by them
Outcomes = dict[Pegged, float]  # each with its chance
Option = tuple[int, int, Ranks]  # a rank of ours that fits, the total that it makes, and the hand that it leaves
Rival = tuple[int, list[int], int]  # the cases still possible, what they hold, and how many cards they have left

OUT_OF_REACH = 99
# With no more cards than this to play, the search goes to the last. With more, it stops at the end of the count.
FEW_CARDS = 6


class Stakes(Protocol):
    """What the play is for. It stops as soon as either player has pegged what they need."""

    needs: Pegged

    def worth(self, ours: int, theirs: int, their_hand: Ranks | None = None) -> float:
        """The value of ending the play with so many more points each. `their_hand` is what they held at the outset."""


class ForPoints:
    needs = (OUT_OF_REACH, OUT_OF_REACH)

    def worth(self, ours: int, theirs: int, their_hand: Ranks | None = None) -> float:
        return ours - theirs


class Search:
    """In its steps, `ours` and `theirs` are the points pegged since the outset."""

    def __init__(self, belief: Belief, hand: Ranks, stakes: Stakes) -> None:
        self.belief, self.hand, self.stakes = belief, hand, stakes
        self.size = len(belief.hands)
        self.rival: Rival = ((1 << self.size) - 1, belief.holds, len(belief.hands[0]))
        self.our_need, self.their_need = stakes.needs
        self.to_the_last = len(hand) + len(belief.hands[0]) <= FEW_CARDS
        self._estimates: dict[tuple[Ranks, int, int, int, bool], float] = {}

    def worth_of(self, rank: int, position: Position) -> float:
        """The mean value of laying this rank now."""
        options = [option for option in _options(self.hand, position.total) if option[0] == rank]
        return self.our_turn(options, tail_of(position.ranks), self.rival, 0, 0) / self.size

    def our_turn(self, options: list[Option], tail: Tail, rival: Rival, ours: int, theirs: int) -> float:
        best = None
        for rank, total, hand in options:
            pegged = ours + tail.points[rank] + FOR_THE_TOTAL[total]
            if total == LIMIT or pegged >= self.our_need:
                value = self.count_ends(hand, rival, pegged, theirs, False)
            else:
                value = self.their_turn(total, tail[rank], hand, rival, pegged, theirs, True)
            if best is None or value > best:
                best = value
        return best or 0

    def their_turn(
        self, total: int, tail: Tail, hand: Ranks, rival: Rival, ours: int, theirs: int, we_laid: bool
    ) -> float:
        cases, holds, left = rival
        value = 0.0
        for rank, points, after in preferences(total, tail.last, tail.points) if left else ():
            if not (laying := cases & holds[rank]):
                continue
            rest = holds.copy()
            rest[rank] >>= self.size
            those, pegged = (laying, rest, left - 1), theirs + points
            if after == LIMIT or pegged >= self.their_need:
                value += self.count_ends(hand, those, ours, pegged, True)
            elif options := _options(hand, after):
                value += self.our_turn(options, tail[rank], those, ours, pegged)
            elif left > 1:
                value += self.their_turn(after, tail[rank], hand, those, ours, pegged, False)
            else:
                value += self.count_ends(hand, those, ours, pegged + 1, True)
            if not (cases := cases ^ laying):
                return value
        # The cases that remain say go. If we cannot play either, the last to have laid takes 1 and the other leads.
        those = (cases, holds, left)
        if options := _options(hand, total):
            return value + self.our_turn(options, tail, those, ours, theirs)
        return value + self.count_ends(hand, those, ours + we_laid, theirs + (not we_laid), not we_laid)

    def count_ends(self, hand: Ranks, rival: Rival, ours: int, theirs: int, we_lead: bool) -> float:
        cases, _, left = rival
        if not (hand or left) or ours >= self.our_need or theirs >= self.their_need:
            return self.play_ends(cases, ours, theirs)
        if not self.to_the_last:
            return self.estimate(cases, hand, left, ours, theirs, we_lead)
        return self.new_count(hand, rival, ours, theirs, we_lead)

    def new_count(self, hand: Ranks, rival: Rival, ours: int, theirs: int, we_lead: bool) -> float:
        if we_lead and hand:
            return self.our_turn(_options(hand, 0), tail_of(()), rival, ours, theirs)
        return self.their_turn(0, tail_of(()), hand, rival, ours, theirs, False)

    def play_ends(self, cases: int, ours: int, theirs: int) -> float:
        """Once every card is laid, the cases that are still together are all one hand."""
        their_hand = self.belief.hands[cases.bit_length() - 1] if self.to_the_last else None
        return cases.bit_count() * self.stakes.worth(ours, theirs, their_hand)

    def estimate(self, cases: int, hand: Ranks, left: int, ours: int, theirs: int, we_lead: bool) -> float:
        key = (hand, left, ours, theirs, we_lead)
        if (value := self._estimates.get(key)) is None:
            outcomes, worth = _later_counts(hand, left, we_lead), self.stakes.worth
            value = sum([chance * worth(ours + us, theirs + them) for (us, them), chance in outcomes.items()])
            self._estimates[key] = value
        return cases.bit_count() * value


class Tally(Search):
    """Follows the best play that a search finds, and notes in `outcomes` how it ends."""

    def __init__(self, belief: Belief, hand: Ranks, stakes: Stakes) -> None:
        super().__init__(belief, hand, stakes)
        self._search = Search(belief, hand, stakes)
        self.outcomes: Outcomes = defaultdict(float)

    def our_turn(self, options: list[Option], tail: Tail, rival: Rival, ours: int, theirs: int) -> float:
        if len(options) > 1:
            options = [max(options, key=lambda option: self._search.our_turn([option], tail, rival, ours, theirs))]
        return super().our_turn(options, tail, rival, ours, theirs)

    def play_ends(self, cases: int, ours: int, theirs: int) -> float:
        self.outcomes[ours, theirs] += cases.bit_count() / self.size
        return 0

    def estimate(self, cases: int, hand: Ranks, left: int, ours: int, theirs: int, we_lead: bool) -> float:
        share = cases.bit_count() / self.size
        for (us, them), chance in _later_counts(hand, left, we_lead).items():
            self.outcomes[ours + us, theirs + them] += share * chance
        return 0


@cache
def _later_counts(hand: Ranks, left: int, we_lead: bool) -> Outcomes:
    """How the play ends from a new count, against the cards that players usually have left by then."""
    tally = Tally(_left_over(left), hand, ForPoints())
    tally.new_count(hand, tally.rival, 0, 0, we_lead)
    return tally.outcomes


@cache
def _left_over(size: int) -> Belief:
    hands = draws(size, [0, *(4 for _ in RANKS)])
    return Belief.of([(hand, ways * prod(LEFT_OVER[rank] for rank in hand)) for hand, ways in hands])


@cache
def _options(hand: Ranks, total: int) -> list[Option]:
    """The highest first, and each rank once."""
    left_by = {rank: hand[:place] + hand[place + 1 :] for place, rank in enumerate(hand)}
    return [(rank, total + VALUES[rank], left_by[rank]) for rank in reversed(left_by) if total + VALUES[rank] <= LIMIT]
