"""The play at one moment: whose turn it is, who has said go, and what the next card would peg."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from companion.cribbage.cards import Card
from companion.cribbage.scoring import LIMIT, count_of, play_points
from companion.cribbage.variant import Variant

# Up to this count every card fits, so nobody who holds one can say go.
ALWAYS_FITS = LIMIT - 10

Ending = Literal["thirty_one", "go", "last_card"]


class Pegging(NamedTuple):
    """What came of a card or a go: `seat` pegs `points`, the go or last card included, and `after` is the position."""

    seat: int
    points: int
    ending: Ending | None
    after: Position


class Position(NamedTuple):
    """What everyone at the table knows of the play. It is immutable and hashable, and holds no hidden card.

    `held` is how many cards each seat has left to play, and `last` the seat that laid the latest card, or before the
    lead the dealer. `ranks` are those of the running count, with 0 for an unseen card, which adds nothing to `total`.

    `legal`, `play` and `go` move by the rules. The `with_…` steps that they are made of check nothing, so that a foul
    can be followed too.
    """

    held: tuple[int, ...]
    last: int
    ranks: tuple[int, ...] = ()
    total: int = 0
    said_go: frozenset[int] = frozenset()
    one_count: bool = False

    @classmethod
    def opening(cls, variant: Variant, dealer: int) -> Position:
        return cls((variant.hand_size,) * variant.seats, dealer, one_count=variant.one_count)

    @classmethod
    def during(cls, on_count: Sequence[Card], held: Sequence[int], last: int) -> Position:
        """A count that stands at these cards, of which `last` laid the latest."""
        return cls(tuple(held), last, tuple(card.rank for card in on_count), count_of(on_count))

    @property
    def holders(self) -> list[int]:
        """The seats that have cards, in turn from the left of `last`."""
        held, first = self.held, self.last + 1
        return [seat for seat in (*range(first, len(held)), *range(first)) if held[seat]]

    @property
    def waiting(self) -> list[int]:
        """Those of the `holders` who have not said go."""
        return [seat for seat in self.holders if seat not in self.said_go]

    @property
    def turn(self) -> int | None:
        """Who must play or say go; None if nobody is left to."""
        held, seat = self.held, self.last
        for _ in held:
            seat = (seat + 1) % len(held)
            if held[seat] and seat not in self.said_go:
                return seat
        return None

    @property
    def is_over(self) -> bool:
        return not any(self.held)

    @property
    def is_known(self) -> bool:
        """Whether every card of the running count was seen."""
        return all(self.ranks)

    @property
    def may_be_go(self) -> bool:
        """Whether a player could hold cards of which none fits."""
        return self.total > ALWAYS_FITS or not self.is_known

    @property
    def points(self) -> int:
        """What the latest card scored, without a go or last card."""
        return play_points(self.ranks)

    def fits(self, card: Card) -> bool:
        return self.total + card.value <= LIMIT

    def legal(self, hand: Iterable[Card]) -> list[Card]:
        """The cards of a hand that may be laid. With none, its player must say go."""
        room = LIMIT - self.total
        return [card for card in hand if card.value <= room]

    def play(self, card: Card | None, seat: int | None = None) -> Pegging:
        """Lay a card that fits, or None for one that was not seen. It is `seat`'s, or else played in turn."""
        seat = self.turn if seat is None else seat
        assert seat is not None, "the play is over"
        after = self.with_card(seat, card)
        if after.total == LIMIT:
            return Pegging(seat, after.points, "thirty_one", after.with_new_count())
        if after.turn is None:
            return Pegging(seat, after.points + 1, "last_card" if after.is_over else "go", after.with_new_count())
        return Pegging(seat, after.points, None, after)

    def go(self, seats: Iterable[int] | None = None) -> Pegging:
        """These seats say go, or else the one whose turn it is. If that leaves nobody, the last to play takes 1."""
        after = self.with_gos(self.waiting[:1] if seats is None else seats)
        if after.turn is None:
            return Pegging(self.last, 1, "go", after.with_new_count())
        return Pegging(self.last, 0, None, after)

    def with_card(self, seat: int, card: Card | None) -> Position:
        held = self.held
        held = (*held[:seat], held[seat] - 1, *held[seat + 1 :])
        rank, value = (card.rank, card.value) if card else (0, 0)
        return Position(held, seat, (*self.ranks, rank), self.total + value, self.said_go, self.one_count)

    def with_gos(self, seats: Iterable[int]) -> Position:
        said_go = self.said_go.union(seat for seat in seats if self.held[seat])
        return Position(self.held, self.last, self.ranks, self.total, said_go, self.one_count)

    def with_new_count(self) -> Position:
        """Where there is only `one_count`, the cards that are left stay unplayed."""
        return Position((0,) * len(self.held) if self.one_count else self.held, self.last, one_count=self.one_count)
