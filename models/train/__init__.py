"""Trains the three networks on labelled scenes, and exports them."""

from models.train.false_hits import find_false_hits
from models.train.lessons import learn
from models.train.loop import Lesson

__all__ = ["Lesson", "find_false_hits", "learn"]
