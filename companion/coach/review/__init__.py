"""Looking back at a game: each choice against the coach's, the luck, and whether a player is improving."""

from companion.coach.review.choices import Choice, ThrowChoice, judge_throw, throws_from
from companion.coach.review.form import FORM_VERSION, TREND_GAMES, FormJson, TrendJson, form_of, trend
from companion.coach.review.reasons import ChoiceJson, NotesJson, explain, notes_json
from companion.coach.review.recorded import KEPT, Decision, decisions_in, kept_by
from companion.coach.review.whole_game import ReviewJson, review_game

__all__ = [
    "FORM_VERSION",
    "KEPT",
    "TREND_GAMES",
    "Choice",
    "ChoiceJson",
    "Decision",
    "FormJson",
    "NotesJson",
    "ReviewJson",
    "ThrowChoice",
    "TrendJson",
    "decisions_in",
    "explain",
    "form_of",
    "judge_throw",
    "kept_by",
    "notes_json",
    "review_game",
    "throws_from",
    "trend",
]
