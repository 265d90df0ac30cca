"""Which slips would turn a true count into a claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import prod
from typing import TypedDict

from companion.coach.words import Topic
from companion.cribbage import Card, codes

MOST_SLIPS = 3
MOST_CAUSES = 3
FAR_FETCHED = 0.2  # how much less likely than the best a cause may be, and still be offered


class SlipJson(TypedDict):
    kind: str
    topic: Topic
    change: int
    cards: list[str]
    words: str


class CauseJson(TypedDict):
    kind: str
    words: str
    slips: list[SlipJson]


@dataclass(frozen=True, slots=True)
class Slip:
    """One mistake, which moves a count by `change`.

    `weight` is our judgement of how readily people make it, from 0 to 1; it only orders the causes.
    Two slips that share something in `about` cannot both have been made.
    """

    kind: str
    topic: Topic
    change: int
    cards: tuple[Card, ...]
    words: str
    weight: float
    about: frozenset[object]

    def to_json(self) -> SlipJson:
        return {
            "kind": self.kind,
            "topic": self.topic,
            "change": self.change,
            "cards": codes(self.cards),
            "words": self.words,
        }


def slip(
    kind: str, topic: Topic, change: int, cards: Sequence[Card], words: str, weight: float, about: Sequence[object] = ()
) -> Slip:
    """A slip. Unless `about` says otherwise, it excludes every other of its topic that says nothing either."""
    return Slip(kind, topic, change, tuple(dict.fromkeys(cards)), words, weight, frozenset(about or [topic]))


@dataclass(frozen=True, slots=True)
class Cause:
    """Slips that together account for the whole of a wrong claim. Its kind and topic are those of the largest."""

    slips: tuple[Slip, ...]

    @property
    def kind(self) -> str:
        return self.slips[0].kind

    @property
    def topic(self) -> Topic:
        return self.slips[0].topic

    @property
    def words(self) -> str:
        return " ".join(slip.words for slip in self.slips)

    def to_json(self) -> CauseJson:
        return {"kind": self.kind, "words": self.words, "slips": [slip.to_json() for slip in self.slips]}


def explain(difference: int, slips: Sequence[Slip]) -> list[Cause]:
    """The likeliest causes of a claim that is `difference` above the truth, from as few `slips` as will do.

    Only slips that err the way the claim does are put together: a mixture could explain any number.
    """
    usable = [slip for slip in slips if slip.change * difference > 0 and abs(slip.change) <= abs(difference)]
    for size in range(1, MOST_SLIPS + 1):
        found = [
            (prod(slip.weight for slip in group), group)
            for group in combinations(usable, size)
            if sum(slip.change for slip in group) == difference
            and all(one.about.isdisjoint(other.about) for one, other in combinations(group, 2))
        ]
        # What was missed is certainly there in the cards. What was imagined is a guess, and weak guesses add up badly.
        found = [(weight, group) for weight, group in found if difference < 0 or size == 1 or weight >= FAR_FETCHED]
        if found:
            found.sort(key=lambda weighed: -weighed[0])
            likely = [group for weight, group in found if weight >= FAR_FETCHED * found[0][0]]
            causes = [Cause(tuple(sorted(group, key=lambda slip: -abs(slip.change)))) for group in likely]
            return _without_echoes(causes)[: MOST_CAUSES if size == 1 else 1]
    return []


def _without_echoes(causes: Sequence[Cause]) -> list[Cause]:
    """One misunderstanding is worth telling once, but each thing that may have been missed is worth pointing at."""
    return [
        cause
        for place, cause in enumerate(causes)
        if cause.slips[0].change < 0 or all(cause.kind != earlier.kind for earlier in causes[:place])
    ]
