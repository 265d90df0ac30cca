"""The likely plays for any evidence, searched for once."""

from __future__ import annotations

from collections.abc import Iterator

from companion.referee.search.beam import Beam
from companion.referee.search.evidence import Evidence
from companion.referee.search.floor import Floor
from companion.referee.search.play import Charge, Play
from companion.referee.tuning import Tuning

REMEMBERED = 200


class _Key:
    """Evidence is slow to hash, so that is done once."""

    def __init__(self, *parts: object) -> None:
        self._parts, self._hash = parts, hash(parts)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Key) and self._parts == other._parts


class Plays:
    def __init__(self, tuning: Tuning) -> None:
        self.effort_left = tuning.effort  # in nodes grown; once it is spent, only what is remembered is found
        self.hasty = False  # a narrow beam, for when a thorough search has run out of time
        self._tuning = tuning
        self._found: dict[_Key, tuple[float, list[Play]]] = {}

    def allow(self, cards: int, *, hasty: bool) -> None:
        """Renews the effort that may be spent, to what a play of so many cards is allowed."""
        self.effort_left, self.hasty = self._tuning.effort * cards, hasty

    def within(self, evidence: Evidence, bound: float) -> list[Play]:
        """The plays that cost no more than `bound`, nor much more than the best, likeliest first."""
        floor = Floor(evidence, self._tuning)
        least = floor.of(evidence.layings, floor.length)
        if least > bound:
            return []
        plays = self._search(evidence, bound)
        if least + min(self._tuning.reseated, self._tuning.mistaken_hand) > bound or (plays and self.hasty):
            return plays
        for without, charge in self._doubted(evidence):
            bound = min(bound, plays[0].cost + self._tuning.margin) if plays else bound
            if least + charge.cost <= bound:
                others = self._search(without, bound - charge.cost)
                charged = (play.charged(charge, reseated=without.seating is not evidence.seating) for play in others)
                plays = sorted([*plays, *charged], key=lambda play: play.cost)
        return plays

    def _doubted(self, evidence: Evidence) -> Iterator[tuple[Evidence, Charge]]:
        """One hand that was mistaken, or a change of seats, must not rewrite the whole play: so try without each."""
        tuning = self._tuning
        if evidence.seating.homes or evidence.seating.arms:
            yield evidence._replace(seating=evidence.seating.unseated()), Charge("the seats changed", tuning.reseated)
        for hand in range(len(evidence.hands)):
            layings = tuple(each._replace(hand=None) if each.hand == hand else each for each in evidence.layings)
            yield evidence._replace(layings=layings), Charge("cards lay together by chance", tuning.mistaken_hand)

    def _search(self, evidence: Evidence, bound: float) -> list[Play]:
        key = _Key(evidence, self.hasty)
        searched, plays = self._found.pop(key, (-1.0, []))
        self.effort_left -= 1 + len(evidence.layings) // 4
        if self.effort_left > 0 and searched < (min(bound, plays[0].cost + self._tuning.margin) if plays else bound):
            beam = Beam(evidence, self._tuning, self._tuning.hasty_beam if self.hasty else self._tuning.beam)
            searched, plays = bound, beam.run(bound)
            self.effort_left -= beam.effort
        self._found[key] = searched, plays
        if len(self._found) > REMEMBERED:
            del self._found[next(iter(self._found))]
        return [play for play in plays if play.cost <= bound]
