"""Which card to play."""

from companion.coach.pegging.plays import PlayOption, rank_plays

__all__ = ["PlayOption", "rank_plays"]
