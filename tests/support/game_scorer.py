"""Cribbage written a second time, from the rules alone, to check the product against. It imports none of it.

Cards are codes such as "5H". `deal_out` plays a random legal deal, and a `Board` keeps its score.
"""

from dataclasses import dataclass, field
from itertools import combinations

RANKS = "A23456789TJQK"
PACK = [rank + suit for rank in RANKS for suit in "SHDC"]


def rank(card):
    return RANKS.index(card[0]) + 1


def value(cards):
    return sum(min(rank(card), 10) for card in cards)


def in_a_row(cards):
    ranks = sorted(map(rank, cards))
    return ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def flush_of(hand, starter, crib):
    if len({card[1] for card in hand}) > 1:
        return 0
    return len(hand) + 1 if starter[1] == hand[0][1] else 0 if crib else len(hand)


def show_points(hand, starter, crib=False):
    groups = [group for size in range(2, 6) for group in combinations([*hand, starter], size)]
    runs = [len(group) for group in groups if len(group) > 2 and in_a_row(group)]
    return (
        2 * sum(value(group) == 15 for group in groups)
        + 2 * sum(len(group) == 2 and group[0][0] == group[1][0] for group in groups)
        + sum(length for length in runs if length == max(runs))
        + flush_of(hand, starter, crib)
        + (f"J{starter[1]}" in hand)
    )


def play_points(count):
    alike = max(size for size in range(1, len(count) + 1) if len({card[0] for card in count[-size:]}) == 1)
    run = max((size for size in range(3, len(count) + 1) if in_a_row(count[-size:])), default=0)
    return 2 * (value(count) in (15, 31)) + alike * (alike - 1) + run


@dataclass
class Moment:
    """`kind` is starter, card, pass (a spoken go), go, last, hand or crib. `seat` is due `points` for it."""

    kind: str
    seat: int
    points: int = 0
    cards: list = field(default_factory=list)


def deal_out(rng, seats, dealer, five_card=False):
    size = 3 if five_card else 4
    pack = rng.sample(PACK, seats * size + 5)
    hands = [pack[seat * size :][:size] for seat in range(seats)]
    crib, starter = pack[-5:-1], pack[-1]
    yield Moment("starter", dealer, 2 * (starter[0] == "J"), [starter])
    yield from _the_play([list(hand) for hand in hands], dealer, five_card)
    for seat in [(dealer + step) % seats for step in range(1, seats + 1)]:
        yield Moment("hand", seat, show_points(hands[seat], starter), hands[seat])
    yield Moment("crib", dealer, show_points(crib, starter, crib=True), crib)


def _the_play(held, last, one_count):
    while any(held):
        count, passed, seat = [], set(), last
        while value(count) < 31 and any(cards and each not in passed for each, cards in enumerate(held)):
            seat = (seat + 1) % len(held)
            if seat in passed or not held[seat]:
                continue
            card = next((card for card in held[seat] if value([*count, card]) <= 31), None)
            if card is None:
                passed.add(seat)
                yield Moment("pass", seat)
                continue
            held[seat].remove(card)
            count, last = [*count, card], seat
            yield Moment("card", seat, play_points(count), [card])
        if value(count) < 31:
            yield Moment("go" if any(held) else "last", last, 1)
        if one_count:
            return


class Board:
    def __init__(self, seats, first_dealer, target=121, five_card=False, captain=None, stinkhole=False, **_):
        if captain is None:
            self.teams = [[0, 2], [1, 3]] if seats == 4 else [[seat] for seat in range(seats)]
        else:
            self.teams = sorted([[captain], [seat for seat in range(3) if seat != captain]])
        self.targets = [61 if team == [captain] else target for team in self.teams]
        self.scores = [0] * len(self.teams)
        self.stinkhole = stinkhole
        if five_card:
            self.scores[1 - first_dealer] = 3

    @property
    def is_over(self):
        return any(score == target for score, target in zip(self.scores, self.targets, strict=True))

    def side(self, seat):
        return next(side for side, team in enumerate(self.teams) if seat in team)

    def needs(self, seat):
        return self.targets[self.side(seat)] - self.scores[self.side(seat)]

    def peg(self, seat, points, kind=""):
        is_stuck = self.stinkhole and self.needs(seat) == 1 and kind in ("starter", "go", "last")
        if not (self.is_over or is_stuck):
            self.scores[self.side(seat)] += min(points, self.needs(seat))
