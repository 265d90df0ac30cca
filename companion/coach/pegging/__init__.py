"""Which card to play."""

from companion.coach.pegging.plays import PlayOption, PlayOptionJson, rank_plays

__all__ = ["PlayOption", "PlayOptionJson", "rank_plays"]
