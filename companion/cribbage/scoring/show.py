"""Counting a hand or a crib with the starter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from companion.cribbage.cards import JACK, SUITS, Card, require_distinct
from companion.cribbage.errors import CardError
from companion.cribbage.scoring.score import Combination, Kind, Score
from companion.cribbage.variant import STANDARD, Variant

_RULES: dict[Kind, str] = {
    "fifteen": "Every different set of cards that adds up to 15 scores 2.",
    "pair": "Every two cards of the same rank score 2.",
    "run": "Three or more ranks in a row score 1 a card, once for each way to make the longest run.",
}
_SIZES = {3: "three", 4: "four"}
_HAND_FLUSH = {
    size: f"{name.capitalize()} cards of one suit in the hand score {size}, and {size + 1} if the starter matches."
    for size, name in _SIZES.items()
}
_CRIB_FLUSH = "A crib scores 5 for a flush only when the starter is of the same suit too."
_NOBS = "Holding the jack of the starter's suit scores 1."


@dataclass(frozen=True, slots=True)
class Suits:
    """All that matters of the suits of a hand that is known by its ranks: the length of its flush, and nobs."""

    flush: int = 0
    nobs: bool = False


def possible_suits(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> list[Suits]:
    """What the suits could add to these ranks, the least first."""
    ranks = [card.rank for card in hand]
    jacks = 0 if starter.rank == JACK else ranks.count(JACK)
    may_be_flush = len(set(ranks)) == len(ranks)
    could_be = [
        (Suits(), jacks < len(SUITS)),
        (Suits(nobs=True), jacks > 0),
        (Suits(len(ranks)), may_be_flush and not crib),
        (Suits(len(ranks) + 1, nobs=jacks > 0), may_be_flush and starter.rank not in ranks),
    ]
    return [suits for suits, is_possible in could_be if is_possible]


def suits_in_doubt(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> dict[int, set[Kind]]:
    """Each total above `count_hand`'s that the missing suits of these cards could give, and by what: flush or nobs."""
    known = {found.kind: found.points for found in _suit_combinations(hand, starter, crib)}
    choices = [[card] if card.suit else [Card(card.rank, suit) for suit in SUITS] for card in (*hand, starter)]
    totals: dict[int, set[Kind]] = {}
    for *suited, turned in product(*choices):
        if turned not in suited and len(set(suited)) == len(suited):
            found = _suit_combinations(suited, turned, crib)
            if gains := {each.kind for each in found if each.points > known.get(each.kind, 0)}:
                totals.setdefault(hand_points(suited, turned, crib=crib), set()).update(gains)
    return totals


def count_hand(
    hand: Sequence[Card], starter: Card, *, crib: bool = False, variant: Variant = STANDARD, suits: Suits | None = None
) -> Score:
    """Count a hand with the starter: fifteens, pairs, runs, flush and nobs, in that order.

    Cards that are known by rank alone make no flush or nobs, unless `suits` tells of one.
    Raises `CardError` unless there are four cards, or as many as the `variant` has, and a starter, all different.
    """
    if len(hand) != (size := variant.show_size(crib=crib)):
        part = "crib" if crib else "hand"
        raise CardError(f"A {part} is {_SIZES[size]} cards and the starter, not {len(hand)} and the starter.")
    require_distinct([*hand, starter])
    cards = sorted([*hand, starter])
    by_rank = [
        Combination(kind, tuple(cards[place] for place in places), points, _RULES[kind])
        for kind, places, points in _rank_combinations(tuple(card.rank for card in cards))
    ]
    return Score((*by_rank, *_suit_combinations(hand, starter, crib, suits)))


def hand_points(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> int:
    """The points of `count_hand` alone, several times faster. The cards are not checked."""
    ranks = tuple(sorted([starter.rank, *(card.rank for card in hand)]))
    return rank_points(ranks) + sum(found.points for found in _suit_combinations(hand, starter, crib))


@cache
def rank_points(ranks: tuple[int, ...]) -> int:
    """What fifteens, pairs and runs give for these ranks, which must be in rising order."""
    return sum(points for _, _, points in _rank_combinations(ranks))


@cache
def _rank_combinations(ranks: tuple[int, ...]) -> tuple[tuple[Kind, tuple[int, ...], int], ...]:
    """Kind, places in `ranks` and points of all that ignores suits. Five cards have only 6,175 sets of ranks."""
    subsets = [places for size in range(2, len(ranks) + 1) for places in combinations(range(len(ranks)), size)]
    found: list[tuple[Kind, tuple[int, ...], int]] = []
    found += [("fifteen", places, 2) for places in subsets if sum(min(ranks[place], 10) for place in places) == 15]
    found += [("pair", places, 2) for places in subsets if len(places) == 2 and ranks[places[0]] == ranks[places[1]]]
    runs = [places for places in subsets if is_run([ranks[place] for place in places])]
    found += [("run", places, len(places)) for places in runs if len(places) == len(runs[-1])]
    return tuple(found)


def is_run(ranks: Sequence[int]) -> bool:
    """Whether these are three or more ranks in a row, in any order."""
    return len(ranks) >= 3 and max(ranks) - min(ranks) + 1 == len(ranks) == len(set(ranks))


def _suit_combinations(
    hand: Sequence[Card], starter: Card, crib: bool, told: Suits | None = None
) -> Iterator[Combination]:
    if told is None:
        is_flush = bool(hand[0].suit) and len({card.suit for card in hand}) == 1
        with_starter = starter.suit == hand[0].suit
        nobs = [card for card in hand if card.rank == JACK and card.suit and card.suit == starter.suit]
    else:
        # The starter may have been corrected since, to a rank that rules out what was told.
        is_flush = told.flush > 0
        with_starter = told.flush > len(hand) and all(card.rank != starter.rank for card in hand)
        nobs = [card for card in hand if card.rank == JACK != starter.rank and told.nobs]
    if is_flush and with_starter:
        yield Combination("flush", (*hand, starter), len(hand) + 1, _CRIB_FLUSH if crib else _HAND_FLUSH[len(hand)])
    elif is_flush and not crib:
        yield Combination("flush", tuple(hand), len(hand), _HAND_FLUSH[len(hand)])
    if nobs:
        yield Combination("nobs", (nobs[0],), 1, _NOBS)


def heels(starter: Card) -> Score:
    """What the dealer takes when this starter is turned."""
    if starter.rank != JACK:
        return Score()
    return Score((Combination("heels", (starter,), 2, "A jack turned as the starter gives the dealer 2."),))
