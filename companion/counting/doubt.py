"""Counting a hand that may be in doubt: a score if every possible reading agrees, and otherwise one question."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from companion.counting.candidates import readings
from companion.cribbage import STANDARD, Card, CardError, Score, Variant, count_hand, hand_points, number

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
        """The hand and the starter, taking the last for it where it is unknown."""
        return _split(self.cards, len(self.cards) - 1 if self.starter is None else self.starter)


def weigh(
    candidates: Sequence[Sequence[Card]], starter: int | None, crib: bool, variant: Variant = STANDARD
) -> HandCount:
    """Count a hand and its starter, each given as the cards that it could be, likeliest first.

    `starter` is the starter's position, or None if it could be any of them.
    """
    starters = range(len(candidates) - 1, -1, -1) if starter is None else [starter]
    possible = ((cards, position) for cards in readings(candidates) for position in starters)
    likeliest, assumed_starter = next(possible, ((), 0))
    if not likeliest:
        raise CardError(f"Those cannot be {number(len(candidates))} different cards.")
    points = hand_points(*_split(likeliest, assumed_starter), crib=crib)
    for cards, position in possible:
        if hand_points(*_split(cards, position), crib=crib) != points:
            return HandCount(likeliest, starter, None, _question(candidates, likeliest, cards, starter))
    score = count_hand(*_split(likeliest, assumed_starter), crib=crib, variant=variant)
    return HandCount(likeliest, starter, score, None)


def _split(cards: tuple[Card, ...], starter: int) -> tuple[tuple[Card, ...], Card]:
    return cards[:starter] + cards[starter + 1 :], cards[starter]


def to_offer(candidates: Sequence[Card]) -> tuple[Card, ...]:
    """Those of a card's candidates that a question names."""
    return tuple(candidates[: 1 if len(candidates) >= OPEN_DOUBT else MOST_CHOICES])


def either(cards: Sequence[Card]) -> str:
    """As asked: "the 5♠, the 5♣ or the 6♣"."""
    *others, last = (f"the {card.label}" for card in cards)
    return f"{', '.join(others)} or {last}" if others else last


def _question(
    candidates: Sequence[Sequence[Card]], likeliest: tuple[Card, ...], rival: tuple[Card, ...], starter: int | None
) -> HandQuestion:
    position = next((place for place in range(len(likeliest)) if likeliest[place] != rival[place]), None)
    if position is None:
        return HandQuestion("starter", "Which card is the starter?", likeliest)
    choices = to_offer(candidates[position])
    return HandQuestion(
        "card", f"Is {'the starter' if position == starter else 'this'} {either(choices)}?", choices, position
    )
