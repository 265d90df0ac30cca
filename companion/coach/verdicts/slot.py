"""The verdict on a chance to score in a recorded game."""

from collections.abc import Sequence

from companion.coach.verdicts.play import NOTHING
from companion.coach.verdicts.show import judge_show
from companion.coach.verdicts.slips_in_play import THIRTY_ONE, play_slips, why_a_run_or_not
from companion.coach.verdicts.verdict import Answer, Step, Verdict
from companion.coach.words import in_points, topic_of
from companion.cribbage import Card, Score, say
from companion.cribbage.game import Deal, Setup, Slot
from companion.cribbage.game.events import likeliest


def cards_of_slot(deal: Deal, slot: Slot) -> tuple[Card, ...]:
    """The cards that a slot is scored on, as far as they are known. For a hand or crib the starter is last."""
    if not slot.is_show:
        return likeliest(slot.cards)
    return (*(slot.ranks or likeliest(slot.cards)), *([deal.turned] if deal.turned else []))


def judge_slot(setup: Setup, deal: Deal, slot: Slot) -> Verdict | None:
    """None if the cards are not known, or while muggins keeps the count hidden."""
    if slot.score is None or slot.hidden:
        return None
    cards = cards_of_slot(deal, slot)
    if slot.is_show:
        claims = [] if slot.said is None else [(setup.players[slot.seat], slot.said)]
        return judge_show(
            cards[:-1], cards[-1], crib=slot.kind == "crib", claims=claims, variant=setup.variant, suits=slot.suits
        )
    steps = steps_of_play(slot.score, cards)
    answers = []
    if slot.kind == "play" and len(cards) == len(slot.cards) and _looks_like_a_run(cards, slot.score):
        words, involved = why_a_run_or_not(cards)
        answers.append(Answer("Is it a run?", words, "play-runs", involved))
    if any(found.kind == "thirty_one" for found in slot.score.combinations):
        answers.append(Answer("Why is 31 two and not three?", THIRTY_ONE, "thirty-one", cards[-1:]))
    what = {"heels": "The starter", "go": "The go"}.get(slot.kind, "The last of these cards")
    headline = f"{what} is worth {in_points(slot.score.points) if slot.score.points else 'nothing'}."
    return Verdict(slot.score.points, headline, steps[0].topic, steps, answers=tuple(answers))


def _looks_like_a_run(cards: Sequence[Card], score: Score) -> bool:
    return any(slip.topic == "play-runs" for slip in play_slips(cards, score, ()))


def steps_of_play(score: Score, cards: Sequence[Card]) -> tuple[Step, ...]:
    """A step for each thing that the last of `cards` scores, or one to say that there is nothing."""
    steps: list[Step] = []
    for found in score.combinations:
        words, total = say(Score((found,))).capitalize(), found.points + sum(step.points for step in steps)
        steps.append(Step(words, found.cards, found.points, total, found.rule, topic_of(found, in_play=True)))
    return tuple(steps) or (Step("No points", tuple(cards[-1:]), 0, 0, NOTHING, "play"),)
