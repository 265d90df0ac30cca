"""Counting five cards that may be in doubt: a score if every possible reading agrees, and otherwise one question."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal

from companion.cribbage import Card, CardError, Score, count_hand, hand_points

FULL_HAND = 5
MOST_CHOICES = 4
OPEN_DOUBT = 40  # a card with this many candidates could be anything, so only its likeliest is worth offering


@dataclass(frozen=True)
class HandQuestion:
    """Which of the `choices` is the starter, or which of them the card at `position` is."""

    kind: Literal["starter", "card"]
    text: str
    choices: tuple[Card, ...]
    position: int | None = None


@dataclass(frozen=True)
class HandCount:
    """The likeliest reading, with either its score or a question. An unknown `starter` cannot change a score."""

    cards: tuple[Card, ...]
    starter: int | None
    score: Score | None
    question: HandQuestion | None

    @property
    def split(self) -> tuple[tuple[Card, ...], Card]:
        """The four cards and the starter, taking the last for it where it is unknown."""
        return _split(self.cards, FULL_HAND - 1 if self.starter is None else self.starter)


def weigh(candidates: Sequence[Sequence[Card]], starter: int | None, crib: bool) -> HandCount:
    """Count five cards, each given as the cards that it could be, likeliest first.

    `starter` is the starter's position, or None if it could be any of them.
    """
    readings = _readings(candidates, range(FULL_HAND - 1, -1, -1) if starter is None else [starter])
    likeliest, assumed_starter = next(readings, ((), 0))
    if not likeliest:
        raise CardError("Those cannot be five different cards.")
    points = hand_points(*_split(likeliest, assumed_starter), crib=crib)
    for cards, position in readings:
        if hand_points(*_split(cards, position), crib=crib) != points:
            return HandCount(likeliest, starter, None, _question(candidates, likeliest, cards, starter))
    return HandCount(likeliest, starter, count_hand(*_split(likeliest, assumed_starter), crib=crib), None)


def _split(cards: tuple[Card, ...], starter: int) -> tuple[tuple[Card, ...], Card]:
    return cards[:starter] + cards[starter + 1 :], cards[starter]


def _readings(candidates: Sequence[Sequence[Card]], starters: Sequence[int]) -> Iterator[tuple[tuple[Card, ...], int]]:
    """Every reading that one deck allows, those with the fewest second choices first.

    In this order, the first that scores differently departs from the likeliest only where it matters.
    """
    for departures in range(FULL_HAND + 1):
        for changed in combinations(range(FULL_HAND), departures):
            choices = [cards[1:] if position in changed else cards[:1] for position, cards in enumerate(candidates)]
            for cards in product(*choices):
                if len(set(cards)) == FULL_HAND:
                    yield from ((cards, starter) for starter in starters)


def _question(
    candidates: Sequence[Sequence[Card]], likeliest: tuple[Card, ...], rival: tuple[Card, ...], starter: int | None
) -> HandQuestion:
    position = next((place for place in range(FULL_HAND) if likeliest[place] != rival[place]), None)
    if position is None:
        return HandQuestion("starter", "Which card is the starter?", likeliest)
    could_be = candidates[position]
    choices = tuple(could_be[: 1 if len(could_be) >= OPEN_DOUBT else MOST_CHOICES])
    *others, last = (f"the {card.label}" for card in choices)
    named = f"{', '.join(others)} or {last}" if others else last
    return HandQuestion("card", f"Is {'the starter' if position == starter else 'this'} {named}?", choices, position)
