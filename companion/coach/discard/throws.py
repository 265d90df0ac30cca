"""Ranking the throws to the crib."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypedDict

from companion.coach.discard.crib_tables import CRIB_TABLES
from companion.coach.hands import letters_of, ranks_of, with_each_starter
from companion.coach.view import unseen_beside
from companion.coach.words import rank_label
from companion.cribbage import JACK, Card, CardError, Variant, codes, hand_points, parse_hand, require_distinct

BEST_CUTS = 3


class StartersJson(TypedDict):
    points: int
    starters: list[str]
    words: str


class ThrowOptionJson(TypedDict):
    throw: list[str]
    keep: list[str]
    hand: float
    crib: float
    total: float
    range: list[int]
    best_cuts: list[StartersJson]


@dataclass(frozen=True, slots=True)
class Starters:
    """The starters that bring a hand to `points`."""

    points: int
    starters: tuple[Card, ...]
    words: str


@dataclass(frozen=True, slots=True)
class ThrowOption:
    """One throw. `hand` and `crib` are means; `total` is the hand plus one's own crib, or less another's."""

    throw: tuple[Card, ...]
    keep: tuple[Card, ...]
    hand: float
    crib: float
    total: float
    lowest: int
    best_cuts: tuple[Starters, ...]

    @property
    def highest(self) -> int:
        return self.best_cuts[0].points

    def to_json(self) -> ThrowOptionJson:
        return {
            "throw": codes(self.throw),
            "keep": codes(self.keep),
            "hand": self.hand,
            "crib": self.crib,
            "total": self.total,
            "range": [self.lowest, self.highest],
            "best_cuts": [
                {"points": cut.points, "starters": codes(cut.starters), "words": cut.words} for cut in self.best_cuts
            ],
        }


def rank_throws(cards: Sequence[Card], *, own_crib: bool, players: int | None = None) -> list[ThrowOption]:
    """Every throw by hand and crib alone, best first. Six cards mean two players, and five mean three, unless told.

    A card whose suit is not known makes no flush or nobs.
    Raises `CardError` for a repeated card, or a number of cards that is not dealt to so many players.
    """
    players = table_size(len(cards), players)
    require_distinct(cards)
    unseen = sorted(unseen_beside(cards))
    if not any(card.suit for card in cards):
        unseen = [Card.of_rank(card.rank) for card in unseen]
    options: dict[tuple[Card, ...], ThrowOption] = {}  # Without suits, two throws may be the same.
    for places in combinations(range(len(cards)), Variant(players).thrown):
        throw = tuple(cards[place] for place in places)
        keep = tuple(card for place, card in enumerate(cards) if place not in places)
        starters: dict[int, list[Card]] = {}
        for starter, points in zip(unseen, points_with(keep, unseen), strict=True):
            starters.setdefault(points, []).append(starter)
        hand = sum(points * len(giving) for points, giving in starters.items()) / len(unseen)
        crib = crib_mean(throw, unseen, own_crib=own_crib, players=players)
        best = sorted(starters, reverse=True)[:BEST_CUTS]
        cuts = tuple(Starters(points, tuple(starters[points]), _in_short(starters[points], unseen)) for points in best)
        total = hand + crib if own_crib else hand - crib
        options.setdefault(tuple(sorted(throw)), ThrowOption(throw, keep, hand, crib, total, min(starters), cuts))
    return sorted(options.values(), key=lambda option: (-option.total, sorted(option.throw)))


def dealt_in(text: str | Sequence[str]) -> tuple[Card, ...]:
    """Typed cards, with suits or without. Raises `CardError`."""
    typed = parse_hand(text)
    if typed.starter is not None:
        raise CardError("The throw comes before the cut, so leave out the starter.")
    return typed.cards


def suits_left_out(cards: Sequence[Card]) -> str | None:
    """What to say of a ranking of these cards, if some have no suit."""
    return (
        None
        if all(card.suit for card in cards)
        else "A card with no suit makes no flush or nobs here. Add the suits to count them."
    )


def points_with(keep: Sequence[Card], starters: Sequence[Card]) -> list[int]:
    """`hand_points` with each starter. Most hands have no jack and no flush, and so need only their ranks."""
    if any(card.rank == JACK for card in keep) or len({card.suit for card in keep}) == 1:
        return [hand_points(keep, starter) for starter in starters]
    by_rank = with_each_starter(ranks_of(keep))
    return [by_rank[starter.rank] for starter in starters]


def crib_mean(throw: Sequence[Card], unseen: Sequence[Card], *, own_crib: bool, players: int) -> float:
    """The mean of a crib that holds `throw`, when the others throw well and the starter is one of `unseen`."""
    own, other, own_flush, other_flush = CRIB_TABLES[players][letters_of(ranks_of(throw))]
    mean = own if own_crib else other
    if throw[0].suit and len({card.suit for card in throw}) == 1:
        mean += own_flush if own_crib else other_flush
    jack_suits = {card.suit for card in throw if card.rank == JACK and card.suit}
    if jack_suits:
        mean += sum(card.suit in jack_suits for card in unseen) / len(unseen)
    return round(mean, 3)


def table_size(dealt: int, players: int | None) -> int:
    """How many play, given the cards dealt to each. Raises `CardError` if they cannot be."""
    if players is None:
        players = next((seats for seats in (2, 3) if Variant(seats).dealt == dealt), None)
        if players is None:
            raise CardError(f"A throw is chosen from six cards, or five with three or four players, not {dealt}.")
    if dealt != Variant(players).dealt:
        raise CardError(f"With {players} players each is dealt {Variant(players).dealt} cards, not {dealt}.")
    return players


def _in_short(starters: Sequence[Card], unseen: Sequence[Card]) -> str:
    """Name some starters, with a bare rank where every unseen card of that rank is among them."""
    partial = {card.rank for card in set(unseen).difference(starters)}
    return " ".join(dict.fromkeys(card.label if card.rank in partial else rank_label(card.rank) for card in starters))
