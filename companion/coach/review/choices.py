"""Judging one throw or card, by what its player could know."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.coach.discard import WeighedThrow, rank_throws, weigh_throws
from companion.coach.pegging import rank_plays
from companion.coach.view import SeatView
from companion.cribbage import STANDARD, Card

Cards = tuple[Card, ...]

# Smaller differences are within what the tables and the model of the opponent can tell apart.
CHANCE_MARGIN = 0.005
POINTS_MARGIN = 0.2
REMEMBERED = 512  # judgements: those of several games


@dataclass(frozen=True, slots=True)
class Choice:
    """`worths` has all that could have been thrown or laid, best first: as chances if the view has needs, or points."""

    view: SeatView
    made: Cards
    worths: tuple[tuple[Cards, float], ...]

    @property
    def best(self) -> Cards:
        return self.worths[0][0]

    @property
    def cost(self) -> float:
        return self._behind(dict(self.worths)[self.made])

    @property
    def is_sound(self) -> bool:
        return self.cost < self._margin

    @property
    def mattered(self) -> bool:
        """Whether it was possible to go wrong."""
        return self._behind(self.worths[-1][1]) >= self._margin

    @property
    def _margin(self) -> float:
        return CHANCE_MARGIN if self.view.needs else POINTS_MARGIN

    def _behind(self, worth: float) -> float:
        return max(0, self.worths[0][1] - worth)


@dataclass(frozen=True, slots=True)
class ThrowChoice(Choice):
    throws: tuple[WeighedThrow, ...]

    def weighed(self, throw: Cards) -> WeighedThrow:
        return next(each for each in self.throws if each.option.throw == throw)


def judge_throw(view: SeatView, thrown: Sequence[Card], players: int = STANDARD.seats) -> ThrowChoice:
    throws = throws_from(view, players)
    worths = tuple((each.option.throw, each.points if each.win is None else each.win) for each in throws)
    return ThrowChoice(view, tuple(card for card in view.cards if card in thrown), worths, throws)


@lru_cache(REMEMBERED)
def judge_card(view: SeatView, card: Card) -> Choice | None:
    """None if the card was forced: nothing of another rank would have fitted."""
    if len({each.rank for each in view.position.legal(view.held)}) < 2:
        return None
    return Choice(view, (card,), tuple(((option.card,), option.worth) for option in rank_plays(view)))


@lru_cache(REMEMBERED)
def throws_from(view: SeatView, players: int) -> tuple[WeighedThrow, ...]:
    """Best first. With more than two players, by hand and crib alone."""
    if players == STANDARD.seats:
        return tuple(weigh_throws(view))
    return tuple(WeighedThrow(each, 0, None) for each in rank_throws(view.cards, own_crib=view.dealer, players=players))
