"""Why a hand or crib was miscounted."""

from collections.abc import Sequence

from companion.coach.verdicts.causes import Cause, explain
from companion.coach.verdicts.too_high import points_imagined
from companion.coach.verdicts.too_low import points_missed
from companion.cribbage import Card, Score


def likely_causes(score: Score, hand: Sequence[Card], starter: Card, *, crib: bool, claim: int) -> list[Cause]:
    """What would make someone say `claim`, likeliest first. Empty if it is right, or no usual slip explains it."""
    slips = points_missed if claim < score.points else points_imagined
    return explain(claim - score.points, list(slips(score, hand, starter, crib)))
