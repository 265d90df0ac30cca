"""Trains the three networks on labelled scenes, and exports them."""

from models.train.false_hits import find_false_hits
from models.train.halfway import write_halfway
from models.train.lessons import inherit, learn
from models.train.loop import Lesson

__all__ = ["Lesson", "find_false_hits", "inherit", "learn", "write_halfway"]
