"""Hands that cannot be seen: their ranks, their points, and how likely a sound player is to keep each."""

from companion.coach.hands.choices import keep_chances
from companion.coach.hands.crib import SUIT_SHARE, Crib, likely_throws
from companion.coach.hands.ranks import RANKS, Ranks, by_rank, draws, letters_of, ranks_of, with_each_starter

__all__ = [
    "RANKS",
    "SUIT_SHARE",
    "Crib",
    "Ranks",
    "by_rank",
    "draws",
    "keep_chances",
    "letters_of",
    "likely_throws",
    "ranks_of",
    "with_each_starter",
]
