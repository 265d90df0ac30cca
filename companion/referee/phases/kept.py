"""The stories in which the table keeps the play itself, and each group of cards is the next hand to be counted."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from companion.counting import starter_by_lie
from companion.cribbage import JACK, Card, hand_points
from companion.referee.phases.openings import Opening, Openings
from companion.referee.phases.shortlist import Shortlist
from companion.referee.phases.show import NEITHER, is_shown
from companion.referee.phases.spreads import shown_of, spreads_of
from companion.referee.phases.story import Phase, Shown, Story
from companion.referee.search import Charge, middle_of
from companion.referee.sightings import Sighting
from vision import Index, SeenCard


class Kept:
    def __init__(self, openings: Openings, best: Shortlist) -> None:
        self.openings, self.scene, self.tuning, self.best = openings, openings.scene, openings.tuning, best
        scene = self.scene
        self.order: list[int | None] = [*scene.variant.left_of(scene.setting.dealer), None]
        self.expected = scene.setting.hands_only or scene.facts.pegged_at < math.inf or scene.show_begun

    def tell(self) -> None:
        scene, tuning = self.scene, self.tuning
        seen_before = scene.setting.seating.shared_row is not None  # in an earlier deal
        charges = (
            () if self.expected else (Charge("the play was not seen", tuning.play_unseen * (1 + 2 * seen_before)),)
        )
        cost = sum(charge.cost for charge in charges)
        if cost > self.best.bound or (scene.facts.played and not scene.show_begun):
            return
        if any(each.seat is not None for each in scene.lying) or self._was_plainly_played():
            return
        for opening in (*self.openings.within(self.best.bound - cost), *self._starters_shown_with_a_hand()):
            if cost + opening.cost <= self.best.bound:
                self._tell(opening, (*charges, *opening.charges))

    def _was_plainly_played(self) -> bool:
        """Whether a whole play's worth of cards came one by one, at a table that has not pegged by hand."""
        times = [each.since for each in self.scene.lying if not (each.found or each.maybe_held)]
        pauses = [after - before > 2 * self.tuning.hurried for before, after in pairwise(times)]
        return not self.expected and sum(map(all, pairwise(pauses))) >= self.scene.length - 1

    def _starters_shown_with_a_hand(self) -> Iterator[Opening]:
        """Any card of the first hand that has one too many, unless it plainly lies apart or outstays the others."""
        scene, tuning = self.scene, self.tuning
        if scene.facts.starter or any(each.place is None for each in scene.lying):
            return
        size = scene.variant.hand_size + 1
        groups = [group for group in spreads_of(scene.lying, scene.held, size + 1, tuning) if len(group) > 2]
        groups = [group for group in groups if self._may_count(group[1:], group[:1], first=True)]
        first = next((group for group in groups if len(group) == size or _is_passed_on(group, groups)), None)
        if first is None or (first is not groups[0] and first[0].fan is None):
            return
        following = [group for group in groups if group is not first and _shared(first, group) < 2]
        later = [each for group in (following[:1] if first[0].fan is None else following) for each in group]
        is_laid_out = first[0].fan is None and len(first) == size
        apart = starter_by_lie([_as_seen(each) for each in first], size) if is_laid_out else None
        stayed = [
            each
            for each in first
            if any(each.may_be(o) or each.since < o.since < each.until - tuning.spread for o in later)
        ]
        began = min(each.since for each in first)
        before = [
            each
            for each in self.openings.beginnings(self.best.bound)
            if all(s.since < began for s in scene.lying[: each[0]])
        ]
        place, charges = before[-1]
        for at, each in reversed(list(enumerate(first))):
            unlike = (apart not in (None, at)) + (bool(stayed) and each not in stayed)
            heels = each.card.rank == JACK and not scene.facts.may_be_heels
            cost = (
                tuning.unlikely_starter * unlike
                + tuning.heels_unpegged * heels
                + tuning.idle * (each.card.rank == JACK)
            )
            charge = Charge("it does not look like a starter", cost, each.card)
            yield Opening(sum(c.cost for c in charges) + cost, (*charges, charge), place, each)

    def _tell(self, opening: Opening, charges: tuple[Charge, ...]) -> None:
        scene, tuning = self.scene, self.tuning
        starters, lying, held = self.openings.divide(opening)
        shown: dict[int | None, list[Sighting]] = {}
        passed_over: list[Sighting] = []
        groups = spreads_of(lying, held, scene.variant.crib_size, tuning)
        for group in groups:
            may_count = self._may_count(group, starters, first=not shown) or self._was_shown_in_part(
                group, groups, starters
            )
            again = next((cards for cards in shown.values() if _shared(cards, group) > 1), None)
            if again is not None:
                self._see_again(again, group, next(seat for seat in shown if shown[seat] is again))
            elif len(group) < 3 and any(_shared(cards, group) for cards in shown.values()):
                continue
            elif shown and self._is_the_rest(group, *[*shown.items()][-1]):
                [*shown.values()][-1].extend(group)
            elif may_count and (seats := self._owners(group, starters, shown)):
                passed_over += [each for each in shown.get(seats[0], ()) if each.fan is None]
                shown[seats[0]] = group
            elif len(group) > 4 or not any(_shared(cards, group) for cards in shown.values()):
                passed_over += [each for each in group if each.fan is None or (each.held_out and len(group) > 4)]
        sure = {each.card for cards in shown.values() for each in cards if each.is_sure}
        shown = {seat: [_none_of(sure, each) for each in cards] for seat, cards in shown.items()}
        for cards in () if self.expected else shown.values():
            if cards[-1].since - cards[0].since > tuning.hurried * (len(cards) - 1):
                charges += (Charge("its cards came at the pace of play", tuning.hand_like_a_play, cards[0].card),)
        crib_shown = shown[None][0].since if None in shown else math.inf
        for each in passed_over:
            idle = (
                each.found
                or each.maybe_held
                or each.since > crib_shown
                or (scene.setting.hands_only and each.fan is None)
            )
            charges += (Charge(NEITHER, 0.0 if idle else tuning.odd_card / (1 + (each.fan is not None)), each.card),)
        lay_there = [each for each in starters if each.fan is None and each.place is not None]
        first_shown = min((cards[0].since for cards in shown.values()), default=math.inf)
        if (
            lay_there
            and not (starters[0].told or scene.lay_through_pegging(lay_there[0], tuning))
            and all(
                each.until < first_shown - tuning.swept
                for each in starters
                if each.until < math.inf or first_shown < math.inf
            )
            and starters[-1].until < math.inf
        ):
            charges += (Charge("the starter left too soon", tuning.starter_left, starters[0].card),)
        elif lay_there and not starters[0].told and lay_there[-1].until - lay_there[0].since < tuning.starter_rests:
            charges += (Charge("the starter was only glimpsed", tuning.starter_left, starters[0].card),)
        if not starters and any(_shared(one, other) for one, other in combinations(shown.values(), 2)):
            charges += (Charge("one card was in two hands", tuning.wrong_hand),)
        if shown or self.expected:
            spreads: dict[int | None, Shown] = {seat: shown_of(cards) for seat, cards in shown.items()}
            left_by = (*scene.lying[: opening.first], *passed_over)
            self.best.add(Story(Phase.KEPT, charges, starters, shown=spreads, left_by=left_by))

    def _is_the_rest(self, group: list[Sighting], seat: int | None, cards: list[Sighting]) -> bool:
        """A card that is missed leaves a gap in a hand, and parts those on either side of it."""
        fits = len(cards) + len(group) <= self.scene.variant.show_size(crib=seat is None)
        reach = self.tuning.near + self.tuning.card_room
        lie_near = (
            one.fan is None and one.overlaps(other) and one.gap(other) < reach for one in group for other in cards
        )
        return fits and abs(group[0].since - cards[0].since) < self.tuning.spread and any(lie_near)

    def _see_again(self, cards: list[Sighting], group: list[Sighting], seat: int | None) -> None:
        surer = [next((each for each in group if each.is_sure and each.may_be(old)), old) for old in cards]
        surer = [old if new is old else replace(new, since=old.since) for old, new in zip(cards, surer, strict=True)]
        more = [each for each in group if not any(each.may_be(old) for old in cards)]
        cards[:] = (
            [*surer, *more] if len(cards) + len(more) <= self.scene.variant.show_size(crib=seat is None) else surer
        )

    def _may_count(self, group: Sequence[Sighting], starters: Sequence[Sighting], *, first: bool) -> bool:
        """Held cards are secret until there is every sign that they are being shown, or the table asks for a count."""
        scene, facts, tuning = self.scene, self.scene.facts, self.tuning
        began, size = min(each.since for each in group), scene.variant.hand_size
        with_starter = group[0].fan is not None and any(each.fan == group[0].fan for each in starters)
        laid_out = facts.pegged_at < began and all(
            each.fan is None and each.until - each.since > tuning.shown_in_turn and not each.found for each in group
        )
        # A hand that is passed over would give each later one to the wrong player, so two cards of one are enough.
        least = 2 if laid_out or (with_starter and not first) else size - (size > 3)
        if not least <= len(group) <= scene.variant.crib_size:
            return False
        if all(each.fan is None for each in group):
            together = sum(each.until > max(other.since for other in group) for each in group) >= min(least, size - 1)
            lay_by = group[0].found and (not self.expected or began < facts.pegged_at < math.inf)
            return together and not self._is_being_played(group) and not lay_by
        if not is_shown(group, starters, scene, tuning):
            return False
        if any(began <= time < max(each.until for each in group) for time in facts.count_now.values()):
            return True
        if began + tuning.swept < facts.pegged_at < math.inf or (
            began < facts.pegged_at < math.inf and not group[0].held_out
        ):
            return False  # It was in hand during the play.
        if not first or scene.show_begun:
            return with_starter or group[0].held_out or not first
        pegged = facts.pegged_at < (max(each.until for each in group) if with_starter else began)
        pegged |= facts.may_be_heels and with_starter and facts.tapped_at < began
        return pegged and len(group) + with_starter >= size and (with_starter or any(each.held_out for each in group))

    def _was_shown_in_part(
        self, fan: Sequence[Sighting], groups: Sequence[Sequence[Sighting]], starters: Sequence[Sighting]
    ) -> bool:
        """Too few of its cards were read, but it was held out as long as a count takes, just before a whole hand."""
        tuning, size = self.tuning, self.scene.variant.hand_size
        began, lowered = min(each.since for each in fan), max(each.until for each in fan)
        with_starter = any(each.fan == fan[0].fan for each in starters)
        if not (self.scene.facts.pegged_at < began < lowered - tuning.shown_in_turn and all(e.held_out for e in fan)):
            return False
        return 2 <= len(fan) + with_starter <= size and any(
            len(other) >= size
            and lowered - tuning.fan_lowered < other[0].since < lowered + tuning.swept
            and not _shared(fan, other)
            and self._may_count(other, starters, first=True)
            for other in groups
        )

    def _is_being_played(self, group: Sequence[Sighting]) -> bool:
        """Whether cards came one by one, in turn with others or at the pace of play: a row, and not a hand."""
        times = sorted(each.since for each in group)
        in_turn = any(times[0] < each.since < times[-2] for each in self.scene.lying if each not in group)
        slow = times[-2] - times[0] > self.tuning.hurried * 2 * (len(times) - 2)
        return slow and (in_turn or not self.expected or self.scene.facts.pegged_at > times[0])

    def _owners(
        self, group: list[Sighting], starters: Sequence[Sighting], shown: dict[int | None, list[Sighting]]
    ) -> list[int | None]:
        """Whose turn it is to show; but a hand that makes just what was last pegged by hand is that hand again."""
        scene, facts, names = self.scene, self.scene.facts, {card for each in group for card in each.cards}
        for owned in (facts.shown, facts.counted):
            if seats := [seat for seat, cards in owned.items() if len(names.intersection(cards)) > 1]:
                return seats
        came = max(each.since for each in group)
        said = [seat for seat in self.order if facts.said.get(seat, (math.inf,))[0] <= came]
        free = [seat for seat in self.order if seat not in shown and not scene.recalled.get(seat)]
        if said and said[-1] in free and starters and len(group) == scene.variant.show_size(crib=said[-1] is None):
            points = hand_points([each.card for each in group], starters[0].card, crib=said[-1] is None)
            if facts.said[said[-1]][1] == points:
                return said[-1:]
        free = [seat for seat in free if seat not in said and len(facts.shown.get(seat, ())) < scene.variant.hand_size]
        last = max((self.order.index(seat) for seat in shown), default=-1)
        free = self._shown_there(group, free) or [seat for seat in free if self.order.index(seat) > last] or free
        return [seat for seat in free[:1] if len(group) <= scene.variant.show_size(crib=seat is None)]

    def _shown_there(self, group: list[Sighting], free: list[int | None]) -> list[int | None]:
        """The player whose hand was shown just here last time, if the one whose turn it is showed far away."""
        usual, places = self.scene.setting.seating.hand_places, [each.place for each in group if each.place is not None]
        if not (usual and places and free) or free[0] is None:
            return []
        gaps = [abs(place - middle_of(places)) / group[0].size for place in usual]
        owner = gaps.index(min(gaps))
        return [owner] if owner in free and gaps[owner] < self.tuning.beside < gaps[free[0]] / 2 else []


def _none_of(sure: set[Card], sighting: Sighting) -> Sighting:
    """A deck has each card once, so an unsure one is not what was surely seen elsewhere."""
    cards = tuple(card for card in sighting.cards if card not in sure)
    return replace(sighting, cards=cards) if cards and cards != sighting.cards else sighting


def _is_passed_on(fan: Sequence[Sighting], groups: Sequence[Sequence[Sighting]]) -> bool:
    """Whether just one of its cards is in another hand too, as only the starter can be."""
    return fan[0].fan is not None and any(_shared(fan, other) == 1 for other in groups)


def _shared(cards: Sequence[Sighting], others: Sequence[Sighting]) -> int:
    return sum(any(each.may_be(other) for other in others) for each in cards)


def _as_seen(sighting: Sighting) -> SeenCard:
    assert sighting.glimpse is not None
    outline = sighting.glimpse.outline
    return SeenCard(str(sighting.card), True, 1.0, (), (Index(outline[0], outline[3]),), outline)
