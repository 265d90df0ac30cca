"""Judges whether the picture is good enough to read cards from."""

from __future__ import annotations

import statistics
from collections.abc import Sequence

import cv2
import numpy as np
from cv2.typing import MatLike

from vision.arrays import Picture
from vision.photos import shrink
from vision.tracking.geometry import Box
from vision.types import Index, Quality, Reading, SeenCard

THUMBNAIL_SIDE = 192
LEAST_INDEX_HEIGHT = 20  # pixels
DARK_TABLE = 40  # grey level of the brightest part of a picture without cards
DARK_CARD = 70  # grey level of card stock
BURNT_OUT = 250
GLARE_SHARE = 0.01  # of the picture, burnt out where no card lies
WASHED_OUT_INK = 165
WIDEST_EDGE = 0.15  # an ink edge's width, in index heights


def judge_quality(frame: MatLike, thumbnail: MatLike, cards: Sequence[SeenCard]) -> Quality:
    indices = [card.indices[0] for card in cards if card.indices]
    glare = _burnt_out_share(thumbnail, cards, thumbnail.shape[1] / frame.shape[1]) > GLARE_SHARE
    if not indices:
        return Quality(too_dark=bool(np.quantile(thumbnail, 0.995) < DARK_TABLE), glare=glare)
    inks, stocks, edges = zip(*(_measure(frame, index) for index in indices), strict=True)
    height = statistics.median(index.height for index in indices)
    return Quality(
        too_dark=statistics.median(stocks) < DARK_CARD,
        too_far=height < LEAST_INDEX_HEIGHT,
        blurred=height >= LEAST_INDEX_HEIGHT and statistics.median(edges) > WIDEST_EDGE,
        glare=glare or max(inks) > WASHED_OUT_INK,
        index_height=round(height),
    )


def photo_quality(picture: Picture, reading: Reading) -> Quality:
    thumbnail = cv2.cvtColor(shrink(picture, THUMBNAIL_SIDE), cv2.COLOR_BGR2GRAY)
    return judge_quality(picture, thumbnail, reading.cards)


def _burnt_out_share(thumbnail: MatLike, cards: Sequence[SeenCard], scale: float) -> float:
    burnt = (thumbnail >= BURNT_OUT).astype(np.uint8)
    for card in cards:
        outline = (np.array(card.outline) * scale).round().astype(np.int32)
        cv2.fillConvexPoly(burnt, outline, 0)
        cv2.polylines(burnt, [outline], True, 0, 5)
    return float(burnt.mean())


def _measure(frame: MatLike, index: Index) -> tuple[float, float, float]:
    """The grey levels of an index's ink and stock, and the width of its edges in index heights."""
    box = Box.around([index.top, index.foot], 0.15 * index.height, frame.shape[1], frame.shape[0])
    scale = 40 / max(index.height, 1.0)
    size = max(2, round((box.right - box.left) * scale)), max(2, round((box.bottom - box.top) * scale))
    grey = cv2.resize(cv2.cvtColor(box.cut(frame), cv2.COLOR_BGR2GRAY), size, interpolation=cv2.INTER_AREA)
    ink, stock = np.quantile(grey, [0.03, 0.9]).tolist()
    steepest = float(np.quantile(np.hypot(*np.gradient(grey.astype(np.float32))), 0.97))
    return ink, stock, (stock - ink) / max(steepest, 1.0) / 40
