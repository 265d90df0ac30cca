"""The coach of the first release, f82b452, as a player: the baseline of every match. Its choices must never change.

It throws by hand and crib, as `fifteen-two discard` still does. It lays the card that scores most, less the mean of the
best reply from any unseen cards, plus its hopes of the go. It never looks at the score.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import comb

from companion.coach import THEY, WE, SeatView
from companion.coach.discard import rank_throws
from companion.cribbage import LIMIT, Card, Position


class ReleasedCoach:
    def throw(self, view: SeatView) -> tuple[Card, ...]:
        return rank_throws(sorted(view.cards), own_crib=view.dealer)[0].throw

    def play(self, view: SeatView) -> Card:
        position, hand, unseen = view.position, view.held, view.unseen
        holding = 0 if THEY in position.said_go else position.held[THEY]
        race = _race_for_the_go(unseen)

        def worth(card: Card) -> float:
            laid, kept = position.with_card(WE, card), [other for other in hand if other != card]
            replies = list(_replies(laid, unseen, holding))
            after = (1 - sum(chance for _, _, chance in replies)) * _playing_on_alone(laid, kept)
            for reply, _, chance in replies if position.ranks else ():
                if (count := laid.total + reply.value) < LIMIT:
                    after += chance * race(count, tuple(each.value for each in kept), holding - 1)
            return laid.points - sum(chance * points for _, points, chance in replies) + after

        return max(position.legal(hand), key=lambda card: (round(worth(card), 9), card.rank))


def _none_among(wanted: int, unseen: int, holding: int) -> float:
    return comb(unseen - wanted, holding) / comb(unseen, holding)


def _best_is_among(wanted: int, better: int, unseen: int, holding: int) -> float:
    return _none_among(better, unseen, holding) - _none_among(better + wanted, unseen, holding)


def _replies(position: Position, unseen: Sequence[Card], holding: int) -> Iterator[tuple[Card, int, float]]:
    """A card of each rank that fits, its points, and the chance that it is the best one held."""
    fitting = position.legal(unseen) if holding else []
    alike = Counter(card.rank for card in fitting)
    points = {card: position.with_card(THEY, card).points for card in {card.rank: card for card in fitting}.values()}
    better = 0
    for card in sorted(points, key=lambda card: (-points[card], -card.rank)):
        yield card, points[card], _best_is_among(alike[card.rank], better, len(unseen), holding)
        better += alike[card.rank]


def _race_for_the_go(unseen: Sequence[Card]) -> Callable[[int, tuple[int, ...], int], float]:
    values = Counter(card.value for card in unseen)

    @cache
    def on_our_turn(count: int, ours: tuple[int, ...], holding: int) -> float:
        outcomes = [
            2 if count + value == LIMIT else on_their_turn(count + value, ours[:place] + ours[place + 1 :], holding)
            for place, value in enumerate(ours)
            if count + value <= LIMIT
        ]
        return max(outcomes, default=-1)

    def on_their_turn(count: int, ours: tuple[int, ...], holding: int) -> float:
        mean, better = 0.0, 0
        for value in range(min(10, LIMIT - count), 0, -1) if holding else ():
            chance = _best_is_among(values[value], better, len(unseen), holding)
            mean += chance * (-2 if count + value == LIMIT else on_our_turn(count + value, ours, holding - 1))
            better += values[value]
        return mean + _none_among(better, len(unseen), holding) * max(1, on_our_turn(count, ours, 0))

    return on_our_turn


def _playing_on_alone(position: Position, kept: Sequence[Card]) -> int:
    laid = {card: position.with_card(WE, card) for card in position.legal(kept)}
    ways = (
        after.points + _playing_on_alone(after, [each for each in kept if each != card]) for card, after in laid.items()
    )
    return max(ways, default=int(position.total < LIMIT))
