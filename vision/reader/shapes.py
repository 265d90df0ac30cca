"""Pale card-shaped patches: a lead to the cards whose indices are too smudged or covered to be located."""

from __future__ import annotations

import math

import cv2
import numpy as np

from vision.arrays import Array
from vision.reader.corners import UNLOCATED, Corner
from vision.reader.inputs import UPRIGHT, USUAL_OUTLINE, Pyramid, mapped

LONGEST_SIDE = 520
LEAST_AREA = 250
MOST_SHAPES = 12


def unexplained_shapes(pyramid: Pyramid, known: list[Array]) -> list[Corner]:
    """A corner, with nothing read, for each such patch whose middle lies in none of the known outlines."""
    level = max(0, math.ceil(math.log2(max(pyramid[0].shape[:2]) / LONGEST_SIDE)))
    grey = cv2.cvtColor(pyramid[level], cv2.COLOR_BGR2GRAY)
    pale = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[1]
    outlines = [outline.astype(np.float32) for outline in known]
    corners = []
    for contour in cv2.findContours(pale, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        # An outer edge has a negative signed area; a hole, such as a pip, a positive one.
        if len(contour) < 4 or -cv2.contourArea(contour, oriented=True) < LEAST_AREA:
            continue
        if (outline := _card_outline(contour)) is not None:
            outline = (outline + 0.5) * 2**level - 0.5
            if all(cv2.pointPolygonTest(other, outline.mean(axis=0).tolist(), False) < 0 for other in outlines):
                index = mapped(UPRIGHT, cv2.getPerspectiveTransform(USUAL_OUTLINE, outline.astype(np.float32)))
                corners.append(Corner(index, UNLOCATED, 0.0, np.full(52, -math.log(52)), outline))
    return corners[:MOST_SHAPES]


def _card_outline(contour: Array) -> Array | None:
    """Four corners, clockwise and starting along a short side, if the contour is the shape of a card."""
    hull = cv2.convexHull(contour)
    if len(hull) < 4:
        return None
    outline = np.asarray(cv2.approxPolyN(hull, 4), np.float32).reshape(-1, 2)
    if len(outline) != 4 or cv2.contourArea(contour) < 0.88 * cv2.contourArea(outline):
        return None
    if cv2.contourArea(outline, oriented=True) < 0:
        outline = outline[::-1]
    sides = np.linalg.norm(outline - np.roll(outline, -1, axis=0), axis=1)
    across, down = sides[::2].sum(), sides[1::2].sum()
    return np.roll(outline, int(across > down), axis=0) if 0.4 < across / down < 2.5 else None
