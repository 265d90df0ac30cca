"""What the players' hands do: fetch and lay cards, hold them out, and keep a fan."""

from __future__ import annotations

import cmath
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .habits import BACKS, LINGERED_ON
from .script import BACK, Arm, Cards, Clip, Path, Pose, Script, fanned, one, riding, through, wobble

TOWARD = 1j, -1j  # each seat
GRIPS = 6


@dataclass
class Fan:
    """A player's cards, at their edge of the picture or beyond it."""

    path: Path
    step: float
    in_view: bool
    shows_backs: bool
    thumb: Pose
    cards: tuple[str, ...] = ()
    clips: tuple[Clip, ...] = ()


class Hands:
    """Each action begins at `time`, and moves it on to when the cards have come to rest."""

    def __init__(self, rng: random.Random, script: Script) -> None:
        self.rng, self.script, self.habits, self.room = rng, script, script.habits, script.room
        self.time = 0.0
        self.let_go = 0.0  # when the last cards laid were left
        self.lying: list[Clip] = []
        self._shoulders = [self.room.edge(0, toward) + toward * 3 + rng.uniform(-1.5, 1.5) for toward in TOWARD]
        self._free_at = [0.0, 0.0]
        self.fans = [self._take_seat(seat) for seat in (0, 1)]

    def pause(self, least: float, most: float) -> None:
        self.time += self.rng.uniform(least, most) * self.habits.pace

    def scatter(self, spread: float) -> complex:
        return complex(self.rng.gauss(0, spread), self.rng.gauss(0, spread))

    def facing(self, seat: int, place: complex, askew: float = 3.0, size: float = 1.0) -> Pose:
        return Pose(place, 180 * seat + self.rng.gauss(0, askew), size)

    def add(self, thing: Cards | Arm, where: Pose | Path, start: float, end: float = math.inf) -> Clip:
        self.script.clips.append(clip := Clip(thing, start, end, where))
        return clip

    def put(self, cards: Cards, pose: Pose) -> Clip:
        """Cards lie there from now on."""
        self.lying.append(clip := self.add(cards, pose, self.time))
        return clip

    def remove(self, clips: Sequence[Clip]) -> None:
        for clip in list(clips):
            clip.end = self.time
            self.lying.remove(clip)

    def lay(self, seat: int, cards: Sequence[tuple[str, Pose]], *, may_linger: bool = False) -> list[Clip]:
        """Brings cards from the hand, all at once."""
        start = self._away(seat, cards[-1][1].place) if not self.fans[seat].in_view else self.fans[seat].path(self.time)
        self.time = max(self.time, self._free_at[seat] - 0.2)
        self.hold(seat, [card for card in self.fans[seat].cards if card not in dict(cards)])
        return self._carry(seat, [(card, replace(start, size=1.1), pose) for card, pose in cards], may_linger)

    def shift(self, seat: int, clips: Sequence[Clip], poses: Sequence[Pose], *, turn_down: bool = False) -> list[Clip]:
        """Slides lying cards to other places, or turns them over there."""
        starts = self._pick_up(seat, clips)
        moves = [(BACK if turn_down else card, start, pose) for (card, start), pose in zip(starts, poses, strict=True)]
        return self._carry(seat, moves, may_linger=False)

    def take(self, seat: int, clips: Sequence[Clip]) -> None:
        """Takes lying cards off the table."""
        starts = self._pick_up(seat, clips)
        began, gone = self.time, self._away(seat, starts[-1][1].place)
        self.time += self.rng.uniform(0.4, 0.6)
        for card, start in starts:
            self.add(one(card), path := through((began, start), (self.time, gone)), began, self.time)
        self._grip(seat, path, began, self.time)
        self._free_at[seat] = self.time

    def hold_out(self, seat: int, cards: Cards, pose: Pose, seconds: float) -> None:
        """Holds cards over the table, more or less still, and draws them back."""
        fan, began = self.fans[seat], max(self.time, self._free_at[seat])
        start = fan.path(began) if fan.in_view and fan.cards else self._away(seat, pose.place)
        self.time = began + seconds + 1.0
        path = through((began, start), (began + 0.5, pose), (self.time - 0.5, pose), (self.time, start))
        path = riding(wobble(self.rng, self.rng.choice((0, 0.004, 0.012, 0.025)), (0.3, 2.5)), path)
        self.add(cards, path, began, self.time)
        self._grip(seat, path, began, self.time, spread=len(cards.cards) > 1)
        self._free_at[seat] = self.time

    def touch(self, seat: int, place: complex, seconds: float) -> float:
        """A hand goes to a place and stays for so long. Returns when it got there."""
        began = max(self.time, self._free_at[seat])
        there, self.time = began + 0.4, began + 0.4 + seconds
        away, at = self._away(seat, place), self._pointing(seat, place)
        path = through((began, away), (there, at), (self.time, at), (self.time + 0.4, away))
        self.add(Arm(seat, self.rng.randrange(GRIPS)), path, began, self.time + 0.4)
        self._free_at[seat] = self.time + 0.4
        return there

    def hold(self, seat: int, cards: Sequence[str]) -> None:
        """From now on the player's fan has these cards. It rises into view with its first, and sinks with its last."""
        fan, cards = self.fans[seat], tuple(cards)
        if cards == fan.cards:
            return
        had, fan.cards, path = fan.cards, cards, fan.path
        for clip in fan.clips:
            clip.end = self.time
        fan.clips = ()
        if not fan.in_view:
            return
        if not had or not cards:
            ends = (Pose(2.2j), Pose(0)) if cards else (Pose(0), Pose(2.2j))
            path = riding(through((self.time, ends[0]), (self.time + 0.6, ends[1])), fan.path)
        end = math.inf if cards else self.time + 0.6
        faces = fanned([BACK if fan.shows_backs else card for card in cards], fan.step)
        held = [self.add(faces, path, self.time)] if cards else []
        fan.clips = (*held, self.add(Arm(seat, seat), riding(fan.thumb, path), self.time, end))
        fan.clips = fan.clips if cards else ()

    def _take_seat(self, seat: int) -> Fan:
        rng, toward = self.rng, TOWARD[seat]
        in_view = self.habits.fans and (seat == self.script.seed % 2 or rng.random() < 0.75)
        sway = wobble(rng, rng.uniform(0.01, 0.06) * self.habits.sways, (0.1, 0.7))
        place = self.room.find_at_edge(toward, 1 + 0.65j, rng.uniform(0.15, 0.95)) if in_view else 0
        pose = self.facing(seat, place, askew=10, size=rng.uniform(1, 1.2))
        if self.habits.wrists and not in_view:
            wrist = self.facing(seat, self.room.find_at_edge(toward, 0.5 + 0.7j, 0.7) - toward * 0.6, askew=15)
            self.add(Arm(seat, rng.randrange(GRIPS)), riding(sway, lambda _: wrist), 0)
        thumb = Pose(complex(rng.uniform(-0.1, 0.15), rng.uniform(0.05, 0.35)), rng.gauss(0, 15))
        return Fan(riding(sway, lambda _: pose), rng.uniform(10, 16), in_view, rng.random() < BACKS, thumb)

    def _pick_up(self, seat: int, clips: Sequence[Clip]) -> list[tuple[str, Pose]]:
        starts = [
            (card, offset.on(clip.where))
            for clip in clips
            if isinstance(clip.thing, Cards) and isinstance(clip.where, Pose)
            for card, offset in clip.thing.cards
        ]
        began = max(self.time, self._free_at[seat] - 0.2)
        self.time, place = began + self.rng.uniform(0.3, 0.45), starts[-1][1].place + 0.3 * TOWARD[seat]
        path = through((began, self._away(seat, place)), (self.time, self._pointing(seat, place)))
        self.add(Arm(seat, self.rng.randrange(GRIPS)), path, began, self.time)
        self.remove(clips)
        return starts

    def _carry(self, seat: int, moves: Sequence[tuple[str, Pose, Pose]], may_linger: bool) -> list[Clip]:
        rng, began = self.rng, self.time
        self.time += rng.uniform(0.35, 0.5 if self.habits.quick else 0.7)
        for card, start, end in moves:
            self.add(one(card), through((began, start), (self.time, end)), began, self.time)
        lingers = may_linger and self.habits.lingers and not self.habits.quick and rng.random() < LINGERED_ON
        self.let_go = self.time + (rng.uniform(0.4, 1.2) if lingers else rng.uniform(0.03, 0.15))
        self._free_at[seat] = self.let_go + rng.uniform(0.3, 0.5)
        _, start, end = moves[-1]
        finger = complex(rng.uniform(-0.2, 0.2), 0) + TOWARD[seat] * rng.uniform(0.1, 0.35)
        first, last = (self._pointing(seat, pose.place + finger) for pose in (start, end))
        keys = (
            (began, first),
            (self.time, last),
            (self.let_go, last),
            (self._free_at[seat], self._away(seat, end.place)),
        )
        self.add(Arm(seat, rng.randrange(GRIPS)), through(*keys), began, self._free_at[seat])
        return [self.put(one(card), pose) for card, _, pose in moves]

    def _grip(self, seat: int, path: Path, start: float, end: float, *, spread: bool = False) -> None:
        finger = complex(self.rng.uniform(-0.15, 0.15), self.rng.uniform(0.1, 0.35 if spread else 0.3))

        def gripping(time: float) -> Pose:
            pose = path(time)
            return replace(self._pointing(seat, pose.place + finger * pose.size * (1 - 2 * seat)), size=pose.size)

        self.add(Arm(seat, self.rng.randrange(GRIPS)), gripping, start, end)

    def _pointing(self, seat: int, place: complex) -> Pose:
        return Pose(place, math.degrees(cmath.phase((self._shoulders[seat] - place) / 1j)))

    def _away(self, seat: int, place: complex) -> Pose:
        """Just out of the picture, on the way from a place to the player."""
        way = self._shoulders[seat] - place
        return replace(self._pointing(seat, place), place=self.room.edge(place, way) + 0.8 * way / abs(way))
