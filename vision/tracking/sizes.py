"""How large a card is that lies at each place, which tells the plane of the table."""

from __future__ import annotations

import math
import statistics
from collections import deque

import numpy as np

from vision.tracking.track import Track
from vision.tracking.view import View
from vision.types import Point

SAMPLES = 24
LEAST_SAMPLES = 2
STIFFNESS = 0.02  # against a slope that few cards bear out
SLANT = 0.7  # nats of size across the picture, under a camera at the side
OUTLIER = 0.2  # nats


class Sizes:
    """Fitted to the cards that were seen to be laid: what was there before may be a picture of any size."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._samples: deque[tuple[float, float, float]] = deque(maxlen=SAMPLES)
        self._heights: deque[float] = deque(maxlen=SAMPLES)
        self._fit: tuple[float, float, float] | None = None
        self.usual: float | None = None
        self.index_height: float | None = None

    def learn(self, track: Track) -> None:
        """From a card that has been laid. An outline is a guess unless two corners show."""
        self._heights.append(track.seen.indices[0].height)
        self.index_height = statistics.median(self._heights)
        if len(track.seen.indices) < 2 and self.usual is not None:
            return
        self._samples.append((*self._where(track.seen.centre), math.log(track.size)))
        samples = np.array(self._samples)
        self.usual = math.exp(np.median(samples[:, 2]))
        places, sizes = np.column_stack([np.ones(len(samples)), samples[:, :2]]), samples[:, 2]
        fit = np.array([math.log(self.usual), 0, 0])
        for _ in range(3):
            weighted = places.T / (1 + ((sizes - places @ fit) / OUTLIER * 2) ** 4)
            fit = np.linalg.solve(weighted @ places + np.diag([1e-9, STIFFNESS, STIFFNESS]), weighted @ sizes)
        self._fit = (fit[0], fit[1], fit[2]) if len(samples) >= LEAST_SAMPLES else None

    def scale(self, track: Track) -> float:
        """Its size against a card lying there. An outline is easily wrong, so its index must bear it out."""
        if self._fit is None or self.usual is None or self.index_height is None:
            return 1.0
        (level, across, down), (x, y) = self._fit, self._where(track.seen.centre)
        lying = math.exp(level + across * x + down * y)
        by_index = track.seen.indices[0].height / self.index_height * self.usual / lying
        return sorted((track.size / lying, by_index, 1.0))[1]

    def excess(self, track: Track) -> float:
        """The scale, brought toward 1 by as much as the camera's slant could explain so far from any lying card."""
        if self._fit is None:
            return 1.0
        where = self._where(track.seen.centre)
        doubt = SLANT * min(math.dist(where, sample[:2]) for sample in self._samples)
        nats = math.log(self.scale(track))
        return math.exp(math.copysign(max(0.0, abs(nats) - doubt), nats))

    def _where(self, point: Point) -> Point:
        side = max(self._view.width, self._view.height)
        return point[0] / side, point[1] / side
