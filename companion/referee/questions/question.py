"""What the referee asks the table. Plain data, for a page, a terminal or a simulated player."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from companion.cribbage import Card
from companion.referee.sightings import Glimpse

Kind = Literal[
    "card", "starter", "missed", "unplaced", "next", "who", "leader", "go", "winning_go", "past_31", "crib", "hand_card"
]

# An answer is the value of a choice, or cards that were entered.
Answer = str | tuple[Card, ...]


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    card: Card | None = None

    @classmethod
    def of(cls, card: Card) -> Choice:
        return cls(str(card), card.label, card)


@dataclass(frozen=True)
class Question:
    """`choices` come likeliest first, and `enter` cards may be given instead.

    One that is not `pressing` may yet be settled by what the camera sees, so it is shown quietly and not spoken.
    `about` is the card that it concerns or follows, `seat` the player, and `known` the rest of a hand.
    """

    id: str
    kind: Kind
    deal: int
    text: str
    choices: tuple[Choice, ...] = ()
    enter: int = 0
    pressing: bool = True
    glimpse: Glimpse | None = None
    about: Card | None = None
    seat: int | None = None
    known: tuple[Card, ...] = ()

    @property
    def likeliest(self) -> Choice | None:
        """The answer to take if nobody gives one; None if that would be a card that the camera never saw."""
        first = self.choices[0] if self.choices else None
        return None if first and self.kind in ("missed", "past_31") and not first.card else first


@dataclass(frozen=True)
class Doubt:
    """A question with what to do about its answer. Until it is `ripe`, it only keeps a win provisional."""

    question: Question
    settle: Callable[[Answer], None]
    ripe: bool = True
