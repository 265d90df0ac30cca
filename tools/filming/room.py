"""The table under the camera, and where things go on it.

Places are complex numbers, in card heights from the middle. One player sits toward +j, and the other toward -j.
"""

from __future__ import annotations

import cmath
import math
import random
from dataclasses import dataclass

import numpy as np

from vision.arrays import Array

from .habits import FULL_HD, Habits


@dataclass(frozen=True)
class Plot:
    """A part of the table that is spoken for. `reach` is half its width and height."""

    middle: complex
    reach: complex

    def crowding(self, other: Plot) -> float:
        apart = self.middle - other.middle
        room = self.reach + other.reach
        return max(0.0, room.real - abs(apart.real)) * max(0.0, room.imag - abs(apart.imag))

    @property
    def corners(self) -> list[complex]:
        return [self.middle + complex(x * self.reach.real, y * self.reach.imag) for x in (-1, 1) for y in (-1, 1)]


class Room:
    def __init__(self, rng: random.Random, habits: Habits, size: tuple[int, int] | None = None) -> None:
        self._rng = rng
        drawn = (1920, 1080) if rng.random() < FULL_HD else (1280, 720)
        self.size = width, height = size or drawn
        self.card = height / rng.uniform(4.7, 6.4 if height > 720 else 5.6)  # pixels, in the middle
        # A camera at the side looks across the table, from lower down, with a player on either hand.
        turn = math.radians(rng.gauss(0, 2.5) + (rng.choice((-90, 90)) if habits.side_camera else 0))
        tilt, squash = (
            (rng.uniform(0.06, 0.1), rng.uniform(0.72, 0.9)) if habits.side_camera else (rng.uniform(0, 0.04), 1)
        )
        cos, sin = math.cos(turn), math.sin(turn)
        across = -self.card if habits.mirrored else self.card
        self.lens: Array = (
            np.array([(across, 0, width / 2), (0, self.card * squash, height / 2), (0, 0, 1)])
            @ np.array([(1, 0, 0), (0, 1, 0), (0, -tilt, 1)])
            @ np.array([(cos, -sin, 0), (sin, cos, 0), (0, 0, 1)])
        )
        self._plots: list[Plot] = []

    def pixel(self, place: complex) -> complex:
        x, y, depth = self.lens @ (place.real, place.imag, 1)
        return complex(x, y) / max(depth, 0.05)

    def shows(self, place: complex) -> bool:
        pixel, (width, height) = self.pixel(place), self.size
        return 0 <= pixel.real <= width and 0 <= pixel.imag <= height

    def edge(self, start: complex, way: complex) -> complex:
        """Where a line from a place leaves the picture."""
        while self.shows(start):
            start += 0.05 * way / abs(way)
        return start

    def keep(self, middle: complex, reach: complex) -> complex:
        self._plots.append(Plot(middle, reach))
        return middle

    def find(self, reach: complex, *, within: float = 6.0, jutting: float = 0.0) -> complex:
        """Keeps a place at random that is in the picture and free, or as nearly free as can be found."""
        places = (
            cmath.rect(within * math.sqrt(self._rng.random()), self._rng.uniform(0, math.tau)) for _ in range(500)
        )
        shown = (place for place in places if all(map(self.shows, Plot(place, reach * (1 - jutting)).corners)))
        return self.keep(min(shown, key=lambda place: self._crowding(Plot(place, reach))), reach)

    def find_at_edge(self, toward: complex, reach: complex, inside: float) -> complex:
        """The same, at a player's edge of the picture and so far inside it."""
        starts = (complex(self._rng.uniform(-3.6, 3.6), 0) for _ in range(40))
        places = [self.edge(start, toward) - toward * inside for start in starts if self.shows(start * 1.3)]
        return self.keep(min(places, key=lambda place: self._crowding(Plot(place, reach))), reach)

    def _crowding(self, plot: Plot) -> float:
        return sum(plot.crowding(other) for other in self._plots)
