"""What the referee asks the table. Plain data, for a page, a terminal or a simulated player."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.counting import either, to_offer
from companion.cribbage import Card
from companion.cribbage.game import Deal
from companion.cribbage.game.events import Told
from companion.referee.log import About
from companion.referee.sightings import Glimpse, Sighting

Kind = Literal[
    "card",
    "starter",
    "missed",
    "unplaced",
    "next",
    "played",
    "who",
    "leader",
    "go",
    "winning_go",
    "past_31",
    "crib",
    "hand_card",
    "lost",
]


@dataclass(frozen=True)
class Choice:
    """To choose it puts `told` in the log."""

    value: str
    label: str
    told: Told
    card: Card | None = None

    @classmethod
    def of(cls, card: Card, about: About, *before: Card) -> Choice:
        return cls(str(card), card.label, Told(about, (*before, card)), card)


@dataclass(frozen=True)
class Question:
    """`choices` come likeliest first. `enter` cards may be given instead, and are then added to those of `entered`.

    One that is not `pressing` may yet be settled by what the camera sees, so it is shown quietly and not spoken.
    `about` is the card that it concerns or follows, `seat` the player, and `known` the cards that it names.
    """

    id: str
    kind: Kind
    deal: int
    text: str
    choices: tuple[Choice, ...] = ()
    enter: int = 0
    entered: Told | None = None
    pressing: bool = True
    glimpse: Glimpse | None = None
    about: Card | None = None
    seat: int | None = None
    known: tuple[Card, ...] = ()

    @property
    def likeliest(self) -> Choice | None:
        """The answer to take if nobody gives one; None if that would be a guess at what the camera never saw."""
        first = self.choices[0] if self.choices else None
        return None if first and self.kind in ("missed", "past_31", "crib", "lost") and not first.card else first


class Doubt(NamedTuple):
    """Until it is `ripe` it is not asked, and only keeps a win provisional."""

    question: Question
    ripe: bool = True


def which_card(deal: Deal, sighting: Sighting, what: str = "this") -> Question:
    offered = to_offer(sighting.cards)
    return Question(
        f"{deal.number}-card-{'-'.join(sorted(map(str, offered)))}",
        "card",
        deal.number,
        f"Is {what} {either(offered)}?",
        tuple(Choice.of(card, About.CARD, *sighting.cards) for card in offered),
        enter=1,
        entered=Told(About.CARD, sighting.cards),
        glimpse=sighting.glimpse,
    )


def which_starter(deal: Deal, cards: list[Card]) -> Question:
    text = "Which card is the starter?" if cards else "I missed the starter. What is it?"
    choices = tuple(Choice.of(card, About.STARTER) for card in dict.fromkeys(cards))
    return Question(f"{deal.number}-starter", "starter", deal.number, text, choices, 1, Told(About.STARTER))
