"""A score: the combinations that make it, which page, voice and terminal all present."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from companion.cribbage.cards import Card

Kind = Literal["fifteen", "pair", "run", "flush", "nobs", "heels", "thirty_one", "go", "last_card"]


class CombinationJson(TypedDict):
    kind: Kind
    cards: list[str]
    points: int
    rule: str


class ScoreJson(TypedDict):
    points: int
    combinations: list[CombinationJson]


@dataclass(frozen=True, slots=True)
class Combination:
    """Some cards that score together, and the rule that says so in one sentence."""

    kind: Kind
    cards: tuple[Card, ...]
    points: int
    rule: str

    def to_json(self) -> CombinationJson:
        return {
            "kind": self.kind,
            "cards": [str(card) for card in self.cards],
            "points": self.points,
            "rule": self.rule,
        }


@dataclass(frozen=True, slots=True)
class Score:
    """All that a hand, a crib or one card of the play scores, in the order in which it is said."""

    combinations: tuple[Combination, ...] = ()

    @property
    def points(self) -> int:
        return sum(combination.points for combination in self.combinations)

    def to_json(self) -> ScoreJson:
        return {"points": self.points, "combinations": [combination.to_json() for combination in self.combinations]}
