"""Grows plays a card at a time, under the rules of turn, count and go.

A play may suppose that a card was missed, seen late or never played, or that a player fouled, each at a cost. A deal
that went by the book costs next to nothing, and then nothing else is explored.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from companion.cribbage import ALWAYS_FITS, LIMIT, Position
from companion.referee.search.costs import Costs, Step
from companion.referee.search.evidence import Evidence, Laying
from companion.referee.search.floor import Floor
from companion.referee.search.play import Charge, Move, Play
from companion.referee.tuning import Tuning

NOT_PLAYED = "it was in view but not played"


class _Node(NamedTuple):
    """Part of a play. With a missed card in it, the count is only known to lie from `least` to `most`."""

    cost: float
    charges: tuple[Charge, ...]
    shared: bool
    left: tuple[Laying, ...]
    moves: tuple[Move, ...]
    least: int
    most: int
    position: Position
    room: tuple[int, ...]  # for each seat, the most room at which it said go; -1 once it has reneged
    to_come: float  # the least that the rest must cost


class _Turn(NamedTuple):
    cost: float
    reason: str
    seat: int
    opens: bool
    said_go: tuple[int, ...]


class _Choice(NamedTuple):
    cost: float
    charges: tuple[Charge, ...]
    laying: Laying | None
    left: tuple[Laying, ...]
    late: bool = False


class Beam:
    def __init__(self, evidence: Evidence, tuning: Tuning, width: int) -> None:
        self.width = width
        self.evidence, self.tuning, self.costs = evidence, tuning, Costs(evidence, tuning)
        self.floor = Floor(evidence, tuning)
        self.least_missed = self.floor.least_missed
        self.bound = 0.0
        self.effort = 0  # the nodes that were grown, those with many cards to choose from counting for more
        self.cheapest = math.inf  # of the nodes with one more move

    def run(self, bound: float) -> list[Play]:
        """The plays that cost no more than `bound`, nor much more than the best, likeliest first."""
        self.bound, evidence = bound, self.evidence
        opening, room = Position.opening(evidence.variant, evidence.dealer), (0,) * evidence.variant.seats
        placed = any(each.place is not None for each in evidence.layings)
        nodes, to_come = [], self.floor.of(evidence.layings, self.floor.length)
        for shared in (False, True) if placed else (bool(evidence.seating.shared_row),):
            cost = self.costs.places.layout_cost(shared)
            charges = (Charge("the cards are laid out in another way", cost),) if cost else ()
            nodes.append(_Node(cost, charges, shared, evidence.layings, (), 0, 0, opening, room, to_come))
        found: dict[tuple[object, ...], Play] = {}
        while nodes := self._most_promising(nodes):
            for play in filter(None, map(self._ending, nodes)):
                key = tuple((seat, id(laying), id(card), opens) for seat, laying, card, opens, _ in play.moves)
                if key not in found or play.cost < found[key].cost:
                    found[key] = play
                    self.bound = min(self.bound, play.cost + self.tuning.margin)
            self.cheapest, self.effort = math.inf, self.effort + sum(1 + len(node.left) // 4 for node in nodes)
            nodes = [grown for node in nodes if any(node.position.held) for grown in self._grow(node)]
        plays = sorted((play for play in found.values() if play.cost <= self.bound), key=lambda play: play.cost)
        return plays[: self.tuning.most_stories]

    def _most_promising(self, nodes: list[_Node]) -> list[_Node]:
        """The beam. Nodes that have the same future crowd out others, so only the best few of those are kept."""
        tuning = self.tuning
        ranked = sorted(((node.cost + node.to_come, node) for node in nodes), key=lambda each: each[0])
        ranked = [each for each in ranked if each[0] <= min(self.bound, ranked[0][0] + tuning.beam_depth)]
        if len(ranked) <= tuning.beam_alike:
            return [node for _, node in ranked]
        alike: Counter[object] = Counter()
        kept = []
        for _, node in ranked:
            hands = frozenset((move.seat, move.laying and move.laying.number) for move in node.moves)
            future = hands, len(node.left), node.position.held, node.least, node.position.last, node.shared
            alike[future] += 1
            if alike[future] <= tuning.beam_alike:
                kept.append(node)
                if len(kept) == self.width:
                    break
        return kept

    def _ending(self, node: _Node) -> Play | None:
        cost, finished, one_count = node.cost, self.evidence.finished, self.evidence.variant.one_count
        if finished and any(node.position.held) and not (one_count and node.most > ALWAYS_FITS):
            return None
        charges = []
        for each in node.left:
            unplayed = one_count and each.time is None and not each.told
            skip = self.tuning.renege * (each.cards[0].value <= LIMIT - node.most) if unplayed else each.skip
            if each.second_chance and not one_count and not any(move.card in each.cards for move in node.moves):
                skip = self.tuning.odd_in_hand
            cost += skip
            if cost > self.bound:
                return None
            if skip:
                charges.append(Charge(NOT_PLAYED, skip, each.cards[0]))
        return Play(node.moves, node.shared, cost, (*node.charges, *charges)) if cost <= self.bound else None

    def _turns(self, node: _Node) -> Iterator[_Turn]:
        """Who could lay the next card: in this count, after any who say go, or leading a new one."""
        tuning, position = self.tuning, node.position
        waiting, may_go = tuple(position.waiting), node.most > ALWAYS_FITS
        if node.moves and node.least < LIMIT:
            cost, reason = (tuning.said_go, "a go was said") if may_go else (tuning.turn_skipped, "a turn was skipped")
            for place, seat in enumerate(waiting):
                yield _Turn(place * cost, reason, seat, False, waiting[:place])
            for seat in position.said_go:
                if position.held[seat]:
                    yield _Turn(tuning.out_of_turn, "it was played after a go", seat, False, ())
        if not (node.moves and position.one_count):
            too_soon = tuning.count_cut_short if node.moves and not may_go else 0.0
            for place, seat in enumerate(position.holders):
                cost = too_soon + tuning.out_of_turn * (place > 0)
                yield _Turn(cost, "it was led out of turn", seat, True, waiting if node.moves else ())

    def _choices(self, node: _Node, spare: float) -> Iterator[_Choice]:
        """What could come next: a card never seen; the next in view, or a later one if those between were not
        played; or one that was seen too late, or only in the show."""
        tuning, left = self.tuning, node.left
        if self.least_missed <= spare and (left or self.evidence.finished):
            yield _Choice(0.0, (), None, left)
        skipped, charges, first = 0.0, (), left[0] if left else None
        for place, laying in enumerate(left):
            kept = (Charge("it may not have been played", laying.keep, laying.cards[0]),) if laying.keep else ()
            if laying.time is None:
                if laying.told or self.least_missed <= spare:
                    yield _Choice(0.0, (), laying, left[:place] + left[place + 1 :])
                continue
            if skipped <= spare:
                yield _Choice(skipped + laying.keep, charges + kept, laying, left[place + 1 :])
                skipped += laying.skip
                charges += (Charge(NOT_PLAYED, laying.skip, laying.cards[0]),) if laying.skip else ()  # type: ignore[assignment]
            if place and first and first.time is not None:
                delay = laying.time - first.time
                late = min(
                    tuning.late - place / 50 + tuning.watched * bool(laying.arm or laying.logged_seat is not None),
                    tuning.at_once + tuning.per_second * delay,
                )
                late += tuning.beneath * (laying.on is not None and any(e.number == laying.on for e in left[:place]))
                if late <= spare:
                    seen_late = Charge("it was seen late", late, laying.cards[0])
                    rest, is_late = left[:place] + left[place + 1 :], delay > tuning.together
                    yield _Choice(late + laying.keep, (seen_late, *kept), laying, rest, is_late)

    def _grow(self, node: _Node) -> Iterator[_Node]:
        spare, kinds, places = self._spare(node), self.costs.kinds, sum(node.position.held) - 1
        turns = [turn for turn in self._turns(node) if turn.cost <= spare]
        played = {move.card for move in node.moves}
        for choice in self._choices(node, spare):
            if choice.cost > self._spare(node):
                continue
            to_come = self.floor.of(choice.left, places)
            spare = self._spare(node) - to_come
            if choice.cost + self.least_missed * (choice.laying is None) > spare:
                continue
            readings = [card for card in choice.laying.cards if card not in played] if choice.laying else [None]
            for turn in turns:
                for card in readings:
                    misread = self.tuning.second_reading * (card is not readings[0])
                    cost = choice.cost + turn.cost + misread
                    if cost > spare or (card and not turn.opens and node.least + card.value > LIMIT):
                        continue
                    move = Move(turn.seat, choice.laying, card, turn.opens, choice.late)
                    step, charges = Step(node.moves, move, choice.left, node.shared), list(choice.charges)
                    for reason, kind in kinds:
                        if charge := kind(step):
                            cost += charge
                            if cost > spare:
                                break
                            charges.append(Charge(reason, charge, card))
                    else:
                        charges += [Charge(turn.reason, turn.cost, card)] if turn.cost else ()
                        charges += [Charge("it is the less likely reading", misread, card)] if misread else ()
                        grown = self._after(node, turn, step, cost, charges, to_come)
                        if (least := grown.cost + to_come) <= self.bound:
                            self.cheapest = min(self.cheapest, least)
                            spare = self._spare(node) - to_come
                            yield grown

    def _spare(self, node: _Node) -> float:
        return min(self.bound, self.cheapest + self.tuning.beam_depth) - node.cost

    def _after(self, node: _Node, turn: _Turn, step: Step, cost: float, charges: list[Charge], to_come: float) -> _Node:
        room, card, seat = node.room, step.move.card, turn.seat
        if turn.said_go:
            most = LIMIT - node.most
            room = tuple(max(old, most) if each in turn.said_go and old >= 0 else old for each, old in enumerate(room))
        if card and card.value <= room[seat]:
            cost += self.tuning.renege
            charges.append(Charge("it fitted before a go", self.tuning.renege, card))
            room = (*room[:seat], -1, *room[seat + 1 :])
        least, most, position = node.least, node.most, node.position
        if turn.opens and node.moves:
            least, most, position = 0, 0, position.with_new_count()
        elif turn.said_go:
            position = position.with_gos(turn.said_go)
        return _Node(
            node.cost + cost,
            (*node.charges, *charges),
            node.shared,
            step.left,
            (*node.moves, step.move),
            least + (card.value if card else min(max(room[seat], 0) + 1, 10)),
            min(LIMIT, most + (card.value if card else 10)),
            position.with_card(seat, card),
            room,
            to_come,
        )
