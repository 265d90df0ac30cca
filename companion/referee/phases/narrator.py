"""Finds every likely story of a scene."""

from __future__ import annotations

from itertools import pairwise

from companion.cribbage import Card
from companion.referee.phases.followed import Followed, LayingsRead
from companion.referee.phases.kept import Kept
from companion.referee.phases.openings import Openings
from companion.referee.phases.scene import Scene
from companion.referee.phases.shortlist import Shortlist
from companion.referee.phases.story import Story
from companion.referee.search import Plays
from companion.referee.tuning import Tuning


class Narrator:
    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self._plays, self._layings = Plays(tuning), LayingsRead(tuning)

    def tell(self, scene: Scene, expected: float = 0.0, most: float | None = None) -> list[Story]:
        """Those within the margin of the best, likeliest first; none if the best would cost more than `most`.

        The search is as narrow as it can be: it starts from the cost that is `expected`, and widens until it succeeds.
        """
        tuning = self.tuning
        if _has_too_many_cards(scene, tuning):
            return []
        limit = (tuning.lost_at(scene.length) if most is None else most) + tuning.margin
        bound, widening = min(limit, expected + tuning.margin + 3 * tuning.said_go), tuning.missed
        self._plays.effort_left = tuning.effort * scene.length
        while True:
            stories = self._within(scene, bound)
            needed = stories[0].cost + tuning.margin if stories else bound + widening
            if stories and needed <= bound + 1e-9:
                return stories
            if bound >= limit or self._plays.effort_left <= 0:
                return stories if stories and stories[0].cost <= limit - tuning.margin else []
            bound, widening = min(limit, needed), 1.6 * widening

    def _within(self, scene: Scene, bound: float) -> list[Story]:
        best, openings = Shortlist(bound, self.tuning), Openings(scene, self.tuning)
        plays_logged = scene.facts.played or any(each.seat is not None for each in scene.lying)
        for opening in openings.within(bound) if plays_logged or not scene.setting.hands_only else ():
            if opening.cost <= best.bound and self._plays.effort_left > 0:
                Followed(openings, opening, self._layings, self._plays, best).tell()
        Kept(openings, best).tell()
        return best.stories()


def _has_too_many_cards(scene: Scene, tuning: Tuning) -> bool:
    """More than a deal has, or more dealt onto one heap than its play has. No search need show that they cannot be."""
    laid = [each for each in scene.lying if each.is_sure and not (each.found or each.maybe_held)]
    heap: set[Card] = set()
    for one, other in pairwise(laid):
        on_it = other.gap(one) < 2 * tuning.same_place and other.since - one.since < tuning.stopped
        heap = {*heap, one.card, other.card} if on_it else set()
        if len(heap) > scene.length + tuning.turned_up:
            return True
    in_a_deal = scene.length + scene.variant.crib_size + 1
    return len({each.card for each in laid}) > in_a_deal + tuning.turned_up + scene.variant.seats
