"""The kind of cribbage that a table plays. Whatever another kind could change is asked of a `Variant`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

CAPTAINS_TARGET = 61
_TOTALS_OF_FIVE = frozenset(range(30)) - {19, 25, 26, 27}
_TOTALS_OF_FOUR = frozenset((*range(16), 20))


@dataclass(frozen=True, slots=True)
class Variant:
    """Six-card cribbage for `seats` players, to `target`, unless the other fields say otherwise.

    Seats are numbered from 0 in the order of play. A side owns a score and a lane of the board: each seat is its own
    side, except that four players make two, and so do a `captain` and the other two. Seat 0 is always on side 0.
    """

    seats: int = 2
    target: int = 121
    five_card: bool = False
    captain: int | None = None
    stinkhole: bool = False
    skunks: bool = True

    @property
    def dealt(self) -> int:
        """The cards dealt to each player."""
        return 6 if self.seats == 2 and not self.five_card else 5

    @property
    def hand_size(self) -> int:
        """The cards that each player keeps, to play and then to show."""
        return 3 if self.five_card else 4

    @property
    def one_count(self) -> bool:
        """Whether the play ends at the first 31 or go, whatever cards are left."""
        return self.five_card

    @property
    def head_start(self) -> int:
        """What the first deal's pone pegs before it begins."""
        return 3 if self.five_card else 0

    @property
    def thrown(self) -> int:
        return self.dealt - self.hand_size

    @property
    def crib_size(self) -> int:
        return 4

    def show_size(self, *, crib: bool) -> int:
        """The cards of a hand or of the crib, without the starter."""
        return self.crib_size if crib else self.hand_size

    def possible_totals(self, *, crib: bool) -> frozenset[int]:
        """Every total that a hand, or the crib, can make with the starter."""
        return _TOTALS_OF_FIVE if self.show_size(crib=crib) == 4 else _TOTALS_OF_FOUR

    @property
    def sides(self) -> int:
        return 3 if self.seats == 3 and self.captain is None else 2

    def side(self, seat: int) -> int:
        if self.captain is None:
            return seat % self.sides
        return int((seat == self.captain) != (self.captain == 0))

    def members(self, side: int) -> Sequence[int]:
        return [seat for seat in range(self.seats) if self.side(seat) == side]

    def seat_for(self, side: int) -> int:
        """The seat in whose name a side's peg is moved, where no one player made the points."""
        return self.members(side)[0]

    def opponent(self, seat: int) -> int:
        """The nearest seat to the left that is on another side."""
        return next(other for other in self.left_of(seat) if self.side(other) != self.side(seat))

    def left_of(self, seat: int) -> list[int]:
        """Every seat in turn, from this one's left round to itself."""
        return [(seat + step) % self.seats for step in range(1, self.seats + 1)]

    def target_of(self, side: int) -> int:
        return CAPTAINS_TARGET if self.captain is not None and side == self.side(self.captain) else self.target

    def needs(self, side: int, score: int) -> int:
        """How many more points a side on `score` must peg to win."""
        return max(0, self.target_of(side) - score)

    def is_out(self, side: int, score: int) -> bool:
        return not self.needs(side, score)

    def in_stinkhole(self, side: int, score: int) -> bool:
        """Whether a side on `score` loses its points for heels, a go or last card."""
        return self.stinkhole and self.needs(side, score) == 1

    def winner(self, scores: Sequence[int]) -> int | None:
        """The side that is out on these scores, if any is. Of several, the one furthest past its target."""
        side = max(range(self.sides), key=lambda each: scores[each] - self.target_of(each))
        return side if self.is_out(side, scores[side]) else None

    def skunk_lines(self, side: int) -> tuple[int, ...]:
        """A loser on the first of these, or fewer, is skunked; on the second, double skunked."""
        if not self.skunks:
            return ()
        return (90, 60) if self.target_of(side) == 121 else (30,)


STANDARD = Variant()
