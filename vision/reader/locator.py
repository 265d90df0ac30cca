"""Find what look like corner indices, at one scale of a picture."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import NamedTuple

import cv2
import numpy as np

from vision.arrays import Array
from vision.reader.inputs import Pyramid, evened, in_patches
from vision.reader.networks import Network, sigmoid
from vision.reader.plain import parts_round, parts_with_detail

STRIDE = 8
FAINTEST, FAINTEST_GLIMPSE = 0.06, 0.15
MOST_CANDIDATES = 400
# Larger pictures are searched in overlapping tiles, which bounds the network's memory.
TILE, OVERLAP = 1024, 64
SMALL = 200_000  # pixels; such a level is searched whole, plain or not


class Located(NamedTuple):
    """Scores with their tops and feet, best first; and the points where an index may be that is too small to place."""

    scores: Array
    indices: Array
    glimpses: Array


def locate(locator: Network, pyramid: Pyramid, level: int, near: Array | None = None) -> Located:
    """Places are the full picture's pixels. Level -1 is the picture doubled. Given `near`, it looks only there."""
    picture = pyramid[level] if level >= 0 else cv2.resize(pyramid[0], None, None, 2, 2, cv2.INTER_CUBIC)
    height, width = picture.shape[:2]
    parts = None
    if near is not None:
        parts = parts_round(near / 2**level, width, height)
    elif width * height > SMALL and min(width, height) > OVERLAP:
        parts = parts_with_detail(pyramid[level + 1])
    found = [
        _search(locator, picture, *across, *down)
        for left, top, right, foot in ([(0, 0, width, height)] if parts is None else parts)
        for down in _spans(top, min(foot, height))
        for across in _spans(left, min(right, width))
    ]
    if not found:
        return Located(np.empty(0), np.empty((0, 2, 2)), np.empty((0, 2)))
    scores, indices, glimpses = (np.concatenate(part) for part in zip(*found, strict=True))
    best = np.argsort(-scores)[: MOST_CANDIDATES * 4]
    kept = best[[group[0] for group in alike(indices[best])][:MOST_CANDIDATES]]
    return Located(scores[kept], indices[kept] * 2.0**level - 0.5, glimpses * 2.0**level)


def alike(indices: Array, within: float = 0.3) -> list[list[int]]:
    """Group the indices whose tops and feet both lie within that many index heights of a group's first."""
    groups: list[list[int]] = []
    points = indices.tolist()
    heights = [math.dist(*index) for index in points]
    cell = max(heights, default=0) * within + 1
    leaders: dict[tuple[int, int], list[list[int]]] = defaultdict(list)
    for place, (top, foot) in enumerate(points):
        column, row = int(top[0] // cell), int(top[1] // cell)
        for group in leaders[column, row]:
            first_top, first_foot = points[group[0]]
            if max(math.dist(top, first_top), math.dist(foot, first_foot)) < within * heights[group[0]]:
                group.append(place)
                break
        else:
            groups.append([place])
            for across in (-1, 0, 1):
                for down in (-1, 0, 1):
                    leaders[column + across, row + down].append(groups[-1])
    return groups


def _spans(first: int, end: int) -> list[tuple[int, int]]:
    length = end - first
    count = max(1, math.ceil((length - OVERLAP) / (TILE - OVERLAP)))
    size = math.ceil((length + (count - 1) * OVERLAP) / count)
    return [(round(start), round(start) + size) for start in np.linspace(first, end - size, count)]


def _search(locator: Network, picture: Array, left: int, right: int, top: int, foot: int) -> Located:
    tile = picture[top:foot, left:right]
    padding = [max(32 - side, -side % 16) for side in tile.shape[:2]]
    padded = cv2.copyMakeBorder(tile, 0, padding[0], 0, padding[1], cv2.BORDER_REPLICATE)
    cells = locator(in_patches(evened(padded)))[0]

    def over(logits: Array, chance: float) -> tuple[Array, Array, Array]:
        rows, columns = np.nonzero(logits > math.log(chance / (1 - chance)))
        return rows, columns, (np.column_stack([columns, rows]) + 0.5) * STRIDE + (left, top)

    rows, columns, middles = over(cells[0], FAINTEST)
    indices = cells[1:5, rows, columns].T.reshape(-1, 2, 2) + middles[:, None]
    plausible = np.linalg.norm(indices[:, 0] - indices[:, 1], axis=1) > 5
    return Located(sigmoid(cells[0, rows, columns])[plausible], indices[plausible], over(cells[5], FAINTEST_GLIMPSE)[2])
