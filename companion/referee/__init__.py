"""Decides what the cards on the table mean, or what to ask. Pure: no pictures, clock or I/O."""

from companion.referee.commentary import Remark
from companion.referee.inputs import Answer, CountNow, Start, Tap
from companion.referee.phases import Pace, Preferences
from companion.referee.questions import Question
from companion.referee.recorder import Recorder, Recording
from companion.referee.recording_file import RECORDING_MAGIC, RecordingError, decode_recording, encode_recording
from companion.referee.search import Seating
from companion.referee.session import Session
from companion.referee.sightings import Glimpse, rounded
from companion.referee.watching import Watcher, watch_tables

__all__ = [
    "RECORDING_MAGIC",
    "Answer",
    "CountNow",
    "Glimpse",
    "Pace",
    "Preferences",
    "Question",
    "Recorder",
    "Recording",
    "RecordingError",
    "Remark",
    "Seating",
    "Session",
    "Start",
    "Tap",
    "Watcher",
    "decode_recording",
    "encode_recording",
    "rounded",
    "watch_tables",
]
