"""Learns where each player lays their cards, and says how unlikely a place is for a seat."""

from __future__ import annotations

import itertools
import math
import statistics
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from companion.referee.search.story import Move, Story
from companion.referee.sightings import SAME_PLACE, Sighting

FAR = 5.0  # the most that one card's place can cost
GAP_IN_ROW = 4.6  # a little more than a missed card costs
TURNS_BACK = 2.5  # a player's row grows one way
OTHER_WAY = 1.0  # and as it did last deal
NEIGHBOUR = 1.25  # card heights from the next card of a row
CARD_ROOM = 0.85
OUT_OF_ORDER = 4.5  # play passes to the left, which is clockwise from above
ELSEWHERE = 1.5  # a row begins where it did last deal
ODD_SPACING = 2.0  # where rows are neat, a card leaves room for those that were not seen, and for no others


@dataclass
class Seating:
    """What earlier deals have shown. `homes` are the middles of the players' own rows."""

    homes: dict[int, complex] = field(default_factory=dict)
    steps: dict[int, complex] = field(default_factory=dict)  # the way that each row grows
    spacing: float | None = None  # from card to card in those rows, if they are neat
    starts: tuple[complex, ...] = ()
    shared_row: bool | None = None
    row_way: complex | None = None  # the way that a shared row grows
    hand_places: dict[int, complex] = field(default_factory=dict)  # where each laid out a hand
    trusted: bool = False

    def learn(self, story: Story, seats: int) -> None:
        places = [[m.sighting.laid for m in story.hand(s) if m.sighting and m.sighting.laid] for s in range(seats)]
        self.hand_places = _hand_places(story, seats) or self.hand_places
        if min(map(len, places)) < 2:
            self.homes = self.homes or ({} if self.shared_row else self.hand_places)
            return
        homes = {} if story.shared_row else {seat: _median(laid) for seat, laid in enumerate(places)}
        self.trusted = bool(self.homes and homes) and all(self.home_of(home) == s for s, home in homes.items())
        self.homes, self.shared_row = homes, story.shared_row
        self.steps = {seat: laid[-1] - laid[0] for seat, laid in enumerate(places) if homes}
        self.spacing = None if story.shared_row else _spacing(story, seats)
        self.row_way = row_step(story.sightings, None) if story.shared_row else None
        firsts = [story.hand(seat)[0].sighting for seat in range(seats)] if homes else [story.moves[0].sighting]
        starts = tuple(each.laid for each in firsts if each and each.laid is not None)
        self.starts = starts if len(starts) == len(firsts) else self.starts if self.trusted or not homes else ()

    def shift(self, by: complex) -> None:
        """The camera was bumped."""
        self.homes = {seat: home + by for seat, home in self.homes.items()}
        self.hand_places = {seat: place + by for seat, place in self.hand_places.items()}
        self.starts = tuple(start + by for start in self.starts)

    def layout_cost(self, shared_row: bool) -> float:
        if self.shared_row is None:
            return float(shared_row)
        return 0.0 if shared_row == self.shared_row else 6.0

    def starter_cost(self, sighting: Sighting) -> float:
        """The pack does not lie where a player's row begins."""
        place = sighting.laid
        return 3.5 * (place is not None and any(abs(start - place) < 0.5 * sighting.size for start in self.starts))

    def own_row_costs(self, sighting: Sighting, before: Sequence[Move], seats: int) -> list[float]:
        """For each seat, the cost of its having laid a card here, where each player has a row of their own."""
        place = sighting.laid
        if place is None:
            return [0.0] * seats
        nearest, unplaced = [99.0] * seats, [0] * seats
        rows: list[list[complex]] = [[] for _ in range(seats)]
        for move in before:
            if move.sighting and move.sighting.laid is not None:
                rows[move.seat].append(move.sighting.laid)
                unplaced[move.seat] = 0
                nearest[move.seat] = min(nearest[move.seat], abs(move.sighting.laid - place) / sighting.size)
            else:
                unplaced[move.seat] += 1
        closest = min(nearest)
        costs = []
        for seat, away in enumerate(nearest):
            if away < 99:
                cost = 4 * max(0.0, away - NEIGHBOUR - CARD_ROOM * unplaced[seat]) + 3.5 * (closest < away - 0.3)
                cost += TURNS_BACK * _turns_back([*rows[seat][-2:], place], sighting.size)
                if self.spacing:
                    room = abs(place - rows[seat][-1]) / sighting.size / self.spacing - 1
                    cost += ODD_SPACING * (abs(room - unplaced[seat]) > 0.6 and room > -0.5)
                if seat in self.steps and len(rows[seat]) < 3:
                    last = rows[seat][-1]
                    cost += OTHER_WAY * _turns_back([last - self.steps[seat], last, place], sighting.size)
            else:
                cost = 8 * max(0.0, 1.5 - closest)
                if not self.homes:
                    cost += OUT_OF_ORDER * _breaks_the_circle(rows, seat, place, sighting.size)
                elif self.home_of(place) != seat:
                    cost += FAR if self.trusted else 3
                elif len(self.starts) == seats:
                    room = 1 + CARD_ROOM * unplaced[seat]
                    cost += ELSEWHERE * (abs(self.starts[seat] - place) > room * sighting.size)
            costs.append(min(cost, FAR + 2 * (closest < 1)))
        return costs

    def owner_of(self, hand: Collection[Sighting]) -> int | None:
        """The seat that laid out its hand just here last time."""
        places = [each.place for each in hand if each.place is not None]
        size = max(each.size for each in hand)
        near = (seat for seat, usual in self.hand_places.items() if places and abs(_median(places) - usual) < size)
        return next(near, None)

    def first_in_row_cost(self, sighting: Sighting, unplaced: int, step: complex | None) -> float:
        """A shared row begins where it did last deal, so its first card tells whether any went before it."""
        if not self.shared_row or len(self.starts) != 1 or step is None or sighting.laid is None:
            return 0.0
        room = ((sighting.laid - self.starts[0]) / step).real
        return ELSEWHERE * (-0.5 < room < 3 and abs(room - unplaced) > 0.7)

    def home_of(self, place: complex) -> int | None:
        """The seat whose row has lain nearest to this place."""
        return min(self.homes, key=lambda seat: abs(self.homes[seat] - place), default=None)


def row_step(sightings: Sequence[Sighting], way: complex | None) -> complex | None:
    """The step from one card to the next in a shared row, if the row is neat enough to tell their order.

    It is taken from the cards that lay side by side, so it does not matter in which order they were noticed.
    """
    laid = [(each, each.laid) for each in sightings if each.laid is not None]
    pairs = [
        (number, there - here)
        for (number, (one, here)), (_, (other, there)) in itertools.combinations(enumerate(laid), 2)
        if other.first < one.left_play_at + 1 and SAME_PLACE / 2 < one.gap(other) < 2 * NEIGHBOUR
    ]
    way = (way or 0j) * 4 + sum(offset for _, offset in pairs)
    if len(pairs) < 2 or not way:
        return None
    nearest: dict[int, complex] = {}
    for number, offset in sorted(pairs, key=lambda pair: -abs(pair[1])):
        nearest[number] = offset if (offset * way.conjugate()).real > 0 else -offset
    steps = sorted(nearest.values(), key=abs)
    step = _median([each for each in steps if abs(each) < 1.4 * abs(steps[(len(steps) - 1) // 2])])
    neat = sum(abs(each - step) < 0.5 * abs(step) for each in steps) >= max(2, 0.5 * len(steps))
    return step if neat and 0.15 < abs(step) / sightings[0].size < NEIGHBOUR else None


def shared_row_cost(sighting: Sighting, before: Sequence[Move], opens: bool, step: complex | None) -> float:
    """The cost of a card's lying here, where all lay their cards in one row. A new count may start the row afresh."""
    place = sighting.laid
    if place is None:
        return 0.0
    cost = 0.0
    for back, move in enumerate(reversed(before), 1):
        if move.sighting and move.sighting.laid is not None:
            cost = _step_cost(place - move.sighting.laid, back, sighting.size, step)
            break
        opens = opens or move.opens
    if not opens or not cost:
        return cost
    places = [move.sighting.laid for move in before if move.sighting and move.sighting.laid is not None]
    if step is None:
        return min(_step_cost(place - other, 1, sighting.size, None) for other in places)
    unplaced = next((back for back, move in enumerate(reversed(before)) if move.sighting and move.sighting.laid), 0)
    afresh = min(_step_cost(place - places[0], back, sighting.size, step) for back in range(unplaced + 1))
    return min(cost, afresh, 2.0)


def _hand_places(story: Story, seats: int) -> dict[int, complex]:
    """Where each hand was last seen, if each had a place of its own."""
    hands = [[m.sighting for m in story.hand(seat) if m.sighting and m.sighting.place] for seat in range(seats)]
    homes = {seat: _median([e.place for e in hand if e.place]) for seat, hand in enumerate(hands) if len(hand) > 1}
    if len(homes) < seats:
        return {}
    apart = min(abs(one - other) for one, other in itertools.combinations(homes.values(), 2))
    return homes if apart > 2 * hands[0][0].size else {}


def _spacing(story: Story, seats: int) -> float | None:
    pairs = [pair for seat in range(seats) for pair in itertools.pairwise(story.hand(seat))]
    gaps = [one.sighting.gap(other.sighting) for one, other in pairs if one.sighting and other.sighting]
    usual = statistics.median(gaps) if gaps else math.inf
    neat = sum(abs(gap - usual) < 0.4 * usual for gap in gaps) >= 0.8 * len(pairs)
    return usual if neat and 0 < usual < NEIGHBOUR else None


def _breaks_the_circle(rows: Sequence[Sequence[complex]], seat: int, place: complex, size: float) -> bool:
    """Whether a row begun here would put three of the seats anticlockwise."""
    following = [row[0] for row in (*rows[seat + 1 :], *rows[:seat]) if row]
    turns = (((one - place).conjugate() * (other - place)).imag for one, other in itertools.combinations(following, 2))
    return any(turn < -2 * size**2 for turn in turns)


def _turns_back(places: Sequence[complex], size: float) -> bool:
    if len(places) < 3:
        return False
    first, second = places[1] - places[0], places[2] - places[1]
    return min(abs(first), abs(second)) > 0.18 * size and (first * second.conjugate()).real < 0


def _step_cost(offset: complex, cards: int, size: float, step: complex | None) -> float:
    apart = min(FAR, 4 * max(0.0, abs(offset) / size - NEIGHBOUR * max(cards, 1)))
    if step is None:
        return apart
    return max(apart, min(GAP_IN_ROW, 10 * max(0.0, abs(offset - cards * step) / abs(step) - 0.5)))


def _median(places: Sequence[complex]) -> complex:
    return complex(statistics.median(p.real for p in places), statistics.median(p.imag for p in places))
