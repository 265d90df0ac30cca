"""Keeps the likely stories of a deal up to date, searching no more than the new evidence calls for."""

from __future__ import annotations

from dataclasses import replace

from companion.referee.search import costs
from companion.referee.search.beam import Node, Search, likeliest_of
from companion.referee.search.seating import Seating
from companion.referee.search.story import Evidence, Story


class Stories:
    """The possible stories of one deal, likeliest first; never none."""

    def __init__(self, evidence: Evidence, seating: Seating) -> None:
        self.evidence, self.seating = evidence, seating
        self.all = [Story()]
        self._ends: list[Node] = []
        self._told: object = None
        self._premises: object = None
        self._cards: list[object] = []
        self._step: complex | None = None

    def update(self) -> bool:
        """Searches again if the evidence has changed. A card that just continues the stories only extends them."""
        evidence = self.evidence
        cards: list[object] = [
            (s, s.first, s.cards, s.seat, s.seat_told, s.floating, s.laid is None, s.was_only_glimpsed, s.back)
            for s in evidence.sightings
        ]
        told = evidence.follows, evidence.opens, evidence.go_after, evidence.nothing_missed_after
        settled = self._is_settled()
        premises = (
            (
                evidence.leader,
                evidence.starter,
                evidence.stayed,
                evidence.unread,
                evidence.none_missed,
                bool(self.seating.homes),
                [each.copy() for each in told],
            ),
            None if settled else (evidence.finished, [*evidence.hands], evidence.first_hand),
        )
        if (cards, premises[0]) == (self._cards, self._told) and (settled or premises == self._premises):
            return False
        search, cost = Search(evidence, self.seating), self.all[0].cost
        found = []
        if premises[0] == self._told and cards[:-1] == self._cards and search.can_extend(self.all, self._step):
            ends = [node._replace(left=(*node.left, evidence.sightings[-1])) for node in self._ends]
            found = search.run(ends, cost + costs.MARGIN + 3 * costs.SAID_GO)
            found = found if found and found[0][0].cost <= cost + 3 * costs.SAID_GO else []
        if not found:
            found, self._step = self._allow_for_a_wrong_hand(search.run_afresh(cost)), search.step
        self.all, self._ends = [story for story, _ in found], [node for _, node in found]
        self._cards, self._told, self._premises = cards, premises[0], premises
        return True

    def _allow_for_a_wrong_hand(self, found: list[tuple[Story, Node]]) -> list[tuple[Story, Node]]:
        """One card taken for another in a hand must not rewrite the whole play, so try without each hand."""
        evidence = self.evidence
        for hand in evidence.hands:
            bound = found[0][0].cost + costs.MARGIN - costs.MISTAKEN_HAND
            if bound > 0:
                search = Search(replace(evidence, hands=[h for h in evidence.hands if h is not hand]), self.seating)
                others = [(replace(s, cost=s.cost + costs.MISTAKEN_HAND), node) for s, node in search.run_within(bound)]
                found = likeliest_of([*found, *others])
        return found

    def _is_settled(self) -> bool:
        """Whether there is one whole story and the hands shown agree with it, so that they can add nothing."""
        story = self.all[0]
        if len(self.all) > 1 or len(story.moves) < self.evidence.seats * self.evidence.variant.hand_size or story.holes:
            return False
        seats = {move.sighting: move.seat for move in story.moves}
        return all(len({seats.get(each) for each in hand}) == 1 for hand in self.evidence.hands)
