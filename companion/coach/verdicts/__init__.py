"""Settles arguments: the truth a step at a time, and why each claim was right or wrong."""

from companion.coach.verdicts.causes import explain
from companion.coach.verdicts.going_out import LastDeal, judge_out
from companion.coach.verdicts.play import DisputedCard, judge_play
from companion.coach.verdicts.show import judge_claim, judge_show
from companion.coach.verdicts.slips_in_play import play_slips
from companion.coach.verdicts.slot import cards_of_slot, judge_slot, steps_of_play
from companion.coach.verdicts.verdict import Step, Verdict, VerdictJson, rule_on

__all__ = [
    "DisputedCard",
    "LastDeal",
    "Step",
    "Verdict",
    "VerdictJson",
    "cards_of_slot",
    "explain",
    "judge_claim",
    "judge_out",
    "judge_play",
    "judge_show",
    "judge_slot",
    "play_slips",
    "rule_on",
    "steps_of_play",
]
