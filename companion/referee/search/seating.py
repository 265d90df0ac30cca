"""What earlier deals have shown of a table: where each player lays cards and reaches from, and what merely lies by."""

from __future__ import annotations

import itertools
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from companion.referee.search.evidence import Laying
from companion.referee.search.play import Play
from companion.referee.tuning import Tuning


class Fixture(NamedTuple):
    """A card that lay there all through a deal, and took no part."""

    card: str
    place: complex


@dataclass(frozen=True)
class Seating:
    """Each tuple goes by seat, and is empty until it is known."""

    homes: tuple[complex, ...] = ()  # the middles of the players' own rows or piles
    steps: tuple[complex, ...] = ()  # the way that each row grows
    spacing: float | None = None  # from card to card in those rows, if they are neat
    starts: tuple[complex, ...] = ()  # of those rows, or of the one that is shared
    shared_row: bool | None = None
    row_way: complex | None = None  # the way that a shared row grows
    hand_places: tuple[complex, ...] = ()
    arms: tuple[complex, ...] = ()
    trusted: bool = False  # two deals have agreed on the homes
    turns_cards: bool = False
    piles: bool = False
    fixtures: tuple[Fixture, ...] = ()

    def unseated(self) -> Seating:
        """What is still known if anyone may be sitting anywhere."""
        return Seating(turns_cards=self.turns_cards, piles=self.piles, fixtures=self.fixtures)

    def after(self, play: Play, seats: int, tuning: Tuning) -> Seating:
        """With what a whole play has taught."""
        known = self.unseated() if play.reseated else self
        rows = [[move.laying for move in play.hand(seat) if move.laying and move.laying.place] for seat in range(seats)]
        places = [[each.place for each in row if each.place] for row in rows]
        if min(map(len, places)) < 2:
            return known
        homes = () if play.shared else tuple(map(middle_of, places))
        firsts = [play.moves[0]] if play.shared else [play.hand(seat)[0] for seat in range(seats)]
        starts = tuple(move.laying.place for move in firsts if move.laying and move.laying.place)
        trusted = bool(known.homes and homes) and all(known.home_of(home) == seat for seat, home in enumerate(homes))
        return replace(
            known,
            homes=homes,
            steps=() if play.shared else tuple(row[-1] - row[0] for row in places),
            spacing=None if play.shared else _spacing(play, seats, tuning),
            starts=starts if len(starts) == len(firsts) else known.starts if trusted or play.shared else (),
            shared_row=play.shared,
            row_way=row_step([move.laying for move in play.moves if move.laying], None, tuning)
            if play.shared
            else None,
            arms=_arms(rows, known.arms, tuning),
            trusted=trusted,
            piles=sum(each.on is not None for row in rows for each in row) >= seats,
        )

    def home_of(self, place: complex) -> int | None:
        """The seat whose row has lain nearest to this place."""
        return min(range(len(self.homes)), key=lambda seat: abs(self.homes[seat] - place), default=None)

    def seat_of(self, laying: Laying) -> int | None:
        """Whose a card seems to be, by its place or else by the arm that laid it."""
        if self.homes and laying.place:
            return self.home_of(laying.place)
        arm = laying.arm
        return min(range(len(self.arms)), key=lambda seat: abs(self.arms[seat] - arm), default=None) if arm else None


def row_step(layings: Sequence[Laying], way: complex | None, tuning: Tuning) -> complex | None:
    """The step from one card to the next in a shared row, if the row is neat enough to tell their order.

    It is taken from the cards that lay side by side, so it does not matter in which order they were noticed.
    """
    laid = tuple(
        _Laid(each.place, each.size, each.cleared, each.on is not None) for each in layings if each.place is not None
    )
    return _row_step(laid, way, tuning)


class _Laid(NamedTuple):
    place: complex
    size: float
    cleared: float
    on_another: bool


@lru_cache(maxsize=64)
def _row_step(laid: tuple[_Laid, ...], way: complex | None, tuning: Tuning) -> complex | None:
    pairs = [
        (number, other.place - one.place)
        for (number, one), (_, other) in itertools.combinations(enumerate(laid), 2)
        if other.cleared == one.cleared
        and tuning.same_place / 2 < abs(other.place - one.place) / one.size < 2 * tuning.neighbour
    ]
    way = (way or 0j) * 4 + sum(offset for _, offset in pairs)
    if len(pairs) < 2 or not way or 2 * sum(each.on_another for each in laid) >= len(laid) - 1:
        return None
    nearest: dict[int, complex] = {}
    for number, offset in sorted(pairs, key=lambda pair: -abs(pair[1])):
        nearest[number] = offset if (offset * way.conjugate()).real > 0 else -offset
    steps = sorted(nearest.values(), key=abs)
    step = middle_of([each for each in steps if abs(each) < 1.4 * abs(steps[(len(steps) - 1) // 2])])
    neat = sum(abs(each - step) < 0.5 * abs(step) for each in steps) >= max(2, 0.5 * len(steps))
    return step if neat and tuning.least_step < abs(step) / laid[0].size < tuning.neighbour else None


def middle_of(places: Sequence[complex]) -> complex:
    return complex(statistics.median(p.real for p in places), statistics.median(p.imag for p in places))


def _arms(rows: Sequence[Sequence[Laying]], known: tuple[complex, ...], tuning: Tuning) -> tuple[complex, ...]:
    """Where each player reaches from, if the players can be told apart by it."""
    seen = [[each.arm for each in row if each.arm] + list(known[seat : seat + 1]) * 2 for seat, row in enumerate(rows)]
    if min(map(len, seen)) < 2:
        return known
    arms = tuple(map(middle_of, seen))
    apart = min(abs(one - other) for one, other in itertools.combinations(arms, 2))
    return arms if apart > tuning.another_arm else known


def _spacing(play: Play, seats: int, tuning: Tuning) -> float | None:
    pairs = [(one.laying, other.laying) for seat in range(seats) for one, other in itertools.pairwise(play.hand(seat))]
    gaps = [
        abs(one.place - other.place) / one.size for one, other in pairs if one and one.place and other and other.place
    ]
    usual = statistics.median(gaps) if gaps else 0.0
    neat = sum(abs(gap - usual) < 0.4 * usual for gap in gaps) >= 0.8 * len(pairs)
    return usual if neat and tuning.least_step < usual < tuning.neighbour else None
