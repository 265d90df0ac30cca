"""Pale card-shaped patches: a lead to the cards whose indices are too smudged or covered to be located."""

from __future__ import annotations

import math
from collections.abc import Iterator

import cv2
import numpy as np

from vision.arrays import Array
from vision.reader.corners import UNLOCATED, Corner
from vision.reader.inputs import UPRIGHT, USUAL_OUTLINE, Pyramid, mapped

LONGEST_SIDE = 520
LEAST_AREA = 250
MOST_SHAPES = 12
FINER_SIDE, MOST_LARGE_SHAPES, LEAST_LARGE_AREA = 1000, 30, 700
LEAST_INK = 0.005  # of a card's area


def unexplained_shapes(pyramid: Pyramid, known: list[Array]) -> list[tuple[Corner, Corner]]:
    """For each such patch whose middle lies in no known outline, two corners with nothing read: upright and sideways.

    From a low seat, a card's long side may look the shorter.
    """
    level = max(0, math.ceil(math.log2(max(pyramid[0].shape[:2]) / LONGEST_SIDE)))
    grey = cv2.cvtColor(pyramid[level], cv2.COLOR_BGR2GRAY)
    corners = []
    for outline in _outlines(_patches(cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[1]), level, 0.88):
        if not _is_among(outline, known):
            corners.append((unread_corner(outline), unread_corner(np.roll(outline, 1, axis=0))))
    return corners[:MOST_SHAPES]


def unread_corner(outline: Array) -> Corner:
    index = mapped(UPRIGHT, cv2.getPerspectiveTransform(USUAL_OUTLINE, outline.astype(np.float32)))
    return Corner(index, UNLOCATED, 0.0, np.full(52, -math.log(52)), outline)


def every_shape(pyramid: Pyramid) -> list[Array]:
    """A closer search, for cards that nearly touch, lie on a pale table or have ink at their edge. Largest first."""
    level = max(0, math.ceil(math.log2(max(pyramid[0].shape[:2]) / FINER_SIDE)))
    blue, green, red = cv2.split(pyramid[level])
    white = cv2.blur(cv2.min(blue, cv2.min(green, red)), (2, 2))
    sample = np.ascontiguousarray(white[::4, ::4])
    first = cv2.threshold(sample, 0, 255, cv2.THRESH_OTSU)[0]
    brightest = float(np.searchsorted(np.bincount(sample.ravel()).cumsum(), 0.995 * sample.size))
    outlines: list[Array] = []
    for share in (0, 0.3, 0.55, 0.75, 0.88, -0.3):
        pale = cv2.threshold(white, first + share * (brightest - first), 255, cv2.THRESH_BINARY)[1]
        outlines += _outlines(_inked_patches(pale), level, 0.66)
    size = np.array(pyramid[0].shape[1::-1])
    outlines = [outline for outline in outlines if ((outline < 2**level) | (outline > size - 2 * 2**level)).sum() < 2]
    outlines = sorted(outlines, key=area_of, reverse=True)[: MOST_LARGE_SHAPES * 4]
    kept: list[Array] = []
    for place, outline in enumerate(outlines):
        # Cards that touch make one larger shape, and a card's frame a smaller one.
        if not _is_among(outline, kept) and not _holds_others(outline, outlines[place + 1 :]):
            kept.append(outline)
    return kept[:MOST_LARGE_SHAPES]


def _patches(pale: Array) -> Iterator[Array]:
    for contour in cv2.findContours(pale, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        # An outer edge has a negative signed area; a hole, such as a pip, a positive one.
        if len(contour) >= 4 and -cv2.contourArea(contour, oriented=True) >= LEAST_AREA:
            yield contour


def _inked_patches(pale: Array) -> Iterator[Array]:
    """Those with a hole in them that could be a large pip."""
    contours, family = cv2.findContours(pale, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    if not contours:
        return
    areas, parents = np.array([cv2.contourArea(contour) for contour in contours]), family[0, :, 3].astype(np.intp)
    holes = (parents >= 0) & (areas[parents] > LEAST_LARGE_AREA) & (areas > LEAST_INK * areas[parents])
    yield from (contours[parent] for parent in np.unique(parents[holes]))


def _outlines(contours: Iterator[Array], level: int, least_filled: float) -> Iterator[Array]:
    for contour in contours:
        if (outline := _card_outline(contour, least_filled)) is not None:
            yield (outline + 0.5) * 2**level - 0.5


def area_of(outline: Array) -> float:
    return cv2.contourArea(outline.astype(np.float32))


def _is_among(outline: Array, others: list[Array]) -> bool:
    middle = outline.mean(axis=0).tolist()
    return any(cv2.pointPolygonTest(other.astype(np.float32), middle, False) >= 0 for other in others)


def _holds_others(outline: Array, smaller: list[Array]) -> bool:
    """Two shapes that lie apart, or one that is far too small to be its frame."""
    area = area_of(outline)
    inside = [other for other in smaller if area_of(other) < 0.6 * area and _is_among(other, [outline])]
    return any(8 * area_of(inside[0]) < area or not _is_among(other, inside[:1]) for other in inside)


def _card_outline(contour: Array, least_filled: float) -> Array | None:
    """Four corners, clockwise and starting along a short side, if the contour is the shape of a card."""
    hull = cv2.convexHull(contour)
    if len(hull) < 4:
        return None
    outline = np.asarray(cv2.approxPolyN(hull, 4), np.float32).reshape(-1, 2)
    area = cv2.contourArea(outline) if len(outline) == 4 else math.inf
    if cv2.contourArea(hull) < 0.9 * area or cv2.contourArea(contour) < least_filled * area:
        return None
    if cv2.contourArea(outline, oriented=True) < 0:
        outline = outline[::-1]
    sides = np.linalg.norm(outline - np.roll(outline, -1, axis=0), axis=1)
    across, down = sides[::2].sum(), sides[1::2].sum()
    return np.roll(outline, int(across > down), axis=0) if 1 / 3 < across / down < 3 else None
