"""Follows the cards that are held together in a hand. They tremble, so each is known by how it reads the longest."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from companion.cribbage import Card
from companion.referee.sightings.glance import Glance, Pose, Spot
from companion.referee.sightings.sighting import Glimpse, Sighting, clusters
from companion.referee.tuning import Tuning


@dataclass(eq=False)
class _Member:
    """`votes` holds the seconds for which it has had each reading, and `looks` where it last had it."""

    fan: int
    since: float
    spot: Spot
    pose: Pose
    seen_at: float
    in_view: bool = True
    number: int | None = None
    votes: Counter[tuple[Card, ...]] = field(default_factory=Counter)
    looks: dict[tuple[Card, ...], tuple[Glimpse, bool]] = field(default_factory=dict)


class Fans:
    def __init__(self, tuning: Tuning, sightings: dict[int, Sighting], numbers: Iterator[int]) -> None:
        self._tuning, self._sightings, self._numbers = tuning, sightings, numbers
        self._members: list[_Member] = []

    def see(self, glance: Glance) -> set[int]:
        """Returns the tracks that are in a fan that is held, however still they are."""
        tuning, time = self._tuning, glance.time
        spots = [spot for spot in glance.spots if not spot.covered and spot.furniture < tuning.furniture]
        held = [spot for spot in spots if spot.held >= (tuning.held if spot.at_rest else tuning.let_go)]
        if len(held) < 2 and not self._members:
            return set()
        for member in self._members:
            if member.in_view:
                member.votes[member.spot.cards] += round(100 * min(time - member.seen_at, tuning.blind))
                member.in_view, member.seen_at = False, time
        self._let_go(time)
        unmoved = self._unmoved([spot for spot in spots if spot.touched and spot.held > tuning.let_go], held, glance)
        posed = [(spot, Pose.of(spot.outline, glance.shift)) for spot in dict.fromkeys([*held, *unmoved])]
        strangers = [each for each in posed if not self._recognise(*each, time)]
        for cluster in clusters(strangers, lambda one, other: one[1].away(other[1]) < tuning.fan_reach):
            self._enrol(cluster, time)
        for member in self._members:
            self._publish(member, time)
        self._let_go(time)
        sizes = Counter(member.fan for member in self._members if member.in_view)
        return {spot.track for spot in unmoved} | {
            member.spot.track
            for member in self._members
            if member.in_view and sizes[member.fan] > 1 and member.number is not None
        }

    def _let_go(self, time: float) -> None:
        for member in [member for member in self._members if time - member.seen_at >= self._tuning.fan_lowered]:
            self._publish(member, time)
            self._members.remove(member)

    def _unmoved(self, spots: list[Spot], held: list[Spot], glance: Glance) -> list[Spot]:
        """Those that seem to lie, but are where they were in a fan whose other cards are still held."""
        tracks = {spot.track for spot in held}
        fans = {member.fan for member in self._members if member.spot.track in tracks}
        poses = {member.spot.track: member.pose for member in self._members if member.fan in fans and member.number}
        return [
            spot
            for spot in spots
            if spot.track in poses and Pose.of(spot.outline, glance.shift).away(poses[spot.track]) < self._tuning.nudge
        ]

    def _recognise(self, spot: Spot, pose: Pose, time: float) -> bool:
        """A card that has been drawn out of its fan is no longer one of it."""
        free = [member for member in self._members if not member.in_view]
        named = [member for member in free if any(spot.cards[0] in cards for cards in member.votes)]
        for member in [*(member for member in free if member.spot.track == spot.track), *named]:
            others = [other for other in self._members if other.fan == member.fan and other is not member]
            shift = pose.place - member.pose.place
            apart = others and all(pose.away(other.pose) > 2 * self._tuning.fan_reach for other in others)
            if not (apart and spot.at_rest) and abs(shift) < 3 * self._tuning.fan_reach * pose.size:
                member.spot, member.pose, member.seen_at, member.in_view = spot, pose, time, True
                return True
        return False

    def _enrol(self, cluster: list[tuple[Spot, Pose]], time: float) -> None:
        """A card or two join the fan beside them. Several at once, beside one long held, are another."""
        near = [
            member
            for member in self._members
            if member.in_view and any(pose.away(member.pose) < self._tuning.fan_reach for _, pose in cluster)
        ]
        fan = None
        for number, _ in Counter(member.fan for member in near).most_common(1):
            members = [member for member in self._members if member.fan == number]
            in_view = [member for member in members if member.in_view]
            young = time - min(member.since for member in members) < self._tuning.fan_opens
            fan = number if young or (len(cluster) < 3 and len(in_view) > 1) else None
            for member in in_view if fan is None and len(in_view) < 3 else ():  # Such as the starter, passed on.
                member.in_view, member.seen_at = False, time - self._tuning.fan_lowered - self._tuning.steady
                cluster = [(member.spot, member.pose), *cluster]
        if fan is not None or len(cluster) > 1:
            fan = fan or next(self._numbers)
            self._members += [_Member(fan, time, spot, pose, time) for spot, pose in cluster]

    def _publish(self, member: _Member, time: float) -> None:
        if member.in_view:
            doubted = member.looks.get(member.spot.cards, (None, True))[1] and member.spot.may_be_none
            member.looks[member.spot.cards] = Glimpse(member.spot.outline, time), doubted
        cards = self._reading(member)
        if cards is None:
            return
        glimpse, may_be_none = member.looks[cards]
        until = math.inf if time - member.seen_at < self._tuning.fan_lowered else member.seen_at
        old = self._sightings.get(member.number or 0)
        if old is None:
            member.number = next(self._numbers)
            old = Sighting(member.number, (), member.since, member.pose.place, member.pose.size, fan=member.fan)
        held_out = old.held_out or member.spot.shown >= self._tuning.held
        if (old.cards, old.until, old.may_be_none, old.held_out) != (cards, until, may_be_none, held_out):
            self._sightings[old.number] = replace(
                old, cards=cards, until=until, gone=until, may_be_none=may_be_none, held_out=held_out, glimpse=glimpse
            )

    def _reading(self, member: _Member) -> tuple[Card, ...] | None:
        """Its longest reading, narrowed to a sure one that has outlasted any flicker. None until it is believed."""
        enough = 100 * self._tuning.flicker
        if member.votes.total() < enough:
            return None
        longest = member.votes.most_common()
        sure = (cards for cards, votes in longest if len(cards) == 1 and votes >= enough and cards[0] in longest[0][0])
        return next(sure, longest[0][0])
