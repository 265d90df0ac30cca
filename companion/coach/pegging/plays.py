"""Ranking the cards of the play."""

from typing import NamedTuple

from companion.coach.hands import ranks_of
from companion.coach.pegging.belief import CASES, Belief, likely_holdings
from companion.coach.pegging.habits import preferences
from companion.coach.pegging.search import ForPoints, Outcomes, Search, Stakes, Tally
from companion.coach.pegging.stakes import ToWin
from companion.coach.pegging.tails import tail_of
from companion.coach.view import SeatView
from companion.cribbage import Card


class PlayOption(NamedTuple):
    """`worth` is the chance of winning or, where the view has no needs, what we will peg less what they will."""

    card: Card
    worth: float


def rank_plays(view: SeatView) -> list[PlayOption]:
    """Each card that fits, best first, on our turn. Between equals the higher is laid, as the lower may fit later."""
    position, belief = view.position, Belief.of(likely_holdings(view))
    search = Search(belief, ranks_of(view.held), _stakes(view, belief))
    fitting = position.legal(view.held)
    worths = {rank: search.worth_of(rank, position) for rank in {card.rank for card in fitting}}
    options = [PlayOption(card, worths[card.rank]) for card in sorted(fitting, reverse=True)]
    return sorted(options, key=lambda option: -round(option.worth, 10))


def forecast(view: SeatView, card: Card | None = None, cases: int = CASES) -> Outcomes:
    """What each player will peg, if we lay this card and play our best after it. With no card, from pone's lead."""
    belief = Belief.of(likely_holdings(view), cases)
    tally = Tally(belief, ranks_of(view.held), _stakes(view, belief))
    if card:
        tally.worth_of(card.rank, view.position)
    else:
        tally.new_count(tally.hand, tally.rival, 0, 0, not view.dealer)
    return tally.outcomes


def by_habit(view: SeatView) -> Card:
    """The card that the coach would expect of an opponent: the most appealing, with no look ahead."""
    position, held = view.position, {card.rank: card for card in view.held}
    tail = tail_of(position.ranks)
    return next(held[rank] for rank, _, _ in preferences(position.total, tail.last, tail.points) if rank in held)


def _stakes(view: SeatView, belief: Belief) -> Stakes:
    return ToWin(view, belief.hands) if view.needs and view.starter else ForPoints()
