"""Which cards to throw to the crib."""

from companion.coach.discard.throws import ThrowOption, ThrowOptionJson, rank_throws

__all__ = ["ThrowOption", "ThrowOptionJson", "rank_throws"]
