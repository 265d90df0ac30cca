"""Decides what the cards on the table mean, or what to ask. Pure: no pictures, clock or I/O."""

from companion.referee.commentary import Commentary
from companion.referee.phases import Pace, Preferences
from companion.referee.questions import Answer, Question
from companion.referee.referee import Referee
from companion.referee.search import Seating
from companion.referee.sightings import Glimpse

__all__ = ["Answer", "Commentary", "Glimpse", "Pace", "Preferences", "Question", "Referee", "Seating"]
