"""What each pixel of the view could be by its colour: card stock, skin, or the table itself.

Colours are compared as ratios, which shade does not alter, and against the white of the cards, which shows the
lamp's own colour.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence
from functools import reduce

import cv2
import numpy as np

from vision.arrays import Array
from vision.tracking.view import View
from vision.types import Outline

NAT = 64  # levels
# Each has the least and the most of redness, yellowness and brightness, in nats from the white of the cards.
STOCK = np.array([(-0.14, -0.17, -0.8), (0.13, 0.15, 4)])
SKIN = np.array([(0.15, -0.01, -1.9), (0.95, 0.6, 0.3)])
TABLE_SHARE = 0.75  # of the scenery has the table's colours
MOST_SKIN = 0.25  # more of the picture than this is wood, not hands
BINS = 128
RENEW_AFTER = 2.0  # seconds

_LOGS = np.round(NAT * np.log(np.arange(256) / 16 + 1)).astype(np.uint8)
# Red over green; green over blue, less a little of the first, which parts skin from the pink of a red back; green.
_HUES = np.array([(0, -1, 1, 128), (-1, 1.15, -0.15, 128), (0, 1, 0, 0)], np.float32)
_PLAIN_WHITE = np.array([128, 128, 150.0])


class Colours:
    def __init__(self, view: View) -> None:
        self._view = view
        self._whites: deque[Array] = deque(maxlen=7)
        self._white = _PLAIN_WHITE
        self._renewed_at = -math.inf
        self.see(view.picture)

    @property
    def knows_stock(self) -> bool:
        return bool(self._whites)

    def see(self, scenery: Array) -> None:
        if self._view.time - self._renewed_at >= RENEW_AFTER:
            self._renewed_at, self._palette = self._view.time, self._palette_of(_hues(scenery))
        red, yellow, _ = self._hues = _hues(self._view.picture)
        self.table = self._palette.take((red.astype(np.uint16) << 8) | yellow)
        self._sort()

    def learn_stock(self, outline: Outline) -> None:
        """Takes the white from a card that has been read."""
        inside = self._view.covering([outline]) > 0
        pixels = np.column_stack([plane[inside] for plane in self._hues])
        if len(pixels) >= 20:
            self._whites.append(np.median(pixels[pixels[:, 2] >= np.quantile(pixels[:, 2], 0.7)], axis=0))
            self._white = np.median(self._whites, axis=0)
            self._sort()

    def _sort(self) -> None:
        self.stock = self._within(self._hues, STOCK)
        # A wooden table has the colour of skin, so skin is only what the table is not.
        self.skin = cv2.subtract(self._within(self._hues, SKIN), self.table)

    def _within(self, hues: Sequence[Array], limits: Array) -> Array:
        spans = (self._white + NAT * limits).T.tolist()
        return reduce(cv2.bitwise_and, (cv2.inRange(plane, *span) for plane, span in zip(hues, spans, strict=True)))

    def _palette_of(self, hues: Sequence[Array]) -> Array:
        """255 for the commonest hues of a picture and their neighbours, and 0 for the rest."""
        skin = self._within(hues, SKIN)
        counted = None if cv2.countNonZero(skin) > MOST_SKIN * skin.size else cv2.bitwise_not(skin)
        counts = cv2.calcHist(hues[:2], [0, 1], counted, [BINS, BINS], [0, 256, 0, 256])
        commonest = np.sort(counts[counts > 0])[::-1]
        least = commonest[np.searchsorted(commonest.cumsum(), TABLE_SHARE * commonest.sum())]
        common = cv2.dilate((counts >= least) * np.uint8(255), np.ones((3, 3), np.uint8))
        return cv2.resize(common, (256, 256), interpolation=cv2.INTER_NEAREST).ravel()


def _hues(picture: Array) -> Sequence[Array]:
    return cv2.split(cv2.transform(cv2.LUT(picture, _LOGS), _HUES))
