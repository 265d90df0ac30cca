"""A verdict: the truth a step at a time, and what was right or wrong with each claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from companion.coach.verdicts.causes import Cause, CauseJson
from companion.coach.words import Topic
from companion.cribbage import Card, codes


class StepJson(TypedDict):
    words: str
    cards: list[str]
    points: int
    total: int
    rule: str
    topic: Topic


class AnswerJson(TypedDict):
    question: str
    answer: str
    topic: Topic
    cards: list[str]


class RulingJson(TypedDict):
    name: str
    claim: int
    right: bool
    words: str
    impossible: str | None
    causes: list[CauseJson]


class VerdictJson(TypedDict):
    points: int | None
    headline: str
    topic: Topic
    steps: list[StepJson]
    rulings: list[RulingJson]
    answers: list[AnswerJson]


@dataclass(frozen=True, slots=True)
class Step:
    """Some cards, what they score, the total so far, and the rule in one sentence."""

    words: str
    cards: tuple[Card, ...]
    points: int
    total: int
    rule: str
    topic: Topic

    def to_json(self) -> StepJson:
        return {
            "words": self.words,
            "cards": codes(self.cards),
            "points": self.points,
            "total": self.total,
            "rule": self.rule,
            "topic": self.topic,
        }


@dataclass(frozen=True, slots=True)
class Answer:
    """The answer to one question, such as who leads next."""

    question: str
    answer: str
    topic: Topic
    cards: tuple[Card, ...] = ()

    def to_json(self) -> AnswerJson:
        return {"question": self.question, "answer": self.answer, "topic": self.topic, "cards": codes(self.cards)}


@dataclass(frozen=True, slots=True)
class Ruling:
    """What became of one claim. `impossible` says why no cards at all could make it."""

    name: str
    claim: int
    right: bool
    words: str
    causes: tuple[Cause, ...] = ()
    impossible: str = ""

    @property
    def lines(self) -> list[str]:
        """The whole ruling, a sentence or two to a line."""
        leads = ["Likely cause: ", *["Or: "] * len(self.causes)]
        causes = [lead + cause.words for lead, cause in zip(leads, self.causes, strict=False)]
        return [line for line in (self.words, self.impossible, *causes) if line]

    def to_json(self) -> RulingJson:
        return {
            "name": self.name,
            "claim": self.claim,
            "right": self.right,
            "words": self.words,
            "impossible": self.impossible or None,
            "causes": [cause.to_json() for cause in self.causes],
        }


@dataclass(frozen=True, slots=True)
class Verdict:
    """`points` is the true answer, if that is a number. `headline` says it, and `topic` is the rule behind it."""

    points: int | None
    headline: str
    topic: Topic
    steps: tuple[Step, ...]
    rulings: tuple[Ruling, ...] = ()
    answers: tuple[Answer, ...] = ()

    def to_json(self) -> VerdictJson:
        return {
            "points": self.points,
            "headline": self.headline,
            "topic": self.topic,
            "steps": [step.to_json() for step in self.steps],
            "rulings": [ruling.to_json() for ruling in self.rulings],
            "answers": [answer.to_json() for answer in self.answers],
        }


def rule_on(name: str, claim: int, points: int, causes: Sequence[Cause], impossible: str = "") -> Ruling:
    """The ruling on what `name` claims, where `points` is the truth. The name may be empty."""
    whose = f"{name}'s {claim}" if name else str(claim)
    if claim == points:
        return Ruling(name, claim, True, f"{whose} is right.")
    words = f"{whose} is {abs(claim - points)} too {'many' if claim > points else 'few'}."
    return Ruling(name, claim, False, words, tuple(causes), impossible)
