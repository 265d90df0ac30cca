"""One hand in doubt: its readings, its starter, and its count or its question. Pure."""

from companion.counting.advice import advise
from companion.counting.doubt import FULL_HAND, MOST_CHOICES, OPEN_DOUBT, HandCount, weigh
from companion.counting.hand import LaidHand, Place
from companion.counting.starter import starter_by_lie
from companion.counting.steadiness import CardsInView, HandWatch

__all__ = [
    "FULL_HAND",
    "MOST_CHOICES",
    "OPEN_DOUBT",
    "CardsInView",
    "HandCount",
    "HandWatch",
    "LaidHand",
    "Place",
    "advise",
    "starter_by_lie",
    "weigh",
]
