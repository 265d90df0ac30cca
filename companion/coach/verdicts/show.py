"""Settling the count of a hand or crib."""

from collections.abc import Iterator, Sequence

from companion.coach.verdicts.slips_in_show import likely_causes
from companion.coach.verdicts.verdict import Ruling, Step, Verdict, rule_on
from companion.coach.words import in_points, topic_of
from companion.cribbage import STANDARD, Card, Score, Suits, Variant, count_hand, number

NOTHING = 19  # what players say for a hand with no points
NO_POINTS = "No cards here add up to 15, pair or run, and there is no flush and no nobs."


def judge_show(
    hand: Sequence[Card],
    starter: Card,
    *,
    crib: bool = False,
    claims: Sequence[tuple[str, int]] = (),
    variant: Variant = STANDARD,
    suits: Suits | None = None,
) -> Verdict:
    """The verdict on a hand and its starter, and on each (name, points) claimed. Raises as `count_hand` does."""
    score = count_hand(hand, starter, crib=crib, variant=variant, suits=suits)
    steps = tuple(_steps(score)) or (Step("No points", (), 0, 0, NO_POINTS, "show"),)
    totals = variant.possible_totals(crib=crib)

    def ruling(name: str, claim: int) -> Ruling:
        if claim == NOTHING and not score.points:
            whose = f"{name}'s nineteen" if name else "Nineteen"
            return Ruling(name, claim, True, f"{whose} is right: no hand makes 19, so players say it for nothing.")
        causes = likely_causes(score, hand, starter, crib=crib, claim=claim)
        return rule_on(name, claim, score.points, causes, _impossible(claim, totals))

    headline = f"The {'crib' if crib else 'hand'} is worth {in_points(score.points) if score.points else 'nothing'}."
    return Verdict(score.points, headline, "show", steps, tuple(ruling(*claim) for claim in claims))


def judge_claim(
    hand: Sequence[Card], starter: Card, *, crib: bool = False, claim: int, name: str = "", variant: Variant = STANDARD
) -> Ruling:
    """Whether `claim` is right for these cards and, if it is not, why it may have been made."""
    return judge_show(hand, starter, crib=crib, claims=[(name, claim)], variant=variant).rulings[0]


def _impossible(claim: int, totals: frozenset[int]) -> str:
    if claim in totals:
        return ""
    if claim > max(totals):
        return f"No hand can make {claim}: the best there is makes {max(totals)}."
    if claim == NOTHING:
        return "No hand can make 19, which is why players say it for a hand with nothing."
    return f"No hand can make {claim}."


def _steps(score: Score) -> Iterator[Step]:
    """Each combination by itself, since a doubter will not take "a double run" on trust."""
    total = 0
    for found in score.combinations:
        total += found.points
        name = {"pair": "a pair", "nobs": "one for nobs"}.get(found.kind, f"a {found.kind} of {number(found.points)}")
        if found.kind == "fifteen":
            words = f"fifteen {number(total)}"
        else:
            words = f"and {name} is {number(total)}" if total > found.points else name
        yield Step(words.capitalize(), found.cards, found.points, total, found.rule, topic_of(found))
