"""Follows a deal through its play, its show and the sweep, and keeps the log in line with it."""

from companion.referee.phases.deal import DealWatch, Preferences
from companion.referee.phases.log_writer import LogWriter, deal_of, span_of
from companion.referee.phases.old_cards import ignore_old_cards
from companion.referee.phases.show import Pace

__all__ = ["DealWatch", "LogWriter", "Pace", "Preferences", "deal_of", "ignore_old_cards", "span_of"]
