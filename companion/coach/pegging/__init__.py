"""Which card to play, in six-card cribbage for two."""

from companion.coach.pegging.habits import MOST_POINTS, WIDEST_GAP, traits
from companion.coach.pegging.notes import Note, notes_on
from companion.coach.pegging.plays import PlayOption, by_habit, forecast, rank_plays
from companion.coach.pegging.tails import tail_of

__all__ = [
    "MOST_POINTS",
    "WIDEST_GAP",
    "Note",
    "PlayOption",
    "by_habit",
    "forecast",
    "notes_on",
    "rank_plays",
    "tail_of",
    "traits",
]
