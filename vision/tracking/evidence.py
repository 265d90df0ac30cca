"""Pools the readings of one card."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from vision.arrays import Array
from vision.reader import judge
from vision.types import DECK, SeenCard

POOLED_READINGS = 8


class Evidence:
    """A geometric mean, in which clear readings weigh most.

    Frames of one card are not independent, so the same doubtful reading many times over stays doubtful, while one
    misread among several good readings is outvoted.
    """

    def __init__(self) -> None:
        self._readings: deque[Array] = deque(maxlen=POOLED_READINGS)
        self._odds: Array = np.zeros(len(DECK))

    def add(self, seen: SeenCard) -> None:
        self._readings.append(_odds_of(seen))
        stack = np.array(self._readings)
        weights = stack.max(axis=1) ** 3 + 1e-9
        mean = np.exp(np.average(np.log(stack + 1e-4), axis=0, weights=weights)) * (stack.max(axis=0) > 1e-3)
        self._odds = mean / max(mean.sum(), 1e-12) * np.average(stack.sum(axis=1), weights=weights)

    def name(self, seen: SeenCard, taken: Collection[str] = ()) -> SeenCard:
        """The card in the place of `seen`, given that it is none of those `taken`."""
        odds = np.where([card in taken for card in DECK], 0.0, self._odds).round(4).tolist()
        card, sure, confidence, alternatives = judge(odds)
        return replace(seen, card=card, sure=sure, confidence=confidence, alternatives=alternatives, odds=tuple(odds))

    def likeness(self, seen: SeenCard) -> float:
        """The chance that this and `seen` name the same card."""
        return float(self._odds @ _odds_of(seen))


def _odds_of(seen: SeenCard) -> Array:
    """A reading's odds; made up from its confidence if the reader gives none."""
    if seen.odds:
        return np.array(seen.odds)
    odds = np.zeros(len(DECK))
    for card in seen.alternatives:
        odds[DECK.index(card)] = (1 - seen.confidence) / len(seen.alternatives)
    odds[DECK.index(seen.card)] = seen.confidence
    return odds
