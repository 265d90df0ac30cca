"""Settles arguments: the truth a step at a time, why each claim was right or wrong, and what the table may do."""

from companion.coach.verdicts.causes import explain
from companion.coach.verdicts.going_out import MUGGINS_FIRST, judge_finish, unknown_shows
from companion.coach.verdicts.mishaps import Finding, Mishap, Question, hear
from companion.coach.verdicts.orders import Order, outcomes, peg_for_a_card, peg_the_difference
from companion.coach.verdicts.play import can_be_judged, judge_card, slots_of_card
from companion.coach.verdicts.retold import DisputedCard, retell_finish, retell_play
from companion.coach.verdicts.show import judge_claim, judge_show
from companion.coach.verdicts.slips_in_play import play_slips
from companion.coach.verdicts.slot import cards_of_slot, judge_slot, steps_of_play
from companion.coach.verdicts.verdict import Answer, Step, Verdict, VerdictJson, rule_on

__all__ = [
    "MUGGINS_FIRST",
    "Answer",
    "DisputedCard",
    "Finding",
    "Mishap",
    "Order",
    "Question",
    "Step",
    "Verdict",
    "VerdictJson",
    "can_be_judged",
    "cards_of_slot",
    "explain",
    "hear",
    "judge_card",
    "judge_claim",
    "judge_finish",
    "judge_show",
    "judge_slot",
    "outcomes",
    "peg_for_a_card",
    "peg_the_difference",
    "play_slips",
    "retell_finish",
    "retell_play",
    "rule_on",
    "slots_of_card",
    "steps_of_play",
    "unknown_shows",
]
