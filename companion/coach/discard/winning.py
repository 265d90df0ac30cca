"""A throw's whole worth: its hand, its crib and its pegging, in points or as a chance of winning."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from companion.coach.discard.keeps import pegging_with, pegging_worth
from companion.coach.discard.throws import ThrowOption, ThrowOptionJson, points_with, rank_throws
from companion.coach.hands import Crib, Ranks, likely_throws, ranks_of
from companion.coach.odds import DEALERS_HAND, PONES_HAND, Outlook
from companion.coach.spread import added, mixed, plus, spread_of
from companion.coach.view import SeatView
from companion.cribbage import JACK, STANDARD, Card, heels

HEELS = heels(Card(JACK, "S")).points
FAR = 40  # points from the end, for both players
WELL_BEHIND = 1.0  # points


class WeighedThrowJson(ThrowOptionJson):
    pegging: float
    win: float | None


class WeighedThrow(NamedTuple):
    """`pegging` is how much better the kept cards peg than most. `win` is None if the scores are not known."""

    option: ThrowOption
    pegging: float
    win: float | None

    @property
    def points(self) -> float:
        return self.option.total + self.pegging

    def to_json(self) -> WeighedThrowJson:
        return {**self.option.to_json(), "pegging": self.pegging, "win": self.win}


def weigh_throws(view: SeatView) -> list[WeighedThrow]:
    """Every throw from the six cards of a view, best first: by the chance of winning if it has needs, then by points.

    Raises `CardError` unless they are six different cards.
    """
    return _by_chance(view, _by_points(view))


def best_throw(view: SeatView) -> tuple[Card, ...]:
    """The first of `weigh_throws`, sooner: far from the end, it passes over throws that are well behind on points."""
    throws = _by_points(view)
    if view.needs and min(view.needs) > FAR:
        throws = [each for each in throws if each.points > throws[0].points - WELL_BEHIND]
    return (_by_chance(view, throws) if len(throws) > 1 else throws)[0].option.throw


def _by_points(view: SeatView) -> list[WeighedThrow]:
    options = rank_throws(view.cards, own_crib=view.dealer, players=STANDARD.seats)
    throws = [WeighedThrow(each, pegging_worth(ranks_of(each.keep), dealer=view.dealer), None) for each in options]
    return sorted(throws, key=lambda each: -each.points)


def _by_chance(view: SeatView, throws: list[WeighedThrow]) -> list[WeighedThrow]:
    """Throws of equal chance stay in their order."""
    if not view.needs:
        return throws
    unseen = view.unseen
    theirs = likely_throws(unseen, dealer=not view.dealer)
    throws = [each._replace(win=_chance(view, each.option, unseen, theirs)) for each in throws]
    return sorted(throws, key=lambda each: -(each.win or 0))


def _chance(view: SeatView, option: ThrowOption, unseen: Sequence[Card], theirs: list[tuple[Ranks, float]]) -> float:
    """Heels, the play, pone's hand, and then the dealer's hand and crib: whoever is out first has won."""
    assert view.needs
    crib = Crib(option.throw, theirs)
    spread = cache(crib.spread)
    cuts = Counter(zip(points_with(option.keep, unseen), map(crib.kind_of, unseen), strict=True)).items()
    if view.dealer:
        outlook = Outlook(PONES_HAND, mixed((plus(spread(cut), hand), ways) for (hand, cut), ways in cuts))
    else:
        dealers_shows = added(DEALERS_HAND, mixed((spread(cut), ways) for (_, cut), ways in cuts))
        outlook = Outlook(spread_of((hand, ways) for (hand, _), ways in cuts), dealers_shows)
    dealer_needs, pone_needs = view.needs if view.dealer else view.needs[::-1]
    pegging = pegging_with(ranks_of(option.keep), dealer=view.dealer)
    jacks = sum(card.rank == JACK for card in unseen) / len(unseen)
    with_heels = outlook.in_play(dealer_needs - HEELS, pone_needs, pegging) if dealer_needs > HEELS else 1
    dealers = jacks * with_heels + (1 - jacks) * outlook.in_play(dealer_needs, pone_needs, pegging)
    return round(min(1, max(0, dealers if view.dealer else 1 - dealers)), 5)
