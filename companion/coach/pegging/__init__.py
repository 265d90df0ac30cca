"""Which card to play."""

from companion.coach.pegging.plays import Choice, rank_plays

__all__ = ["Choice", "rank_plays"]
