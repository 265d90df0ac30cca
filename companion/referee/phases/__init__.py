"""Follows a deal through its play, its show and the sweep, and keeps the log in line with it."""

from companion.referee.phases.deal import DealWatch, Manner
from companion.referee.phases.log_writer import Scribe, deal_of, events_of
from companion.referee.phases.old_cards import ignore_old_cards
from companion.referee.phases.show import Pace

__all__ = ["DealWatch", "Manner", "Pace", "Scribe", "deal_of", "events_of", "ignore_old_cards"]
