"""Follows the starter and the play of one deal: which sightings belong to it, and the stories that they allow."""

from __future__ import annotations

import math
from dataclasses import replace

from companion.counting import named_cards
from companion.cribbage import Variant
from companion.referee.search import Evidence, Seating, Stories, Story, turned_over_by
from companion.referee.sightings import BESIDE, NEAR, SAME_PLACE, Sighting, Sightings, clusters, left_alone

STARTER_REST = 1.5  # seconds; a card flashed while dealing is gone sooner
CUT_REST = 5.0  # the cards of a cut for deal are gone sooner than this after the last of them
QUICK = 0.7  # cards that come faster than this are being spread or thrown, not played
FALSE_START = 3.0
SHUFFLE = 6.0
PLAY_GOES_ON = 2.0  # a card this long after others were thrown in shows that they were not
FITS = 2.5  # the most that cards may add to a story's cost, and still look played
TURNED = 0.4
TURNED_WITH_STARTER = 2.5  # if the starter went too, it may only be the light


class PlayWatch:
    """`loose` are the cards that came after the play, or as a spread: a crib, a hand, or cards thrown in."""

    def __init__(
        self, sightings: Sightings, seating: Seating, variant: Variant, leader: int, *, may_be_cut: bool
    ) -> None:
        self.sightings, self.seating, self.variant = sightings, seating, variant
        sightings.on_bump = seating.shift
        self.evidence = Evidence(variant, leader)
        self._stories = Stories(self.evidence, seating)
        self.members: list[Sighting] = []
        self.loose: list[Sighting] = []
        self.show_begun = False
        self.spread_first = False  # a hand was laid out with no play before it
        self.kept_by_table = False  # the table keeps the play itself
        self.thrown_in = False
        self.thrown_at = -math.inf
        self.go_denied: Sighting | None = None
        self._may_be_cut = self._is_first_deal = may_be_cut
        self._length = variant.seats * variant.hand_size

    @property
    def stories(self) -> list[Story]:
        return self._stories.all

    @property
    def story(self) -> Story:
        return self._stories.all[0]

    @property
    def is_complete(self) -> bool:
        return len(self.story.moves) == self._length

    @property
    def is_nearly_complete(self) -> bool:
        return len(self.story.moves) >= self._length - 1 - self.evidence.seats // 2

    @property
    def is_over(self) -> bool:
        return self.show_begun or (self.is_complete and not self.story.holes)

    @property
    def last_laid(self) -> float:
        return max((each.first for each in self.members if not each.floating), default=-math.inf)

    def see(self, time: float, *, near_the_end: bool, maybe_won: bool) -> None:
        known = set(self.sightings)
        self.members = [each for each in self.members if each in known]
        self.loose = [each for each in self.loose if each in known]
        self.spread_first = (self.spread_first and bool(self.loose)) or (
            self.kept_by_table and self._has_starter_or_spread()
        )
        if self._is_first_deal or not near_the_end:
            self._forget_false_start(time)
        self._notice_second_tries()
        self._notice_regrouping()
        if waiting := set(self.sightings).difference(self.members, self.loose):
            self._admit(sorted(waiting, key=lambda each: (each.first, each.number)), time, near_the_end, maybe_won)
        self.retell()

    def retell(self) -> None:
        """Finds the stories afresh, if anything that bears on them has changed."""
        evidence = self.evidence
        evidence.sightings, evidence.finished = [each for each in self.members if not each.dismissed], self.show_begun
        if not self.show_begun and evidence.unread != self.sightings.never_read:
            evidence.unread = frozenset(self.sightings.never_read)
        if evidence.starter and evidence.starter not in evidence.sightings:
            evidence.starter = None
        stayed = evidence.stayed
        in_place = stayed if stayed and stayed.visible and not stayed.relaid else None
        in_a_row = any(in_place.gap(each) < 0.9 for each in self.story.sightings[-1:] if in_place)
        if stayed not in evidence.sightings or stayed in evidence.follows or in_a_row:
            evidence.stayed = self._stayed()
        if self._stories.update():
            self.sightings.starter = self.story.starter
            self.sightings.seats = {move.sighting: move.seat for move in self.story.moves}
        self.sightings.showing = self.show_begun or self.is_complete
        self.sightings.may_show = self.is_nearly_complete

    def _stayed(self) -> Sighting | None:
        starter, counts = self.story.starter, self.story.counts
        if starter is None or starter in self.evidence.follows or starter.left_play_at < self.last_laid:
            return None
        if starter.visible and [starter] == self.members[:1] and (len(counts) > 1 or self.is_complete):
            apart = all(starter.gap(each) > BESIDE for each in self.story.sightings)
            return starter if apart and not self.seating.starter_cost(starter) else None
        return None

    def take_floating(self, sighting: Sighting) -> None:
        """Counts a card as played, though nobody saw when."""
        sighting.floating, sighting.laid = True, None
        if sighting in self.loose:
            self.loose.remove(sighting)
        if sighting not in self.members:
            self.members.append(sighting)

    def is_turned_over(self, time: float) -> bool:
        """Whether the cards of the last count have all been turned over or taken up."""
        starter = self.story.starter
        wait = TURNED if starter and starter.visible else TURNED_WITH_STARTER
        return turned_over_by(self.story.moves, time - wait)

    def _has_starter_or_spread(self) -> bool:
        """Where the play is left alone, only a first card that lies by itself is taken as it comes: the starter."""
        return bool(self.members or self.loose) or sum(each.visible for each in self.sightings) > 1

    def _forget_false_start(self, time: float) -> None:
        """A few cards that all went away again were a cut for deal, or a deal begun afresh."""
        gone = [each for each in self.members if each.seen and time - each.lost_at > FALSE_START and not each.visible]
        if not 1 < len(gone) <= (self.evidence.seats + 1 if self._is_first_deal else 2) or self.members[0] not in gone:
            return
        rest = [each for each in self.members if each not in gone]
        if not rest or (self._is_first_deal and all(each.first > gone[0].lost_at + SHUFFLE for each in rest)):
            for each in gone:
                self.sightings.remove(each)
            self.members = rest

    def _notice_second_tries(self) -> None:
        """A card that was taken back or only glimpsed, and is laid again elsewhere, starts afresh."""
        for each in [each for each in self.members if each.back and each.visible and each.laid is not None]:
            stray = each not in self.story.sightings
            as_it_was = each.away(each.laid) < SAME_PLACE and not (stray and each.relaid)
            if each.told or each is self.story.starter or as_it_was:
                continue
            others = [other for other in self.members if other is not each]
            overtaken = any(each.lost_at < other.first < each.placed_at for other in others)
            if stray or (overtaken and not self.is_nearly_complete and left_alone(each, others)):
                each.first, each.laid, each.left_play_at = each.placed_at, each.place, math.inf
                each.relaid = each.back = False
                self.members.remove(each)

    def _notice_regrouping(self) -> None:
        """Played cards that come back side by side are a hand for the show, even if the play seems a card short."""
        back = [each for each in self.story.sightings if each.visible and each.relaid]
        if not back or len(self.story.moves) < self._length // 2:
            return
        newest = [each for each in self.members[-3:] if each.visible and not (each.back or each.relaid)]
        for group in clusters([*back, *newest], NEAR, within=2.5):
            relaid = [each.placed_at for each in group if each.relaid]
            whole = self.is_complete and len(group) > 1 and any(each.back for each in group if each.relaid)
            enough = 2 if self.is_nearly_complete else 3
            turned = self.is_nearly_complete or all(each.back for each in group if each.relaid)
            if not self.is_over and self._were_only_hidden([each for each in group if each.relaid]):
                continue
            if ((len(relaid) >= enough and turned) or whole) and min(relaid) > self.last_laid - 2.5:
                self.show_begun = True
                for each in group:
                    if not each.relaid and not each.told and each.first > min(relaid) - 2.5:
                        self.take_floating(each)
                        if self._may_be_known(each):
                            self.members.remove(each)
                            self.loose.append(each)

    def _were_only_hidden(self, cards: list[Sighting]) -> bool:
        """Whether cards that have come back may have lain there all along, under a sleeve."""
        unmoved = all(each.laid is None or each.away(each.laid) < SAME_PLACE for each in cards)
        seen_played = all(each.laid is not None for each in cards)
        return unmoved and (self.story.follow_on(cards) or (seen_played and not self.is_nearly_complete))

    def _carry_on_the_play(self, cards: list[Sighting]) -> bool:
        """Whether these cards, by their places and turns, could well be the next of the play."""
        others = [each for each in self.members if each not in cards and not each.dismissed]
        without, within = (
            Stories(replace(self.evidence, sightings=sightings, finished=False), self.seating)
            for sightings in (others, [*others, *cards])
        )
        without.update()
        within.update()
        best = within.all[0]
        return set(cards) <= set(best.sightings) and best.cost < without.all[0].cost + FITS

    def _may_be_known(self, new: Sighting) -> bool:
        """Whether a card of a hand may be one that was played, read another way."""
        readings = set(named_cards(new.seen) if new.seen else new.cards)
        return any(not each.visible and readings & set(each.cards) for each in self.story.sightings if each is not new)

    def _admit(self, waiting: list[Sighting], time: float, near_the_end: bool, maybe_won: bool) -> None:
        if self._play_goes_on(waiting, maybe_won):
            self.members += self.loose
            self.loose, self.thrown_in, self.spread_first = [], False, False
        if self.is_over or self.spread_first or self.thrown_in:
            self.loose += waiting
            burst = self._burst(self.loose, beside=True)
            if len(burst) >= 3 and not self.spread_first and not self.thrown_in and set(burst) & set(waiting):
                # The first card of a crib can pass for a last card of the play that was missed.
                self._take_burst(
                    [each for each in burst if not each.told][-self.variant.crib_size :], [], near_the_end=False
                )
            return
        burst = self._burst(waiting, beside=not near_the_end or not self.story.moves)
        if len(burst) >= (2 if maybe_won else 3) and self._take_burst(burst, waiting, near_the_end):
            return
        if not self.members or self._may_be_cut:
            self._admit_first(waiting, time)
            return
        for each in waiting:
            hurried = len(burst) > 1 and each in burst[1:] and (self.is_nearly_complete or not self.story.moves)
            wait = 1.6 if self.is_complete else 1.0 if maybe_won else QUICK + 0.3 if hurried else 0.0
            if time - each.first >= wait:
                self.members.append(each)

    def _play_goes_on(self, waiting: list[Sighting], maybe_won: bool) -> bool:
        """Whether a later card shows that some which came all at once were played after all."""
        if not self.loose or len(self.loose) > self.variant.crib_size or self.kept_by_table or self.show_begun:
            return False
        if self.thrown_in and waiting[0].first > self.thrown_at + PLAY_GOES_ON:
            return not maybe_won or self._carry_on_the_play([*self.loose, *waiting])
        later = waiting[0].first > min(each.first for each in self.loose) + PLAY_GOES_ON
        return self.spread_first and bool(self.members) and later and self._carry_on_the_play([*self.loose, *waiting])

    def _admit_first(self, waiting: list[Sighting], time: float) -> None:
        all_gone = all(not each.visible and time - each.lost_at > 2.2 for each in waiting)
        for each in waiting:
            flashed = each is waiting[0] and each.lost_at - each.first < STARTER_REST + 1
            flashed = flashed and all(other.first > each.lost_at - 1 for other in waiting[1:])
            if all_gone or (not each.visible and flashed):
                self.sightings.remove(each)
        waiting = [each for each in waiting if each in self.sightings.all]
        if not waiting or (
            self._may_be_cut and len(waiting) <= self.evidence.seats and not all(e.visible for e in waiting)
        ):
            return
        clear = [each for each in waiting if each.clear_at >= time or not each.visible]
        if self._may_be_cut:
            ready = len(waiting) > self.evidence.seats or (bool(clear) and time - waiting[-1].first >= CUT_REST)
            ready = ready and time - waiting[-1].first >= (QUICK + 0.3) * (len(self._burst(waiting, beside=True)) > 1)
        else:
            ready = bool(clear) and time - waiting[0].first >= STARTER_REST
        if ready:
            self.members += waiting
            self._may_be_cut = False

    def _burst(self, waiting: list[Sighting], *, beside: bool) -> list[Sighting]:
        """The latest card, with those that led up to it too quickly for turns of play."""
        earlier = sorted((each for each in [*self.members, *waiting] if each.laid is not None), key=lambda s: s.first)
        burst = earlier[-1:]
        for each in reversed(earlier[:-1]):
            if burst[0].first - each.first > QUICK:
                break
            burst.insert(0, each)
        if beside and len(burst) > 1:
            together = next(group for group in clusters(burst, NEAR) if burst[-1] in group)
            return [each for each in burst if each in together]
        return burst

    def _take_burst(self, burst: list[Sighting], waiting: list[Sighting], near_the_end: bool) -> bool:
        before = [move for move in self.story.moves if move.sighting not in burst]
        if not any(move.sighting for move in before):
            if self.seating.shared_row is not None:
                return False  # This table plays under the camera, and a sleeve has hidden the first cards.
            self.spread_first = True
        elif near_the_end and (not self.is_complete or self.story.holes):
            if len(burst) <= 3 and self._carry_on_the_play(burst):
                return False
            self.thrown_in, self.thrown_at = True, burst[-1].first
        elif max(len(before), len({*self.members} - {*burst}) - 1) >= self._length - 2:
            self.show_begun = True
        else:
            return False
        self.members = [each for each in self.members if each not in burst]
        self.loose = list(dict.fromkeys([*self.loose, *burst, *waiting]))
        return True
