"""Cutting the scoring cards out of a frame, so that nothing else in it is kept."""

from __future__ import annotations

from collections.abc import Collection

import cv2
import numpy as np

from companion.kiosk.settle._table import lies_open
from vision._live_table import Table, TableCard
from vision._photos import Picture, encode_jpeg
from vision._reading import Outline

FELT = (58, 82, 20)  # BGR
LONG_SIDE = 900
MARGIN = 0.12  # of a card's height
# An outline is an estimate, so a card that may be held is blotted out with room to spare.
BLOT = 1.25


def lying_open(table: Table, wanted: Collection[str]) -> list[TableCard]:
    return [card for card in table.cards if card.seen.card in wanted and lies_open(card)]


def cards_alone(frame: Picture, table: Table, wanted: Collection[str], public: Collection[str]) -> bytes | None:
    """A JPEG of those `wanted` cards that lie open, on plain felt; None if there are none.

    A card that is neither wanted nor `public`, read or not, is blotted out even where it overlaps them.
    """
    kept = lying_open(table, wanted)
    mask = np.zeros(frame.shape[:2], np.uint8)
    for card in kept:
        _paint(mask, card.seen.outline, 1.0, 255)
    private = [card.seen.outline for card in table.cards if card.seen.card not in {*wanted, *public}]
    for outline in (*private, *table.unread):
        _paint(mask, outline, BLOT, 0)
    left, top, width, height = cv2.boundingRect(mask)
    if not width:
        return None
    box = np.s_[top : top + height, left : left + width]
    picture = np.where(mask[box][..., None] > 0, frame[box], np.array(FELT, np.uint8))
    margin = round(MARGIN * max(cv2.minAreaRect(np.array(kept[0].seen.outline, np.float32))[1]))
    framed = cv2.copyMakeBorder(picture, margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=FELT)
    return encode_jpeg(np.asarray(framed, np.uint8), LONG_SIDE)


def _paint(mask: Picture, outline: Outline, scale: float, value: int) -> None:
    corners = np.array(outline)
    centre = corners.mean(axis=0)
    cv2.fillPoly(mask, [np.round(centre + scale * (corners - centre)).astype(np.int32)], (value,))
