"""Finds every likely story of the play.

A story is grown a card at a time under the rules of turn, count and go. It may suppose that a card was missed, seen
late, or never played, or that a player fouled, each at a cost; so no card, however wrong, leaves it without a story.
A deal that went by the book costs next to nothing, and then nothing else is explored.
"""

from __future__ import annotations

import itertools
import math
import statistics
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from companion.cribbage import ALWAYS_FITS, LIMIT, Card, Position
from companion.referee.search import costs
from companion.referee.search.seating import Seating, row_step, shared_row_cost
from companion.referee.search.story import Evidence, Move, Story, turned_over_by
from companion.referee.sightings import BESIDE, SAME_PLACE, Sighting, left_alone

ALMOST_AT_ONCE = 0.5  # seconds
BEAM = 60
BEAM_DEPTH = 11.0
BEAM_ALIKE = 3
HOPELESS = 40.0  # past this cost the evidence contradicts itself, and a wide search would only be slow
MOST_STORIES = 24


class Node(NamedTuple):
    """Part of a story. With a missed card in it, the count is only known to lie from `least` to `most`."""

    cost: float
    starter: Sighting | None
    shared_row: bool
    left: tuple[Sighting, ...]
    moves: tuple[Move, ...]
    least: int
    most: int
    position: Position
    gos: tuple[tuple[int, int], ...]  # for each seat, the most room at which it said go, and at which move


class _Turn(NamedTuple):
    seat: int
    opens: bool
    said_go: tuple[int, ...]
    cost: float


class Search:
    def __init__(self, evidence: Evidence, seating: Seating) -> None:
        self.evidence, self.seating, self.seats = evidence, seating, evidence.seats
        self.sightings = tuple(sorted(evidence.sightings, key=lambda each: (each.floating, each.first)))
        timed = [each for each in self.sightings if not each.floating]
        self.step = row_step(timed[1:], seating.row_way)
        pauses = [b.first - a.first for a, b in itertools.pairwise(timed[1:])]
        self.usual_pause = statistics.median_low(pauses) if pauses else 0.0
        self.taken_back = _taken_back(timed)
        self.last_laid = max((each.first for each in timed), default=0.0)
        self.hand_of: dict[Sighting | None, set[Sighting]] = {each: hand for hand in evidence.hands for each in hand}
        self.owners = {each: seating.owner_of(hand) for hand in evidence.hands for each in hand}
        self.precedes = {before: after for after, before in evidence.follows.items() if after in self.sightings}
        self.bound = 0.0

    def can_extend(self, stories: list[Story], step: complex | None) -> bool:
        """Whether the newest card came last of all, and nothing since has changed what the earlier ones cost."""
        newest, starter = self.evidence.sightings[-1], stories[0].starter
        if len(self.sightings) < 3 or newest is not self.sightings[-1] or newest.floating or self.taken_back:
            return False
        if any(story.holes for story in stories):
            return False  # The newest card may be the one that was missed.
        if newest.first - self.sightings[-2].first < ALMOST_AT_ONCE or self.evidence.finished or self.evidence.hands:
            return False
        same_step = step is not None and self.step is not None and abs(step - self.step) < 0.15 * abs(step)
        in_a_row = any(story.shared_row for story in stories) and (len(self.sightings) < 7 or not same_step)
        return not in_a_row and starter is not None and starter.left_play_at > self.last_laid

    def run_afresh(self, expected_cost: float) -> list[tuple[Story, Node]]:
        bound = expected_cost + costs.MARGIN + costs.SAID_GO
        for attempt in itertools.count():
            found = self.run_within(bound)
            if found and found[0][0].cost + costs.MARGIN <= bound:
                break
            bound = found[0][0].cost + costs.MARGIN if found else bound + (costs.MISSED + 1) * 8**attempt
        return found

    def run_within(self, bound: float) -> list[tuple[Story, Node]]:
        self.bound = bound
        return self.run(list(self._openings()), bound)

    def run(self, nodes: list[Node], bound: float) -> list[tuple[Story, Node]]:
        """The stories that grow from these nodes at a cost within `bound`, each with the node where it ends."""
        self.bound = bound
        found: dict[Story, tuple[Story, Node]] = {}
        nodes = [node for node in nodes if node.cost <= bound]
        while nodes:
            grown: list[Node] = []
            for node in nodes:
                if (story := self._ending(node)) and (story not in found or story.cost < found[story][0].cost):
                    found[story] = story, node
                    self.bound = min(self.bound, story.cost + costs.MARGIN)
                if any(node.position.held):
                    grown += self._grow(node)
            nodes = self._most_promising(grown)
        return likeliest_of(list(found.values()))

    def _most_promising(self, nodes: list[Node]) -> list[Node]:
        """The beam. Nodes that have the same future crowd out others, so only the best few of those are kept."""
        if len(nodes) < 2:
            return nodes
        ranked = sorted(((node.cost + self._cost_to_come(node), node) for node in nodes), key=lambda each: each[0])
        limit = min(self.bound, ranked[0][0] + BEAM_DEPTH)
        alike: Counter[object] = Counter()
        kept = []
        for cost, node in ranked:
            hands = frozenset((move.seat, move.sighting) for move in node.moves)
            future = hands, node.left, node.position.held, node.least, node.moves[-1].seat, node.shared_row
            alike[future] += 1
            if cost <= limit and alike[future] <= BEAM_ALIKE:
                kept.append(node)
        return kept[: BEAM if self.bound < HOPELESS else BEAM // 2]

    def _cost_to_come(self, node: Node) -> float:
        """The least that the rest must cost, when there are too many cards for the places left, or too few."""
        spare = len(node.left) - sum(node.position.held)
        if spare > 0:
            return sum(sorted(map(self._stray_cost, node.left))[:spare])
        return -spare * (costs.UNREAD if self.evidence.unread else costs.MISSED) * self.evidence.finished

    def _openings(self) -> Iterator[Node]:
        opening = Position.opening(self.evidence.variant, (self.evidence.leader - 1) % self.seats)
        for shared_row in (False, True):
            for starter, left, cost in self._starters():
                cost += self.seating.layout_cost(shared_row)
                gos = ((0, 0),) * self.seats
                yield Node(cost, starter, shared_row, left, (), 0, 0, opening, gos)

    def _starters(self) -> Iterator[tuple[Sighting | None, tuple[Sighting, ...], float]]:
        if told := self.evidence.starter or self.evidence.stayed:
            yield told, _without(self.sightings, told), 0.0
            return
        first = min((each.first for each in self.sightings), default=None)
        unread = first is not None and any(time < first for time in self.evidence.unread)
        yield None, self.sightings, 0.0 if first is None else costs.MISSED / 2 if unread else costs.MISSED
        for starter, left, cost in self._next_cards(self.sightings, 0.0):
            if starter.seat is None and starter not in self.hand_of and starter not in self.evidence.follows:
                with_it = sum(abs(other.left_play_at - starter.left_play_at) < 1.5 for other in left)
                turned_with_the_play = with_it > 1 and starter.left_play_at < self.last_laid
                gap = min((starter.gap(other) for other in left), default=9.0)
                in_a_row = 5.0 if gap < 0.6 else 2.5 if gap < BESIDE else 0.0
                yield starter, left, cost + 4 * turned_with_the_play + max(in_a_row, self.seating.starter_cost(starter))

    def _ending(self, node: Node) -> Story | None:
        if self.evidence.finished and any(node.position.held):
            return None
        cost = node.cost + sum(map(self._stray_cost, node.left))
        return Story(node.starter, node.moves, node.shared_row, cost) if cost <= self.bound else None

    def _stray_cost(self, sighting: Sighting) -> float:
        if sighting.seat_told or sighting in self.evidence.follows or sighting in self.evidence.opens:
            return costs.CONTRADICTS_TABLE
        if sighting in self.taken_back:
            return costs.REPLACED if self.taken_back[sighting] else costs.TAKEN_BACK
        return costs.GLIMPSED if sighting.was_only_glimpsed else costs.STRAY

    def _next_cards(
        self, left: tuple[Sighting, ...], spent: float
    ) -> Iterator[tuple[Sighting, tuple[Sighting, ...], float]]:
        """Each card that could come next, with the cards then left and the cost of choosing it."""
        strays = 0.0
        for number, sighting in enumerate(left):
            kept = costs.KEPT_THOUGH_TAKEN * self.taken_back.get(sighting, False)
            if sighting.floating:
                yield sighting, _without(left, sighting), 0.0
                continue
            if spent + strays <= self.bound:
                yield sighting, left[number + 1 :], strays + kept
            strays += self._stray_cost(sighting)
            if number:
                late = min(costs.LATE - 0.02 * number, 0.3 + 8 * (sighting.first - left[0].first))
                if spent + late <= self.bound:
                    yield sighting, _without(left, sighting), late + kept

    def _turns(self, node: Node) -> Iterator[_Turn]:
        """Who could lay the next card: in this count, after any who say go, or leading a new one."""
        order, waiting = node.position.holders, tuple(node.position.waiting)
        may_go = node.most > ALWAYS_FITS
        if node.moves and node.least < LIMIT:
            for place, seat in enumerate(waiting):
                yield _Turn(seat, False, waiting[:place], place * (costs.SAID_GO if may_go else costs.OUT_OF_TURN + 2))
            for seat in node.position.said_go:
                if node.position.held[seat]:
                    yield _Turn(seat, False, (), costs.OUT_OF_TURN)
        for place, seat in enumerate(order):
            too_soon = costs.RENEGE + 2 if node.moves and not may_go else 0.0
            yield _Turn(seat, True, waiting if node.moves else (), too_soon + costs.OUT_OF_TURN * (place > 0))

    def _grow(self, node: Node) -> Iterator[Node]:
        turns = [turn for turn in self._turns(node) if node.cost + turn.cost <= self.bound]
        before = node.moves[-1].sighting if node.moves else None
        known_before = before is not None or not node.moves
        told_next = self.precedes.get(before) if known_before else None
        unread = self._lay_unread(node)
        missed = costs.UNREAD if unread else costs.MISSED
        if node.cost + missed <= self.bound and (node.left or self.evidence.finished):
            denied = told_next is not None or (known_before and before in self.evidence.nothing_missed_after)
            for turn in turns:
                cost = missed + turn.cost + costs.CONTRADICTS_TABLE * (denied or self.evidence.none_missed)
                cost += self._go_cost(before, turn, None) + (0.0 if unread else self._no_time_cost(node, turn.opens))
                cost += self._hand_cost(node, None, turn.seat)
                if node.cost + cost <= self.bound:
                    yield self._after(node, turn, None, None, node.left, cost)
        for sighting, left, cost in self._next_cards(node.left, node.cost):
            follows_another = sighting in self.evidence.follows and (
                not known_before or self.evidence.follows[sighting] is not before
            )
            cost += costs.CONTRADICTS_TABLE * (follows_another or told_next not in (None, sighting))
            if node.cost + cost <= self.bound:
                yield from self._lay(node, turns, sighting, left, cost)

    def _lay(
        self, node: Node, turns: list[_Turn], sighting: Sighting, left: tuple[Sighting, ...], base: float
    ) -> Iterator[Node]:
        before = node.moves[-1].sighting if node.moves else None
        places = None if node.shared_row else self.seating.own_row_costs(sighting, node.moves, self.seats)
        # A card cannot be seen, however late, after the others of its count were turned over.
        too_late = not sighting.floating and turned_over_by(node.moves, sighting.first)
        too_late |= bool(
            before and not before.floating and before.first > sighting.left_play_at + 1 and not sighting.back
        )
        unseen_as_it_came = not sighting.told if sighting.floating else self._is_late(sighting, left)
        for turn in turns:
            cost = base + turn.cost + self._go_cost(before, turn, sighting) + self._seat_cost(node, sighting, turn.seat)
            cost += costs.CONTRADICTS_TABLE * (self.evidence.opens.get(sighting, turn.opens) != turn.opens)
            cost += costs.PAST_TURNED_CARDS * (sighting in self.evidence.opened_in_log and not turn.opens)
            if unseen_as_it_came:
                cost += self._no_time_cost(node, turn.opens)
            if too_late and not turn.opens:
                cost += costs.PAST_TURNED_CARDS
            if node.cost + cost > self.bound:
                continue
            cost += places[turn.seat] if places else self._shared_row_cost(node, sighting, turn)
            for rank, card in enumerate(sighting.cards):
                if node.cost + cost <= self.bound and (turn.opens or node.least + card.value <= LIMIT):
                    grown = self._after(node, turn, sighting, card, left, cost + costs.SECOND_READING * (rank > 0))
                    if grown.cost <= self.bound:
                        yield grown

    def _is_late(self, sighting: Sighting, left: tuple[Sighting, ...]) -> bool:
        return bool(left) and not left[0].floating and sighting.first - left[0].first > ALMOST_AT_ONCE

    def _shared_row_cost(self, node: Node, sighting: Sighting, turn: _Turn) -> float:
        if any(move.sighting and move.sighting.laid is not None for move in node.moves):
            return shared_row_cost(sighting, node.moves, turn.opens, self.step)
        return self.seating.first_in_row_cost(sighting, len(node.moves), self.step)

    def _lay_unread(self, node: Node) -> bool:
        """Whether a card that could not be read was laid between the last card of the story and the next."""
        before = node.moves[-1].sighting if node.moves else node.starter
        if not self.evidence.unread or before is None or before.floating:
            return False
        until = node.left[0].first if node.left and not node.left[0].floating else math.inf
        return any(before.first < time < until for time in self.evidence.unread)

    def _no_time_cost(self, node: Node, opens: bool) -> float:
        """A card that was not seen as it came is likelier where the play paused for long enough to have held it."""
        before = node.moves[-1].sighting if node.moves else None
        if not node.moves:
            return costs.NO_TIME / 2
        if before is None or before.floating or before.recalled:
            return costs.NO_TIME / 4
        since = before.first
        until = node.left[0].first if node.left and not node.left[0].floating else math.inf
        if since < before.left_play_at < until:
            since, until = (before.left_play_at, until) if opens else (since, before.left_play_at)
        pauses = (until - since) / self.usual_pause if self.usual_pause else math.inf
        return costs.NO_TIME if pauses < 1.1 else costs.NO_TIME / 2 if pauses < 1.5 else 0.0

    def _go_cost(self, before: Sighting | None, turn: _Turn, card: Sighting | None) -> float:
        if before is None or self.evidence.go_after.get(before, turn.opens) == turn.opens:
            return 0.0
        if before is self.evidence.ended_in_log:
            return 0.0 if card is None or card.floating else costs.PAST_TURNED_CARDS
        return costs.CONTRADICTS_TABLE

    def _seat_cost(self, node: Node, sighting: Sighting, seat: int) -> float:
        cost = 0.0
        if sighting.seat not in (None, seat):
            guessed = node.shared_row and sighting not in self.evidence.counted_in_log
            cost += costs.CONTRADICTS_TABLE if sighting.seat_told else costs.AS_LOGGED if guessed else costs.AS_SEEN
        hand = self.hand_of.get(sighting)
        if hand is not None and hand is self.evidence.first_hand and seat != self.evidence.leader:
            cost += costs.SHOWN_OUT_OF_TURN / len(hand)
        if hand is not None and self.owners[sighting] not in (None, seat):
            cost += costs.SHOWN_ELSEWHERE / len(hand)
        return cost + self._hand_cost(node, hand, seat)

    def _hand_cost(self, node: Node, hand: set[Sighting] | None, seat: int) -> float:
        """Cards laid out together are one seat's, and when they are four, that seat has no other."""
        for move in node.moves if self.hand_of else ():
            other = self.hand_of.get(move.sighting)
            if move.seat != seat:
                if other is hand is not None:
                    return costs.WRONG_HAND
            elif other is not hand and (len(other or ()) + len(hand or ()) >= self.evidence.variant.hand_size):
                return costs.WRONG_HAND
        return 0.0

    def _after(
        self,
        node: Node,
        turn: _Turn,
        sighting: Sighting | None,
        card: Card | None,
        left: tuple[Sighting, ...],
        cost: float,
    ) -> Node:
        gos = node.gos
        if turn.said_go:
            go = LIMIT - node.most, len(node.moves)
            gos = tuple(go if seat in turn.said_go and go[0] > old[0] else old for seat, old in enumerate(gos))
        room, said_at = gos[turn.seat]
        reneged_at = said_at if card and card.value <= room else None
        reneged_before = any(move.seat == turn.seat and move.reneged_at is not None for move in node.moves)
        cost += costs.RENEGE * (reneged_at is not None and not reneged_before)
        least, most, position = node.least, node.most, node.position
        if turn.opens:
            least, most, position = 0, 0, position.with_new_count()
        elif turn.said_go:
            position = position.with_gos(turn.said_go)
        return Node(
            node.cost + cost,
            node.starter,
            node.shared_row,
            left,
            (*node.moves, Move(turn.seat, sighting, card, turn.opens, reneged_at)),
            least + (card.value if card else min(room + 1, 10)),
            min(LIMIT, most + (card.value if card else 10)),
            position.with_card(turn.seat, card),
            gos,
        )


def likeliest_of(found: list[tuple[Story, Node]]) -> list[tuple[Story, Node]]:
    """Each story that is still possible, once, and at its least cost."""
    ranked: dict[Story, tuple[Story, Node]] = {}
    for story, node in sorted(found, key=lambda each: each[0].cost):
        ranked.setdefault(story, (story, node))
    least = min((story.cost for story in ranked), default=0.0)
    return [each for each in ranked.values() if each[0].cost < least + costs.MARGIN][:MOST_STORIES]


def _without(sightings: tuple[Sighting, ...], one: Sighting) -> tuple[Sighting, ...]:
    return tuple(each for each in sightings if each is not one)


def _taken_back(timed: list[Sighting]) -> dict[Sighting, bool]:
    """The cards that were picked up alone before the next came; for each, whether another took its place."""
    taken = {}
    for place, each in enumerate(timed):
        if each.placed_at > each.left_play_at or each.left_play_at > timed[-1].first or not left_alone(each, timed):
            continue
        buried = any(
            0 < each.left_play_at - other.first < 1.2 and each.gap(other) < 0.6 for other in timed[place + 1 :]
        )
        following = [other for other in timed if other.first > each.left_play_at + 0.5]
        if following and not buried:
            recut = not place and timed[1].first - each.left_play_at > 2.5
            taken[each] = recut or any(each.gap(other) < SAME_PLACE for other in following[:2])
    return taken
