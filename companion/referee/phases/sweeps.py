"""Where one deal may have ended and the next begun."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from companion.cribbage.game.events import Seen
from companion.referee.phases.deal import WatchedDeal
from companion.referee.phases.story import Story
from companion.referee.sightings import Sighting, Span
from companion.referee.tuning import Tuning


class Clearing(NamedTuple):
    """The table was bare of a deal's cards from `time`, for so many `seconds`, and then another card came."""

    time: float
    seconds: float
    stragglers: int

    def cost(self, tuning: Tuning) -> float:
        """Of there having been a shuffle and a deal in that time."""
        short = (self.seconds < tuning.swept) + 1.5 * (self.seconds < tuning.swept_when_counted)
        return tuning.quick_deal * (short + self.stragglers)


def clearings(deal: WatchedDeal, story: Story, tuning: Tuning) -> Iterator[Clearing]:
    """One card may be left behind, but not the starter. What took no part in the deal does not count."""
    scene, idle = deal.scene, {each.number for each in story.left_by if each.found or each.until == math.inf}
    starters = {each.number for each in story.starters}
    cards = [*scene.lying, *(each for each in scene.held if each.held_out)]
    cards.sort(key=lambda each: each.since)
    before: list[Sighting] = []
    began = deal.setting.span.start
    begun = deal.lost_for_good
    for card in cards:
        there = [each for each in before if each.until > card.since + tuning.steady]
        if (
            begun
            and len(there) < 2
            and not any(each.number in starters or each.since > card.since - tuning.swept for each in there)
        ):
            time = min(card.since, max((each.until for each in before if each not in there), default=began))
            if time > deal.facts.next_deal_undone or card.since > deal.facts.next_deal_undone:
                yield Clearing(time, card.since - time, len(there))
        if card.number not in idle and not (card.found and deal.loss and card.until == math.inf):
            before.append(card)
        begun |= len(before) > 2


def is_within_a_deal(clearing: Clearing, lost: WatchedDeal, following: Story, tuning: Tuning) -> bool:
    """Whether a short clearing was only a count turned over, so that the starter stayed, or a gathering."""
    came = clearing.time + clearing.seconds
    stayed = (each for each in _cards_before(clearing, lost, tuning) if each.until > came + tuning.cut_rests)
    return clearing.seconds < 2 * tuning.swept and (
        any(not (each.maybe_furniture or each.maybe_held) for each in stayed)
        or is_a_gathering(clearing, lost, following, tuning)
    )


def is_a_gathering(clearing: Clearing, deal: WatchedDeal, following: Story, tuning: Tuning) -> bool:
    """Whether half of the cards that seem to begin another deal are this one's, as when they come back for the show."""
    before = _cards_before(clearing, deal, tuning)
    again = [any(map(each.may_be, before)) for each in (*following.starters[:1], *following.sightings)]
    return 2 * sum(again) >= len(again)


def _cards_before(clearing: Clearing, deal: WatchedDeal, tuning: Tuning) -> list[Sighting]:
    return [each for each in deal.scene.lying if clearing.time - tuning.long_deal < each.since <= clearing.time]


def blind_across_the_end(deal: WatchedDeal, starter: Seen, tuning: Tuning) -> Span | None:
    """A spell after which the starter had gone, and which was very long or ended on cards of another deal."""
    scene = deal.scene
    for span in scene.blind:
        before = [each for each in scene.lying if each.since < span.end]
        seen_before = [each for each in before if not each.found and each.place is not None]
        if span.end - span.start < tuning.long_blind or (
            math.isinf(span.start) and not any(each.seat is not None for each in before)
        ):
            continue
        found = [each for each in scene.lying if each.found and each.since == span.end]
        own = [*before, *(each for cards in scene.recalled.values() for each in cards)]
        strangers = [each for each in found if not any(each.may_be(other) for other in own)]
        starters = [each for each in before if any(card in each.cards for card in starter)]
        starter_stayed = any(each.until > span.end for each in starters) or any(
            each.may_be(s) for each in found for s in starters
        )
        least = 1 if starters and (seen_before or math.isinf(span.start)) else 2 + bool(seen_before)
        time_to_deal = bool(starters) and tuning.blind_for_a_deal < span.end - span.start < math.inf
        if not starter_stayed and (time_to_deal or (len(strangers) >= least and 2 * len(strangers) > len(found))):
            return span
    return None
