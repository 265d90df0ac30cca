"""One card followed over time, with the evidence of its readings pooled."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import replace

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from vision.reader import judge
from vision.tracking.motion import Box
from vision.types import DECK, Index, SeenCard

Odds = NDArray[np.float64]

POOLED_READINGS = 8
SAME_LOOK = 0.85  # correlation of an index with itself as it was read; a shift of a twentieth of its height is less
CARD_DIAGONAL = 8  # in index heights, at most


class Track:
    def __init__(self, number: int, seen: SeenCard, frame: MatLike, time: float) -> None:
        self.number = number
        self.since = time
        self.at_rest = False
        self.sightings = 0
        self.retries = 0
        self.still_from: float | None = None  # None once it has stirred since it was read
        self.lost_at: float | None = None
        self._readings: deque[Odds] = deque(maxlen=POOLED_READINGS)
        self.add(seen, frame, time)

    def add(self, seen: SeenCard, frame: MatLike, time: float, *, keep_place: bool = False) -> None:
        """Pools one more reading. With `keep_place`, it is of the same card lying where it lay."""
        self._readings.append(odds_of(seen))
        self.odds = _pool(self._readings)
        self.sightings += 1
        self.read_at = time
        self.lost_at = None
        if not keep_place:
            self._place = seen
            self._looks = [_look(frame, index) for index in seen.indices]
        self.seen: SeenCard = self.verdict(()) if len(self._readings) > 1 else seen

    def verdict(self, taken: Collection[str]) -> SeenCard:
        """The card, given that it is none of those `taken` by other tracks."""
        odds = np.where([card in taken for card in DECK], 0.0, self.odds) if taken else self.odds
        card, sure, confidence, alternatives = judge(odds.tolist())
        return replace(
            self._place,
            card=card,
            sure=sure,
            confidence=confidence,
            alternatives=tuple(alternatives),
            odds=tuple(odds.tolist()),
        )

    def looks_the_same(self, frame: MatLike) -> bool:
        """Whether any of its indices still shows just where, and as, it was read."""
        return any(
            float(look @ _look(frame, index)) > SAME_LOOK
            for index, look in zip(self._place.indices, self._looks, strict=True)
        )

    def shed(self, seen: SeenCard) -> None:
        """Gives up an index that is surely another card's, if it has one of its own left: they were wrongly joined."""
        own = [
            (index, look)
            for index, look in zip(self._place.indices, self._looks, strict=True)
            if all(math.dist(index.centre, other.centre) > index.height for other in seen.indices)
        ]
        if 0 < len(own) < len(self._looks):
            indices = tuple(index for index, _ in own)
            self._place, self.seen = replace(self._place, indices=indices), replace(self.seen, indices=indices)
            self._looks = [look for _, look in own]

    def gap(self, seen: SeenCard) -> float:
        """The least distance from one of its indices to one of `seen`, in index heights."""
        return min(
            math.dist(mine.centre, other.centre) / max(mine.height, 1.0)
            for mine in self._place.indices
            for other in seen.indices
        )

    def likeness(self, seen: SeenCard) -> float:
        """The chance that this and `seen` name the same card."""
        return float(self.odds @ odds_of(seen))


def odds_of(seen: SeenCard) -> Odds:
    """A reading's odds; made up from its confidence if the reader gives none."""
    if seen.odds:
        return np.array(seen.odds)
    odds = np.zeros(len(DECK))
    for card in seen.alternatives:
        odds[DECK.index(card)] = (1 - seen.confidence) / len(seen.alternatives)
    odds[DECK.index(seen.card)] = seen.confidence
    return odds


def _pool(readings: Sequence[Odds]) -> Odds:
    """A geometric mean, in which clear readings weigh most.

    Frames of one card are not independent, so the same doubtful reading many times over stays doubtful, while one
    misread among several good readings is outvoted.
    """
    stack = np.array(readings)
    weights = stack.max(axis=1) ** 3 + 1e-9
    mean = np.exp(np.average(np.log(stack + 1e-4), axis=0, weights=weights)) * (stack.max(axis=0) > 1e-3)
    return np.asarray(mean / max(mean.sum(), 1e-12) * np.average(stack.sum(axis=1), weights=weights))


def _look(frame: MatLike, index: Index) -> NDArray[np.float32]:
    """The picture of an index as a unit vector, free of brightness and contrast."""
    box = Box.around([index.top, index.foot], 0.2 * index.height, frame.shape[1], frame.shape[0])
    grey = cv2.resize(cv2.cvtColor(box.cut(frame), cv2.COLOR_BGR2GRAY), (24, 24), interpolation=cv2.INTER_AREA)
    centred = grey.astype(np.float32).ravel() - np.float32(cv2.mean(grey)[0])
    return np.asarray(centred / max(float(np.linalg.norm(centred)), 1.0), np.float32)
