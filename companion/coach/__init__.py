"""Verdicts and advice. Pure: no I/O, clock, Flask, OpenCV or NumPy."""

from companion.coach.review import PlayReviewJson, ThrowReviewJson, review_play, review_throw
from companion.coach.words import Topic

__all__ = ["PlayReviewJson", "ThrowReviewJson", "Topic", "review_play", "review_throw"]
