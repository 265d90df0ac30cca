"""Follows the cards that lie on the table, through flickers, nudges and passing arms."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.cribbage import Card
from companion.referee.sightings.glance import Glance, Pose, Spot
from companion.referee.sightings.sighting import Glimpse, Sighting
from companion.referee.sightings.unread import UnreadCards
from companion.referee.tuning import Tuning


@dataclass(eq=False)
class _Watch:
    """One track: how it reads now, and since when. It has a `number` once it is a sighting."""

    spot: Spot
    pose: Pose
    reads_since: float
    seen_at: float
    brought: bool = False  # it was in a hand when it was first seen
    number: int | None = None
    held_at: float = -math.inf  # when it was last surely in a hand
    touched_at: float = -math.inf
    updated_at: float = math.inf
    elsewhere_at: float = -math.inf  # when it was last seen in another place
    hidden_at: float | None = None
    proved: bool = False  # its sighting has read the same for longer than any flicker
    settled: bool = False  # until its spot changes, nothing more can come of it
    displaced: _Watch | None = None  # what read as another card, just here, a moment before


class _Keeping(NamedTuple):
    """Where a card has been kept in a hand, and between which times."""

    pose: Pose
    first: float
    last: float


class LyingCards:
    def __init__(self, tuning: Tuning, sightings: dict[int, Sighting], numbers: Iterator[int]) -> None:
        self._tuning, self._sightings, self._numbers = tuning, sightings, numbers
        self._watches: dict[int, _Watch] = {}
        self._lost: list[_Watch] = []
        self._in_fans: Collection[int] = ()
        self._fan_places: dict[Card, Pose] = {}  # where each card has long been held
        self._kept: dict[Card, _Keeping] = {}
        self._unread = UnreadCards(tuning)
        self._empty_since: float | None = None
        self._glance = Glance(-math.inf)
        self._looking_since = self._found_by = -math.inf

    @property
    def never_read(self) -> tuple[float, ...]:
        return self._unread.never_read

    def forget(self, before: float) -> None:
        self._unread.forget(before)
        self._fan_places = {card: pose for card, pose in self._fan_places.items() if self._kept[card].last >= before}

    def see(self, glance: Glance, looking_since: float, in_fans: Collection[int], *, unbroken: bool) -> None:
        """If the camera's watch was `unbroken`, it needed no time to find what was there."""
        self._found_by = looking_since + self._tuning.first_sight * (-1 if unbroken else 1)
        time, moved = glance.time, glance.shift != self._glance.shift
        lost_at = self._glance.time if looking_since == time else self._empty_since or time
        self._glance, self._looking_since, self._in_fans = glance, looking_since, in_fans
        self._unread.see(glance)
        if self._may_be_the_light(glance):
            return
        if not glance.spots:
            self._lost = [
                each for each in self._lost if time - each.seen_at < self._tuning.swept - self._tuning.lamp_blinks
            ]
        tracks = {spot.track for spot in glance.spots}
        for track in [track for track in self._watches if track not in tracks]:
            self._lose(self._watches.pop(track), lost_at)
        for spot in sorted(glance.spots, key=lambda spot: spot.since):
            watch = self._watches.get(spot.track)
            if watch and watch.settled and watch.spot is spot and not moved:
                watch.seen_at = time
                continue
            watch = self._update(watch, spot)
            if watch.number is None and not spot.covered:
                self._resume(watch)
            if watch.number is not None:
                self._follow(watch)
            if watch.number is None and spot.track not in in_fans:
                self._admit(watch)

    def _may_be_the_light(self, glance: Glance) -> bool:
        """When every card goes at once, wait before believing it."""
        if glance.spots or len(self._watches) < 2:
            self._empty_since = None
            return False
        self._empty_since = self._empty_since or glance.time
        return glance.time - self._empty_since < self._tuning.lamp_blinks

    def _update(self, watch: _Watch | None, spot: Spot) -> _Watch:
        time, pose = self._glance.time, Pose.of(spot.outline, self._glance.shift)
        if watch is None:
            watch = _Watch(spot, pose, time, time, brought=spot.held >= self._tuning.held)
            recent = [
                each for each in (*self._watches.values(), *self._lost) if time - each.seen_at < self._tuning.displaces
            ]
            recent = [each for each in recent if self._is_just_here(each, pose)]
            alike = [other.reads_since for other in recent if other.spot.cards[0] in spot.cards]
            watch.reads_since = min(alike, default=time)
            laid_on_it = watch.brought and recent and time - recent[-1].reads_since > self._tuning.flicker
            watch.displaced = recent[-1] if recent and not alike and not laid_on_it else None
            self._watches[spot.track] = watch
        elif watch.number is not None and not spot.covered and self._has_moved(watch, spot, pose):
            self._lose(replace(watch), time)
            watch.brought |= watch.number in self._sightings and self._sightings[watch.number].maybe_held
            watch.number, watch.hidden_at, watch.proved = None, None, False
        if spot.cards != watch.spot.cards:
            watch.reads_since = time
        if watch.spot.held >= self._tuning.held and pose.away(watch.pose) > self._tuning.nudge:
            watch.elsewhere_at = watch.seen_at - self._tuning.buries_within * watch.spot.covered
        if watch.number is None or (spot.at_rest and not spot.covered):
            watch.pose = pose
        if max(spot.held, watch.spot.held) >= self._tuning.surely_held:
            watch.held_at = time
        if spot.touched or watch.spot.touched:
            watch.touched_at = time
        self._note_keeping(watch)
        watch.spot, watch.seen_at, watch.updated_at, watch.settled = spot, time, time, False
        return watch

    def _note_keeping(self, watch: _Watch) -> None:
        """Of its last spot, which has lasted until this glance."""
        tuning, time, spot, card = self._tuning, self._glance.time, watch.spot, watch.spot.cards[0]
        kept = self._kept.get(card)
        at_a_seat = spot.shown < tuning.held or spot.track in self._in_fans
        if spot.held >= tuning.surely_held and at_a_seat and not spot.covered:
            pose, began = Pose.of(spot.outline, self._glance.shift), min(watch.updated_at, time)
            if kept and kept.pose.away(pose) < tuning.resorted and began - kept.last < tuning.swept:
                began, pose = kept.first, pose._replace(size=max(pose.size, kept.pose.size))
            self._kept[card] = _Keeping(pose, began, time)
            if time - began >= tuning.kept_still:
                self._fan_places[card] = pose

    def _is_where_it_was_kept(self, watch: _Watch) -> bool:
        kept = self._fan_places.get(watch.spot.cards[0])
        return kept is not None and kept.away(watch.pose) < self._tuning.resorted

    def _has_moved(self, watch: _Watch, spot: Spot, pose: Pose) -> bool:
        """One that was in a hand all along is laid when it next comes to rest, however near."""
        sighting, tuning = self._sightings.get(watch.number or 0), self._tuning
        let_go = spot.at_rest and spot.held <= tuning.let_go
        if sighting and sighting.maybe_held and let_go and not self._is_where_it_was_kept(watch):
            return spot.since > sighting.since + tuning.held_still or pose.away(watch.pose) > tuning.nudge
        return pose.away(watch.pose) > tuning.nudge

    def _is_just_here(self, watch: _Watch, pose: Pose) -> bool:
        return pose.away(watch.pose) < self._tuning.unmoved and pose.turned(watch.pose) < self._tuning.unturned

    def _lose(self, watch: _Watch, time: float) -> None:
        watch.seen_at = self._glance.time
        tuning = self._tuning
        self._lost = [
            each for each in self._lost if time - each.seen_at < (tuning.in_a_pile if each.number else tuning.displaces)
        ]
        self._lost.append(watch)
        if watch.number in self._sightings and self._sightings[watch.number].gone == math.inf:
            self._amend(watch, until=min(watch.hidden_at or time, time), gone=time)

    def _resume(self, watch: _Watch) -> None:
        """A card that shows again where it was had only been hidden, unless the play has moved on meanwhile."""
        covered = [other for other in self._watches.values() if other.spot.covered]
        for other in reversed([*self._lost, *covered]):
            sighting = self._sightings.get(other.number or 0)
            if sighting is None or not any(card in sighting.cards for card in watch.spot.cards):
                continue
            if sighting.maybe_held and watch.spot.since > sighting.since + self._tuning.held_still and watch.brought:
                continue
            later = [each for each in self._sightings.values() if each.fan is None and each.since > sighting.since]
            if (
                sum(
                    each.since >= sighting.until - self._tuning.buries_within
                    and each.gap(sighting) < self._tuning.same_place
                    for each in later
                )
                > 1
            ):
                continue  # A pile is being taken apart, which changes nothing of when its cards were buried.
            played_on = any(each.fan is None and each.since > sighting.gone for each in self._sightings.values())
            played_on |= self._glance.time - other.seen_at > self._tuning.brief_absence
            in_place = watch.pose.away(other.pose) < self._tuning.same_place and watch.spot.at_rest and not played_on
            uncovered = self._is_just_here(other, watch.pose) and not (watch.brought and played_on)
            if uncovered or (in_place and watch.spot.held < self._tuning.held):
                watch.number, watch.proved, other.number = other.number, other.proved, None
                return

    def _follow(self, watch: _Watch) -> None:
        spot, time, tuning = watch.spot, self._glance.time, self._tuning
        sighting = self._sightings.get(watch.number or 0)
        if sighting is None:
            watch.number = None
        elif spot.covered:
            watch.hidden_at, watch.settled = watch.hidden_at or time, True
            if spot.under is not None and sighting.gone == math.inf:
                self._amend(watch, until=watch.hidden_at, gone=time, buried=True)
        else:
            watch.hidden_at, watch.settled = None, time - watch.reads_since >= tuning.flicker
            if watch.settled and spot.at_rest and self._was_laid_over(watch, sighting):
                laid_at = watch.reads_since - tuning.buries_within
                self._amend(watch, until=laid_at, gone=time, buried=True)
                watch.number, watch.proved, watch.settled, watch.elsewhere_at = None, False, False, laid_at
                return
            if watch.settled and spot.at_rest:
                self._reread(watch, sighting)
            self._amend(
                watch,
                until=math.inf,
                gone=math.inf,
                buried=False,
                maybe_held=sighting.maybe_held and self._may_be_held(watch),
                maybe_furniture=spot.furniture >= (tuning.maybe_furniture if sighting.found else tuning.furniture),
                arm=sighting.arm or (self._arm(watch) if time - sighting.since < tuning.arm_leaves else None),
            )

    def _was_laid_over(self, watch: _Watch, sighting: Sighting) -> bool:
        """A card that was long plain does not turn into another under an arm: the other has been laid exactly on it."""
        tuning, changed_at = self._tuning, watch.reads_since
        is_another = watch.proved and sighting.is_sure and watch.spot.sure and watch.spot.cards[0] != sighting.card
        return is_another and sighting.since + tuning.spread < changed_at < watch.touched_at + tuning.arm_leaves

    def _reread(self, watch: _Watch, sighting: Sighting) -> None:
        """What it was first taken for may itself have been a flicker; what was proved can only be narrowed."""
        spot = watch.spot
        agreed = tuple(card for card in spot.cards if card in sighting.cards) if watch.proved else ()
        cards: tuple[Card, ...] = agreed or spot.cards
        self._amend(watch, cards=cards, may_be_none=sighting.may_be_none and spot.may_be_none)
        if len(cards) > 1 and cards != sighting.cards:
            self._amend(watch, glimpse=Glimpse(spot.outline, self._glance.time))
        watch.proved = True

    def _admit(self, watch: _Watch) -> None:
        spot, time, tuning = watch.spot, self._glance.time, self._tuning
        if not spot.at_rest or spot.covered or spot.held >= tuning.surely_held or spot.furniture >= tuning.furniture:
            watch.settled = True
            return
        on_a_pile = any(other.spot.under == spot.track for other in self._watches.values())
        steady = tuning.flicker if spot.may_be_none or (watch.displaced and not on_a_pile) else tuning.steady
        still = tuning.held_still if spot.held > tuning.let_go and (spot.touched or spot.held >= tuning.held) else 0
        if time - watch.reads_since < steady or time - max(spot.since, watch.held_at) < still:
            return
        if watch.displaced and watch.displaced.number in self._sightings and not watch.displaced.proved:
            del self._sightings[watch.displaced.number]
        since = spot.since if watch.brought else min(spot.since, self._unread.claim(watch.pose))
        since = max(since, watch.elsewhere_at)
        beneath = not (watch.brought or on_a_pile) and self._lay_beneath(watch, since)
        found = not (spot.arrived or beneath) or since < self._found_by
        watch.number = next(self._numbers)
        self._sightings[watch.number] = Sighting(
            watch.number,
            spot.cards,
            self._looking_since if found else max(since, self._looking_since),
            watch.pose.place,
            watch.pose.size,
            arm=None if found else self._arm(watch),
            maybe_held=self._may_be_held(watch),
            maybe_furniture=found and spot.furniture >= tuning.maybe_furniture,
            may_be_none=spot.may_be_none,
            found=found,
            uncovered=beneath and not found,
            glimpse=Glimpse(spot.outline, time),
        )

    def _lay_beneath(self, watch: _Watch, since: float) -> bool:
        """Whether it showed just as the top of a pile had been lifted off."""
        tuning, place = self._tuning, watch.pose.place
        hidden = {other.number: other.hidden_at for other in self._watches.values() if other.hidden_at is not None}
        left = [
            hidden.get(each.number, each.until)
            for each in self._sightings.values()
            if each.fan is None and each.place is not None and abs(each.place - place) < tuning.same_place * each.size
        ]
        return len(left) > 1 and any(-tuning.buries_within < since - time < tuning.spread for time in left)

    def _may_be_held(self, watch: _Watch) -> bool:
        """No card gets from a hand to the table without moving."""
        spot, tuning = watch.spot, self._tuning
        return (
            spot.held >= tuning.held
            or (spot.touched and spot.held > tuning.let_go)
            or self._is_where_it_was_kept(watch)
        )

    def _arm(self, watch: _Watch) -> complex | None:
        side = watch.spot.side
        way = complex(*side) - complex(*self._glance.shift) - watch.pose.place if side else 0j
        return way / abs(way) if way else None

    def _amend(self, watch: _Watch, **changes: Any) -> None:
        assert watch.number is not None
        sighting = self._sightings[watch.number]
        if any(getattr(sighting, name) != value for name, value in changes.items()):
            self._sightings[watch.number] = replace(sighting, **changes)
