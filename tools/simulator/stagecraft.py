"""The things that hands do with cards, each taking its time and leaving its mark in a script."""

from __future__ import annotations

import cmath
import itertools
import math
from collections.abc import Sequence
from random import Random
from typing import Any

from companion.cribbage import Card

from .script import Script, Spell, Stay

ON_TOP = 0.22  # a card this near to another hides both its corners


class Stage:
    """A table that shows about 9 by 5 card heights, with a clock."""

    def __init__(self, rng: Random, script: Script) -> None:
        self.rng, self.script, self.habits, self.mishaps = rng, script, script.habits, script.mishaps
        self.time = 1.0
        self.lying: list[Stay] = []
        self._fans = itertools.count(1)

    def chance(self, chance: float) -> bool:
        return self.rng.random() < chance

    def pause(self, least: float, most: float) -> None:
        self.time += self.rng.uniform(least, most) * self.habits.pace

    def spell(self, kind: str, start: float, seconds: float, detail: object = None) -> None:
        self.script.spells.append(Spell(kind, start, start + seconds, detail))

    def scatter(self, spread: float) -> complex:
        return complex(self.rng.gauss(0, spread), self.rng.gauss(0, spread))

    def anyone(self) -> int:
        return self.rng.randrange(self.script.game.seats)

    def lay(self, card: Card | None, place: complex, angle: float, seat: int, **more: Any) -> Stay:
        """It lies until it is lifted, unless it is given an `end`."""
        stay = Stay(card, place + self.scatter(0.03), angle + self.rng.gauss(0, 3), self.time, seat, **more)
        self.script.stays.append(stay)
        if not stay.in_air:
            for other in self.lying:
                if abs(other.place - stay.place) < ON_TOP * 0.75:
                    other.beneath.append(stay)
            if stay.end == math.inf and not stay.furniture:
                self.lying.append(stay)
        return stay

    def lift(self, stay: Stay) -> None:
        stay.end = self.time
        self.lying.remove(stay)

    def slide(self, stay: Stay, place: complex, seconds: float) -> Stay:
        self.lift(stay)
        self.time += seconds
        return self.lay(stay.card, place, stay.angle, stay.seat, came_from=stay)

    def hold(self, cards: Sequence[Card], middle: complex, seat: int, **more: Any) -> list[Stay]:
        """A fan in a player's hand."""
        towards, fan = self.towards(seat), next(self._fans)
        offsets = [place - (len(cards) - 1) / 2 for place in range(len(cards))]
        places = [middle - 0.2j * towards * offset for offset in offsets]
        return [
            self.lay(card, place, self.facing(seat) + 9 * offset, seat, in_air=True, fan=fan, **more)
            for card, place, offset in zip(cards, places, offsets, strict=True)
        ]

    def towards(self, seat: int) -> complex:
        return cmath.rect(1, round(cmath.phase(self.script.chairs[seat]) / (math.pi / 2)) * math.pi / 2)

    def facing(self, seat: int) -> float:
        """The angle of a card that faces a player."""
        return math.degrees(cmath.phase(self.towards(seat))) - 90

    def row(self, seat: int, step: float, length: int = 4) -> list[complex]:
        """Places in a row before a seat, from the player's left."""
        middle = self.script.chairs[seat] + self.scatter(0.1)
        return [middle - 1j * self.towards(seat) * step * (place - (length - 1) / 2) for place in range(length)]

    def wait_for_sleeves(self, place: complex | None = None) -> None:
        """Nobody turns cards over through another's arm, though a card may be slid in beneath one."""
        for spell in self.script.spells[-4:]:
            if spell.kind == "sleeve" and (place is None or abs(spell.detail[1] - place) < 1):
                self.time = max(self.time, spell.end + 0.6)

    def sweep(self) -> None:
        """Cards that lie on one another go together."""
        self.rng.shuffle(self.lying)
        while self.lying:
            place = self.lying[-1].place
            for stay in [stay for stay in self.lying if abs(stay.place - place) < 2 * ON_TOP and stay.beneath]:
                self.lift(stay)
            if self.lying:
                self.lift(self.lying[-1])
            self.time += self.rng.uniform(0, 0.15)
