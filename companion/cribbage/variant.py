"""The kind of cribbage that a table plays. Whatever another kind could change is asked of a `Variant`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

_TOTALS_OF_FIVE = frozenset(range(30)) - {19, 25, 26, 27}


@dataclass(frozen=True, slots=True)
class Variant:
    """Six-card cribbage for `seats` players, to `target`.

    Seats are numbered from 0 in the order of play. A side owns a score and a lane of the board: each seat is its own
    side, except that four players make two.
    """

    seats: int = 2
    target: int = 121

    @property
    def dealt(self) -> int:
        """The cards dealt to each player."""
        return 6 if self.seats == 2 else 5

    @property
    def hand_size(self) -> int:
        """The cards that each player keeps, to play and then to show."""
        return 4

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
        return _TOTALS_OF_FIVE

    @property
    def sides(self) -> int:
        return 3 if self.seats == 3 else 2

    def side(self, seat: int) -> int:
        return seat % self.sides

    def members(self, side: int) -> Sequence[int]:
        return [seat for seat in range(self.seats) if self.side(seat) == side]

    def left_of(self, seat: int) -> list[int]:
        """Every seat in turn, from this one's left round to itself."""
        return [(seat + step) % self.seats for step in range(1, self.seats + 1)]

    def target_of(self, side: int) -> int:
        return self.target

    def needs(self, side: int, score: int) -> int:
        """How many more points a side on `score` must peg to win."""
        return max(0, self.target_of(side) - score)

    def is_out(self, side: int, score: int) -> bool:
        return not self.needs(side, score)

    def winner(self, scores: Sequence[int]) -> int | None:
        """The side that is out on these scores, if any is. Of several, the one furthest past its target."""
        side = max(range(self.sides), key=lambda each: scores[each] - self.target_of(each))
        return side if self.is_out(side, scores[side]) else None

    def skunk_lines(self, side: int) -> tuple[int, ...]:
        """A loser on the first of these, or fewer, is skunked; on the second, double skunked."""
        return (90, 60) if self.target_of(side) == 121 else (30,)


STANDARD = Variant()
