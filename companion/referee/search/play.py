"""One account of a deal's play. Its cost is how unlikely it is, in nats."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from companion.cribbage import ALWAYS_FITS, LIMIT, Card, count_of
from companion.referee.search.evidence import Laying


class Charge(NamedTuple):
    """Something that a story must suppose, and what that costs."""

    reason: str
    cost: float
    card: Card | None = None


class Move(NamedTuple):
    """A card of the play. One never seen has neither `laying` nor `card`. A `late` one was seen out of order."""

    seat: int
    laying: Laying | None
    card: Card | None
    opens: bool
    late: bool = False


@dataclass(frozen=True)
class Play:
    moves: tuple[Move, ...] = ()
    shared: bool = field(default=False, compare=False)  # all lay their cards in one row or pile
    cost: float = field(default=0.0, compare=False)
    charges: tuple[Charge, ...] = field(default=(), compare=False)
    reseated: bool = field(default=False, compare=False)  # nothing is where it was in earlier deals

    def charged(self, charge: Charge, *, reseated: bool = False) -> Play:
        return Play(self.moves, self.shared, self.cost + charge.cost, (*self.charges, charge), reseated)

    @cached_property
    def holes(self) -> list[int]:
        return [number for number, move in enumerate(self.moves) if move.card is None]

    @cached_property
    def cards(self) -> list[Card]:
        return [move.card for move in self.moves if move.card]

    def hand(self, seat: int) -> list[Move]:
        return [move for move in self.moves if move.seat == seat]

    @cached_property
    def counts(self) -> list[list[Move]]:
        counts: list[list[Move]] = []
        for move in self.moves:
            if move.opens:
                counts.append([])
            counts[-1].append(move)
        return counts

    @cached_property
    def count(self) -> int:
        """The running count after the last move, leaving out cards that were never seen."""
        return count_of(move.card for move in self.counts[-1] if move.card) if self.moves else 0

    def has_a_go(self, seats: int) -> bool:
        """Whether a turn was passed over, or a count ended short of 31."""
        skipped = any((one.seat + 1) % seats != other.seat for one, other in pairwise(self.moves))
        return skipped or any(count_of(m.card for m in moves if m.card) < LIMIT for moves in self.counts[:-1])

    def may_be_go(self) -> bool:
        """Whether the last count is high enough that nobody may be able to play, and has not ended on 31."""
        unseen = sum(move.card is None for move in self.counts[-1]) if self.moves else 0
        return self.count + 10 * unseen > ALWAYS_FITS and self.count < LIMIT
