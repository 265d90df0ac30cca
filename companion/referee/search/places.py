"""How unlikely a card's place is for a seat: in a row or pile of that player's own, or in one that all share."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from companion.referee.search.evidence import Evidence, Laying
from companion.referee.search.play import Move
from companion.referee.search.seating import row_step
from companion.referee.tuning import Tuning


class Places:
    def __init__(self, evidence: Evidence, tuning: Tuning) -> None:
        self.seating, self.seats, self.tuning = evidence.seating, evidence.variant.seats, tuning
        self.way_round = -1 if evidence.mirrored else 1
        self.step = row_step(evidence.layings, self.seating.row_way, tuning)

    def layout_cost(self, shared: bool) -> float:
        if self.seating.shared_row is None:
            return self.tuning.shared_row * shared
        return self.tuning.changed_layout * (shared != self.seating.shared_row)

    def own_row_cost(self, laying: Laying, before: Sequence[Move], seat: int) -> float:
        place, size, tuning = laying.place, laying.size, self.tuning
        if place is None:
            return 0.0
        row, unplaced, own, closest = [], 0, 99.0, 99.0
        for move in before:
            there = move.laying.place if move.laying else None
            if there is not None:
                closest = min(closest, abs(there - place) / size)
            if move.seat == seat and there is None:
                unplaced += 1
            elif move.seat == seat and there is not None:
                row.append(there)
                unplaced, own = 0, min(own, abs(there - place) / size)
        if row:
            cost = tuning.off_the_row * max(0.0, own - tuning.neighbour - tuning.card_room * unplaced)
            cost += tuning.nearer_another_row * (closest < own - tuning.nudge / 2)
            cost += self._shape_cost([*row, place], size, seat, unplaced)
        else:
            cost = 2 * tuning.off_the_row * max(0.0, tuning.rows_apart - closest)
            cost += self._beginning_cost(place, size, before, seat, unplaced)
        return min(cost, tuning.in_another_row if closest < 1 else tuning.far)

    def shared_row_cost(self, laying: Laying, before: Sequence[Move], opens: bool) -> float:
        """A new count may start the row afresh."""
        place, size = laying.place, laying.size
        if place is None:
            return 0.0
        placed = [(at, move.laying.place) for at, move in enumerate(before) if move.laying and move.laying.place]
        if not placed:
            return self._first_in_row_cost(place, len(before))
        at, last = placed[-1]
        cost = self._step_cost(place - last, len(before) - at, size, self.step)
        if not cost or not (opens or any(move.opens for move in before[at + 1 :])):
            return cost
        if self.step is None:
            return min(self._step_cost(place - other, 1, size, None) for _, other in placed)
        afresh = (self._step_cost(place - placed[0][1], back, size, self.step) for back in range(len(before) - at))
        return min(cost, *afresh, self.tuning.row_begun_elsewhere)

    def _shape_cost(self, row: Sequence[complex], size: float, seat: int, unplaced: int) -> float:
        """A row grows one way, as it did last deal, and a neat one leaves room for just those that were not seen."""
        tuning, seating = self.tuning, self.seating
        cost = tuning.row_turns_back * self._turns_back(row[-3:], size)
        if seating.spacing:
            room = abs(row[-1] - row[-2]) / size / seating.spacing - 1
            cost += tuning.odd_spacing * (abs(room - unplaced) > 0.6 and room > -0.5)
        if seating.steps and len(row) < 4:
            cost += tuning.row_grows_otherwise * self._turns_back([row[-2] - seating.steps[seat], *row[-2:]], size)
        return cost

    def _beginning_cost(self, place: complex, size: float, before: Sequence[Move], seat: int, unplaced: int) -> float:
        tuning, seating = self.tuning, self.seating
        if not seating.homes:
            return tuning.wrong_way_round * self._breaks_the_circle(place, size, before, seat)
        if seating.home_of(place) != seat:
            return tuning.far if seating.trusted else tuning.away_from_home
        room = (1 + tuning.card_room * unplaced) * size
        return tuning.row_begun_elsewhere * (
            len(seating.starts) == self.seats and abs(seating.starts[seat] - place) > room
        )

    def _first_in_row_cost(self, place: complex, unplaced: int) -> float:
        """A shared row begins where it did last deal, so its first card tells whether any went before it."""
        if not self.seating.shared_row or len(self.seating.starts) != 1 or self.step is None:
            return 0.0
        room = ((place - self.seating.starts[0]) / self.step).real
        return self.tuning.row_begun_elsewhere * (-0.5 < room < 3 and abs(room - unplaced) > 0.7)

    def _breaks_the_circle(self, place: complex, size: float, before: Sequence[Move], seat: int) -> bool:
        """Whether a row begun here would put three of the seats the wrong way round."""
        firsts = {move.seat: move.laying.place for move in reversed(before) if move.laying and move.laying.place}
        following = [firsts[other] for other in sorted(firsts, key=lambda other: (other - seat) % self.seats)]
        pairs = itertools.combinations(following, 2)
        return any(
            ((one - place).conjugate() * (other - place)).imag * self.way_round < -2 * size**2 for one, other in pairs
        )

    def _turns_back(self, places: Sequence[complex], size: float) -> bool:
        if len(places) < 3:
            return False
        first, second = places[1] - places[0], places[2] - places[1]
        return min(abs(first), abs(second)) > self.tuning.least_step * size and (first * second.conjugate()).real < 0

    def _step_cost(self, offset: complex, cards: int, size: float, step: complex | None) -> float:
        tuning = self.tuning
        apart = min(tuning.far, tuning.off_the_row * max(0.0, abs(offset) / size - tuning.neighbour * max(cards, 1)))
        if step is None:
            return apart
        return max(apart, min(tuning.gap_in_row, 10 * max(0.0, abs(offset - cards * step) / abs(step) - 0.5)))
