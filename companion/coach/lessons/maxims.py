"""The four rules of thumb for pegging, each shown on a position where it applies."""

from dataclasses import dataclass
from typing import TypedDict

from companion.coach.pegging import rank_plays
from companion.coach.review import NotesJson, notes_json
from companion.coach.view import SeatView
from companion.cribbage import Card, labels, parse_cards


class MaximJson(TypedDict):
    title: str
    words: str
    choices: list[NotesJson]


@dataclass(frozen=True, slots=True)
class Maxim:
    """`shown` are the cards of `hand` that make the point. What is said of them is worked out as for any deal."""

    name: str
    title: str
    hand: str
    on_count: str
    shown: str

    @property
    def view(self) -> SeatView:
        """The count is the deal's first, so every second card of it was ours."""
        laid = parse_cards(self.on_count)
        is_dealer = len(laid) % 2
        return SeatView((*parse_cards(self.hand), *laid[is_dealer::2]), bool(is_dealer), moves=tuple(laid))

    def choices(self) -> list[Card]:
        """The better first."""
        return [option.card for option in rank_plays(self.view) if option.card in parse_cards(self.shown)]

    def to_json(self) -> MaximJson:
        where = f"after {labels(parse_cards(self.on_count))}" if self.on_count else "and it is your lead"
        return {
            "title": self.title,
            "words": f"Say you hold {labels(parse_cards(self.hand))} {where}.",
            "choices": [notes_json(self.view, card) for card in self.choices()],
        }


LEAD_LOW = Maxim("lead_low", "Lead below five", "4H 5C 9D KC", "", "4H 5C")
KEEP_LOW = Maxim("keep_low", "Keep a low card for the go", "AS 5C", "KS 9D 2H 2D", "AS 5C")
FIVE_OR_21 = Maxim("five_or_21", "Do not leave 5 or 21", "AS 7C 9D", "KS QD", "AS 9D")
THIRD_OF_A_KIND = Maxim("third_of_a_kind", "Beware the third of a kind", "2S 3C 8H KD", "8D", "8H")
