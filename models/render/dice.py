"""One seeded source of chance for everything that is rendered."""

from __future__ import annotations

import math
import random

import numpy as np

Colour = tuple[float, float, float]


class Dice(random.Random):
    """`random.Random`, with the draws that rendering needs. Colours are blue, green, red."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """A size between the two, each doubling as likely as any other."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, low: float = 0, high: float = 255) -> Colour:
        return self.uniform(low, high), self.uniform(low, high), self.uniform(low, high)

    def near(self, colour: Colour, spread: float) -> Colour:
        blue, green, red = (min(255.0, max(0.0, value + self.uniform(-spread, spread))) for value in colour)
        return blue, green, red
