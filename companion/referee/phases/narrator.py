"""Finds every likely story of a scene."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from companion.cribbage import Card
from companion.referee.phases.followed import Followed, LayingsRead
from companion.referee.phases.kept import Kept
from companion.referee.phases.openings import Opening, Openings
from companion.referee.phases.scene import Scene
from companion.referee.phases.shortlist import Shortlist
from companion.referee.phases.story import Story
from companion.referee.search import Plays
from companion.referee.tuning import Tuning

Chosen = Callable[[Opening], bool]


class Narrator:
    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self._plays, self._layings = Plays(tuning), LayingsRead(tuning)
        self._ended_at = math.inf  # the play, by the story before

    def tell(self, scene: Scene, before: Story | None = None, most: float | None = None) -> list[Story]:
        """Those within the margin of the best, likeliest first; none if the best would cost more than `most`.

        The search is as narrow as it can be. It starts from the cost of the story `before`, and widens until it
        succeeds. A play that is well under way is first told from the same starter, which then bounds all others.
        """
        tuning = self.tuning
        if _has_too_many_cards(scene, tuning):
            return []
        limit = (tuning.lost_at(scene.length) if most is None else most) + tuning.margin
        bound = min(limit, (before.cost if before else 0.0) + tuning.margin + 3 * tuning.said_go)
        under_way = before is not None and len(before.play.moves) > scene.variant.seats
        starter = before.starter.number if before and before.starter else None
        openings, self._ended_at = Openings(scene, tuning), before.ended_at if before else math.inf

        def is_as_before(opening: Opening) -> bool:
            return under_way and (opening.starter.number if opening.starter else None) == starter

        stories = self._widening(openings, bound, limit, is_as_before, kept=False) if under_way else []
        if stories:
            self._plays.allow(scene.length // 2, hasty=self._plays.hasty)
            bound = stories[0].cost + tuning.margin
            stories = self._within(openings, bound, lambda each: not is_as_before(each), stories, kept=True)
        else:
            stories = self._widening(openings, bound, limit, lambda each: not is_as_before(each), kept=True)
        return stories if stories and stories[0].cost <= limit - tuning.margin else []

    def _widening(self, openings: Openings, bound: float, limit: float, chosen: Chosen, *, kept: bool) -> list[Story]:
        tuning, length = self.tuning, openings.scene.length
        widening = tuning.missed
        self._plays.allow(length, hasty=False)
        while True:
            stories = self._within(openings, bound, chosen, kept=kept)
            needed = stories[0].cost + tuning.margin if stories else bound + widening
            if self._plays.effort_left <= 0:
                self._plays.allow(length, hasty=True)
                return self._within(openings, min(limit, needed) if stories else limit, chosen, stories, kept=kept)
            if (stories and needed <= bound + 1e-9) or bound >= limit:
                return stories
            bound, widening = min(limit, needed), 1.6 * widening

    def _within(
        self, openings: Openings, bound: float, chosen: Chosen, found: Sequence[Story] = (), *, kept: bool
    ) -> list[Story]:
        """With `kept`, also those in which the table keeps the play itself."""
        best, scene = Shortlist(bound, self.tuning), openings.scene
        for story in found:
            best.add(story)
        plays_logged = scene.facts.played or any(each.seat is not None for each in scene.lying)
        for opening in filter(chosen, openings.within(bound)) if plays_logged or not scene.setting.hands_only else ():
            if opening.cost <= best.bound and self._plays.effort_left > 0:
                Followed(openings, opening, self._layings, self._plays, best).tell(self._ended_at)
        if kept:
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
