"""Decides what the cards on the table mean, or what to ask. Pure: no pictures, clock or I/O."""

from companion.referee.explanation import explain
from companion.referee.inputs import Answer, CountNow, Start, Tap
from companion.referee.phases import Pace, Preferences
from companion.referee.questions import Question
from companion.referee.recorder import Recorder, Recording
from companion.referee.search import Seating
from companion.referee.session import Session
from companion.referee.sightings import Glimpse, rounded
from companion.referee.watching import Watcher, watch_tables

__all__ = [
    "Answer",
    "CountNow",
    "Glimpse",
    "Pace",
    "Preferences",
    "Question",
    "Recorder",
    "Recording",
    "Seating",
    "Session",
    "Start",
    "Tap",
    "Watcher",
    "explain",
    "rounded",
    "watch_tables",
]
