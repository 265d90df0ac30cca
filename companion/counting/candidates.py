"""What a card that the camera saw could be, and what a hand of such cards could make. The one rule of doubt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from companion.cribbage import BY_CODE, DECK, Card, hand_points
from vision import SeenCard

LIKELY_A_CARD = 0.75

Candidates = tuple[Card, ...]


def named_cards(seen: SeenCard) -> Candidates:
    """Every card that the reader named for it, likeliest first."""
    return tuple(BY_CODE[code] for code in (seen.card, *seen.alternatives))


def may_be_no_card(seen: SeenCard) -> bool:
    """Then the true card was not seen at all, and could be any."""
    return not seen.sure and (not seen.alternatives or (bool(seen.odds) and sum(seen.odds) < LIKELY_A_CARD))


def or_any_card(cards: Candidates) -> Candidates:
    return tuple(dict.fromkeys([*cards, *DECK]))


def could_be(seen: SeenCard) -> Candidates:
    """Every card that must be allowed for in a count, likeliest first."""
    return or_any_card(named_cards(seen)) if may_be_no_card(seen) else named_cards(seen)


def readings(candidates: Sequence[Sequence[Card]]) -> Iterator[tuple[Card, ...]]:
    """Every reading that one deck allows, those with the fewest second choices first.

    In this order, the first that scores differently departs from the likeliest only where it matters.
    """
    size = len(candidates)
    for departures in range(size + 1):
        for changed in combinations(range(size), departures):
            choices = [cards[1:] if position in changed else cards[:1] for position, cards in enumerate(candidates)]
            yield from (cards for cards in product(*choices) if len(set(cards)) == size)


@lru_cache(maxsize=256)
def rival_totals(hand: tuple[Candidates, ...], starter: Candidates, *, crib: bool) -> frozenset[int]:
    """One total if every reading agrees, and otherwise the first two that differ. None if a card is unknown."""
    totals: set[int] = set()
    for cards in readings([*hand, starter]):
        totals.add(hand_points(cards[:-1], cards[-1], crib=crib))
        if len(totals) > 1:
            break
    return frozenset(totals)
