"""Which cards to throw to the crib."""

from companion.coach.discard.throws import Option, rank_throws

__all__ = ["Option", "rank_throws"]
