"""One hand in doubt: its readings, its starter, and its count or its question. Pure."""

from companion.counting.advice import advise
from companion.counting.candidates import could_be, may_be_no_card, named_cards, or_any_card, rival_totals
from companion.counting.doubt import MOST_CHOICES, HandCount, either, to_offer, weigh
from companion.counting.hand import LaidHand, Place
from companion.counting.starter import starter_by_lie
from companion.counting.steadiness import CardsInView, HandWatch
from companion.counting.typed import typed_hand

__all__ = [
    "MOST_CHOICES",
    "CardsInView",
    "HandCount",
    "HandWatch",
    "LaidHand",
    "Place",
    "advise",
    "could_be",
    "either",
    "may_be_no_card",
    "named_cards",
    "or_any_card",
    "rival_totals",
    "starter_by_lie",
    "to_offer",
    "typed_hand",
    "weigh",
]
