"""Finds every likely order of the play, and who laid each card."""

from companion.referee.search.beam import NOT_PLAYED
from companion.referee.search.evidence import Evidence, Gap, Hand, Laying, Word
from companion.referee.search.play import Charge, Move, Play
from companion.referee.search.plays import Plays
from companion.referee.search.seating import Fixture, Seating, middle_of

__all__ = [
    "NOT_PLAYED",
    "Charge",
    "Evidence",
    "Fixture",
    "Gap",
    "Hand",
    "Laying",
    "Move",
    "Play",
    "Plays",
    "Seating",
    "Word",
    "middle_of",
]
