"""One hand in doubt: its readings, its starter, and its count or its question. Pure."""

from companion.counting.advice import advise
from companion.counting.doubt import FULL_HAND, MOST_CHOICES, OPEN_DOUBT, Outcome, weigh
from companion.counting.hand import Desk, Place
from companion.counting.starter import starter_by_lie
from companion.counting.steadiness import Showing, Watch

__all__ = [
    "FULL_HAND",
    "MOST_CHOICES",
    "OPEN_DOUBT",
    "Desk",
    "Outcome",
    "Place",
    "Showing",
    "Watch",
    "advise",
    "starter_by_lie",
    "weigh",
]
