"""The chance of winning, from the scores alone: before a deal, at any moment of one, and through a whole game."""

from companion.coach.knowledge import unknown_odds
from companion.coach.odds.chances import Outlook, before_deal, usual_pegging
from companion.coach.odds.deal_table import CRIB, DEALERS_HAND, PONES_HAND
from companion.coach.odds.moments import MomentJson, chance_series, chances_now
from companion.coach.odds.reckoning import Scoring, reckon

__all__ = [
    "CRIB",
    "DEALERS_HAND",
    "PONES_HAND",
    "MomentJson",
    "Outlook",
    "Scoring",
    "before_deal",
    "chance_series",
    "chances_now",
    "reckon",
    "unknown_odds",
    "usual_pegging",
]
