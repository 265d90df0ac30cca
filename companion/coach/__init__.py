"""Verdicts and advice. Pure: no I/O, clock, Flask, OpenCV or NumPy."""

from companion.coach.review import PlayReviewJson, ThrowReviewJson, review_play, review_throw
from companion.coach.view import THEY, WE, SeatView, needs_from
from companion.coach.words import Topic, in_percent

__all__ = [
    "THEY",
    "WE",
    "PlayReviewJson",
    "SeatView",
    "ThrowReviewJson",
    "Topic",
    "in_percent",
    "needs_from",
    "review_play",
    "review_throw",
]
