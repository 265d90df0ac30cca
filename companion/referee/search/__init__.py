"""Finds every likely story of the play."""

from companion.referee.search.outcomes import Outcome, outcome
from companion.referee.search.seating import Seating
from companion.referee.search.stories import Stories
from companion.referee.search.story import Evidence, Move, Story, turned_over_by

__all__ = ["Evidence", "Move", "Outcome", "Seating", "Stories", "Story", "outcome", "turned_over_by"]
