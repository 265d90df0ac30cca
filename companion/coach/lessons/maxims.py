"""The four rules of thumb for pegging, each shown on a position where it applies."""

from dataclasses import dataclass
from typing import TypedDict

from companion.coach.pegging import PlayOption, PlayOptionJson, rank_plays
from companion.cribbage import BY_CODE, DECK, STANDARD, labels, parse_cards


class MaximJson(TypedDict):
    title: str
    words: str
    choices: list[PlayOptionJson]


@dataclass(frozen=True, slots=True)
class Maxim:
    """`shown` are the cards of `hand` that make the point. What is said of them is worked out as for any deal."""

    name: str
    title: str
    hand: str
    on_count: str
    shown: str

    def choices(self) -> list[PlayOption]:
        hand, on_count = parse_cards(self.hand), parse_cards(self.on_count)
        unseen = [card for card in DECK if card not in (*hand, *on_count)]
        ranked = rank_plays(hand, on_count, unseen, holding=STANDARD.hand_size - (len(on_count) + 1) // 2)
        return [choice for choice in ranked if choice.card in map(BY_CODE.get, self.shown.split())]

    def to_json(self) -> MaximJson:
        where = f"after {labels(parse_cards(self.on_count))}" if self.on_count else "and it is your lead"
        return {
            "title": self.title,
            "words": f"Say you hold {labels(parse_cards(self.hand))} {where}.",
            "choices": [choice.to_json() for choice in self.choices()],
        }


LEAD_LOW = Maxim("lead_low", "Lead below five", "4H 5C 9D KC", "", "4H 5C")
KEEP_LOW = Maxim("keep_low", "Keep a low card for the go", "AS 5C", "KS 9D 2H 2D", "AS 5C")
FIVE_OR_21 = Maxim("five_or_21", "Do not leave 5 or 21", "AS 7C 9D", "KS QD", "AS 9D")
THIRD_OF_A_KIND = Maxim("third_of_a_kind", "Beware the third of a kind", "2S 3C 8H KD", "8D", "8H")
