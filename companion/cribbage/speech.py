"""Scores in the words that players use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.cribbage.cards import Card
from companion.cribbage.scoring import Combination, Kind, Score, ScoreJson, suits_in_doubt

_SMALL = (
    *("nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_PAIRS = {2: "a pair", 4: "two pairs", 6: "a pair royal", 8: "a pair royal and a pair", 12: "a double pair royal"}
_MULTIPLE_RUNS = {8: "a double run", 10: "a double run of four", 15: "a triple run", 16: "a double double run"}
_FOR = {"nobs": "one for nobs", "heels": "two for his heels", "go": "one for the go", "last_card": "one for last"}


class CallJson(ScoreJson):
    words: str
    cards: list[str]
    total: int


@dataclass(frozen=True, slots=True)
class Call:
    """One breath of a count, such as "and a double run is twelve", with what it covers and the total so far."""

    words: str
    combinations: tuple[Combination, ...]
    total: int

    def to_json(self) -> CallJson:
        cards = dict.fromkeys(str(card) for combination in self.combinations for card in combination.cards)
        return {"words": self.words, "cards": list(cards), "total": self.total, **Score(self.combinations).to_json()}


def number(value: int) -> str:
    """0 to 99 in words; anything else in figures."""
    if not 0 <= value < 100:
        return str(value)
    if value < 20:
        return _SMALL[value]
    tens, units = divmod(value, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")


def calls(score: Score) -> list[Call]:
    """A score cut into the steps in which it is said. Each combination is in exactly one."""
    said: list[Call] = []
    total = 0
    for name, group in _groups(score):
        total += Score(group).points
        if group[0].kind == "fifteen":
            words = f"fifteen {number(total)}"
        elif group[0].kind == "thirty_one":
            words = "thirty-one for two"
        elif said:
            words = f"and {name} {'are' if name == 'two pairs' else 'is'} {number(total)}"
        else:
            words = name if group[0].kind in _FOR else f"{name} for {number(total)}"
        said.append(Call(words, group, total))
    return said


def say(score: Score) -> str:
    """A score as players say it: "fifteen two, fifteen four, and a double run is twelve". Nothing is "no points"."""
    return ", ".join(call.words for call in calls(score)) or "no points"


def say_play(score: Score, count: int) -> str:
    """A card of the play: the count, then what it scores, as in "twelve, a pair for two"."""
    if not score.combinations:
        return number(count)
    return say(score) if score.combinations[0].kind in ("fifteen", "thirty_one") else f"{number(count)}, {say(score)}"


def _groups(score: Score) -> Iterator[tuple[str, tuple[Combination, ...]]]:
    """The combinations that are said together, each group with its name."""

    def of(*kinds: Kind) -> tuple[Combination, ...]:
        return tuple(combination for combination in score.combinations if combination.kind in kinds)

    for combination in of("fifteen", "thirty_one"):
        yield "", (combination,)
    pairs, runs = of("pair"), of("run")
    if len(runs) > 1 and Score(runs + pairs).points in _MULTIPLE_RUNS and pairs:
        # Five cards that hold several runs have no pair outside them.
        yield _MULTIPLE_RUNS[Score(runs + pairs).points], runs + pairs
    else:
        if pairs:
            yield _PAIRS.get(Score(pairs).points, "pairs"), pairs
        for run in runs:
            yield f"a run of {number(run.points)}", (run,)
    for flush in of("flush"):
        yield "a flush" if flush.points == 4 else f"a flush of {number(flush.points)}", (flush,)
    for combination in of("nobs", "heels", "go", "last_card"):
        yield _FOR[combination.kind], (combination,)


def say_missing_suits(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> str:
    """What the suits that were left out could add to a count. Empty if they could add nothing."""
    totals = suits_in_doubt(hand, starter, crib=crib)
    if not totals:
        return ""
    kinds = {kind for kinds in totals.values() for kind in kinds}
    what = " or ".join(words for kind, words in (("flush", "a flush"), ("nobs", "nobs")) if kind in kinds)
    most = f"{'up to ' * (len(totals) > 1)}{max(totals)}"
    return f"Not every suit was given, and {what} could make it {most}."
