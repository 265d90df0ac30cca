"""Cutting the scoring cards out of a frame, so that nothing else in it is kept."""

from __future__ import annotations

from collections.abc import Collection

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.kiosk.features.settle import lies_open
from vision import Outline, Table
from vision.arrays import Picture
from vision.photos import encode_jpeg

FELT = (58, 82, 20)  # BGR
LONG_SIDE = 900
MARGIN = 0.12  # of a card's height
# An outline is an estimate, so a card that may be held is blotted out with room to spare.
BLOT = 1.25


def completeness(table: Table, wanted: Collection[str], public: Collection[str]) -> float:
    """How much of `wanted` a picture would have, from 0 to 1. A card that a blot reaches counts for half."""
    blots = _blots(table, wanted, public)
    outlines = [_corners(outline, 1.0) for outline in _kept(table, wanted)]
    blotted = sum(any(cv2.intersectConvexConvex(outline, blot)[0] > 0 for blot in blots) for outline in outlines)
    return (len(outlines) - blotted / 2) / max(len(wanted), 1)


def cards_alone(frame: Picture, table: Table, wanted: Collection[str], public: Collection[str]) -> bytes | None:
    """A JPEG of those `wanted` cards that lie open, on plain felt; None if there are none.

    A card that is neither wanted nor `public`, read or not, is blotted out even where it overlaps them.
    """
    kept = _kept(table, wanted)
    mask = np.zeros(frame.shape[:2], np.uint8)
    for shapes, value in (([_corners(outline, 1.0) for outline in kept], 255), (_blots(table, wanted, public), 0)):
        for shape in shapes:
            cv2.fillPoly(mask, [np.round(shape).astype(np.int32)], (value,))
    left, top, width, height = cv2.boundingRect(mask)
    if not width:
        return None
    box = np.s_[top : top + height, left : left + width]
    picture = np.where(mask[box][..., None] > 0, frame[box], np.array(FELT, np.uint8))
    margin = round(MARGIN * max(cv2.minAreaRect(_corners(kept[0], 1.0))[1]))
    framed = cv2.copyMakeBorder(picture, margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=FELT)
    return encode_jpeg(np.asarray(framed, np.uint8), LONG_SIDE)


def _kept(table: Table, wanted: Collection[str]) -> list[Outline]:
    return [card.seen.outline for card in table.cards if card.seen.card in wanted and lies_open(card)]


def _blots(table: Table, wanted: Collection[str], public: Collection[str]) -> list[NDArray[np.float32]]:
    private = [card.seen.outline for card in table.cards if card.seen.card not in {*wanted, *public}]
    return [_corners(outline, BLOT) for outline in (*private, *table.unread)]


def _corners(outline: Outline, scale: float) -> NDArray[np.float32]:
    corners = np.array(outline)
    centre = corners.mean(axis=0)
    return np.asarray(centre + scale * (corners - centre), np.float32)
