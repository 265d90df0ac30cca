"""Tells the story of each deal: which card is the starter, where the play gives way to the show, and where it ends."""

from companion.referee.phases.chronicle import Chronicle
from companion.referee.phases.deal import Loss, WatchedDeal
from companion.referee.phases.reckoning import Pace, Preferences, Reckoning
from companion.referee.phases.story import Phase, Story

__all__ = ["Chronicle", "Loss", "Pace", "Phase", "Preferences", "Reckoning", "Story", "WatchedDeal"]
