"""Verdicts, advice, winning chances and an opponent. Pure: no I/O, clock, Flask, OpenCV or NumPy."""

from companion.coach.knowledge import unknown_odds, unknown_play, unknown_throws
from companion.coach.view import THEY, WE, SeatView, needs_from
from companion.coach.words import Topic, in_percent

__all__ = [
    "THEY",
    "WE",
    "SeatView",
    "Topic",
    "in_percent",
    "needs_from",
    "unknown_odds",
    "unknown_play",
    "unknown_throws",
]
