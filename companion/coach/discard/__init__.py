"""Which cards to throw to the crib."""

from companion.coach.discard.throws import ThrowOption, rank_throws

__all__ = ["ThrowOption", "rank_throws"]
