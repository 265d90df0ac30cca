"""Read large-print cards, whose rank and suit may stand anywhere on the face and are too large to be located."""

from __future__ import annotations

import math
from dataclasses import replace

import cv2
import numpy as np

from vision.arrays import Array
from vision.reader.corners import EITHER_WAY, Corner, IndexReader, Lead
from vision.reader.inputs import Pyramid, index_frame
from vision.reader.join import Find
from vision.reader.marks import SET_INDEX, SET_SIZE, Print, is_printed, print_on
from vision.reader.mirror import mirror_odds
from vision.reader.shapes import area_of, every_shape, unread_corner

FIRST_TRIED = 8  # of the largest shapes; if none of them is a card, the rest are not tried
MOST_PIPS = 3
# What a card's shape with large print on it is worth, in place of the locator's score and the face reader's.
SCORE, FACE_REAL = 0.8, 0.97
LEGIBLE, PLAIN = 0.5, 0.9
# Pips that are cut out and reset get mistaken with confidence, so no suit is sure until the deck is learned.
SUIT_DOUBT = 0.06
OF_A_SIZE = 1.5  # cards near each other differ in area by less than this


def read_large_print(reader: IndexReader) -> tuple[list[Find], bool]:
    """The cards that lie clear, and whether they are in a mirror. There are none unless one of them is plainly read."""
    outlines = every_shape(reader.pyramid)
    cards, mirrored = _cards(reader, outlines[:FIRST_TRIED])
    return _cards(reader, outlines) if cards and len(outlines) > FIRST_TRIED else (cards, mirrored)


def _cards(reader: IndexReader, outlines: list[Array]) -> tuple[list[Find], bool]:
    prints = [_prints(reader.pyramid, outline) for outline in outlines]
    corners, mirrored = _read(reader, [face for faces in prints for face in faces])
    each = iter(corners)
    finds = [_joined([next(each) for _ in faces]) for faces in prints]
    sizes = [area_of(find.face.outline) for find in finds if find and find.certainty > PLAIN]
    return [
        find or _unread(outline)
        for find, outline in zip(finds, outlines, strict=True)
        if any(1 / OF_A_SIZE < area_of(outline) / size < OF_A_SIZE for size in sizes)
        and (find or is_printed(reader.pyramid, outline))
    ], mirrored


def with_large_print(located: list[Find], large: list[Find], *, is_learned: bool) -> list[Find]:
    """What was located on a large-print card is a part of its print, unless that reads better, or as several cards."""

    def stands(card: Find) -> bool:
        parts = [find for find in located if find.certainty > LEGIBLE and _is_on(find, card)]
        names = {find.logs.argmax() for find in parts if find.certainty > PLAIN}
        return len(names) < 2 and (card.certainty > LEGIBLE or not parts)

    large = [replace(card, suit_doubt=0.0 if is_learned else SUIT_DOUBT) for card in large if stands(card)]
    return large + [find for find in located if not any(_is_on(find, card) for card in large)]


def _is_on(find: Find, card: Find) -> bool:
    middle = find.corners[0].index.mean(axis=0).tolist()
    return cv2.pointPolygonTest(card.face.outline.astype(np.float32), middle, False) > 0


def _prints(pyramid: Pyramid, outline: Array) -> list[Print]:
    """Both ways up; and sideways too, if a low view leaves it unclear which sides are the long ones."""
    sides = np.linalg.norm(outline - np.roll(outline, -1, axis=0), axis=1)
    turns = range(0, 4, 2 if sides[1::2].sum() > 1.22 * sides[::2].sum() else 1)
    return [face for turn in turns if (face := print_on(pyramid, np.roll(outline, turn, axis=0)))]


def _read(reader: IndexReader, prints: list[Print]) -> tuple[list[Corner], bool]:
    """Each rank, with whichever of its pips reads best: some are upside down."""
    if not prints:
        return [], False
    settings = [[face.set_with(pip) for pip in face.pips[:MOST_PIPS]] for face in prints]
    starts = np.cumsum([0, *map(len, settings)]).tolist()
    reader = replace(reader, pyramid=Pyramid(np.vstack([*map(np.vstack, settings)])), mirror_odds=-math.inf)
    leads = [Lead(index_frame(np.add(SET_INDEX, (0, place * SET_SIZE[1]))), SCORE) for place in range(starts[-1])]
    looks = reader.read(leads)
    odds = mirror_odds(reader, [looks[start] for start in starts[:-1]])
    if odds > -EITHER_WAY:
        looks = replace(reader, mirror_odds=odds).read(leads)
    corners = []
    for face, start, end in zip(prints, starts, starts[1:], strict=False):
        best = max(looks[start:end], key=lambda look: look.certainty)
        corners.append(replace(best, index=face.index, outline=face.outline, face_real=FACE_REAL, face_clear=1.0))
    return corners, odds > 0


def _joined(corners: list[Corner]) -> Find | None:
    legible = sorted((corner for corner in corners if corner.real > LEGIBLE), key=lambda corner: -corner.certainty)
    return Find(legible, legible[0]) if legible else None


def _unread(outline: Array) -> Find:
    corner = replace(unread_corner(outline), score=SCORE, real=1.0, face_real=FACE_REAL, face_clear=1.0)
    return Find([corner], corner)
