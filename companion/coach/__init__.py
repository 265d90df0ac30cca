"""Verdicts and advice. Pure: no I/O, clock, Flask, OpenCV or NumPy."""

from companion.coach.review import review_play, review_throw

__all__ = ["review_play", "review_throw"]
