"""The worked deal, and the rules of thumb."""

from companion.coach.lessons.maxims import MaximJson
from companion.coach.lessons.worked_deal import (
    KEPT,
    SCENES,
    SETUP,
    THROWN,
    advice_on,
    game_after,
    judge_answer,
    slots_of,
)

__all__ = ["KEPT", "SCENES", "SETUP", "THROWN", "MaximJson", "advice_on", "game_after", "judge_answer", "slots_of"]
