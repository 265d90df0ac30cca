"""Find what look like corner indices, at one scale of a picture."""

from __future__ import annotations

import math
from collections import defaultdict

import cv2
import numpy as np

from vision.arrays import Array
from vision.reader.inputs import Pyramid, evened
from vision.reader.networks import Network, sigmoid
from vision.reader.plain import parts_with_detail

STRIDE = 8
FAINTEST = 0.06
MOST_CANDIDATES = 400
# Larger pictures are searched in overlapping tiles, which bounds the network's memory.
TILE, OVERLAP = 1024, 64
SMALL = 200_000  # pixels; such a level is searched whole, plain or not
REACH = 200  # about two cards, at the size where a finer level is needed


def locate(locator: Network, pyramid: Pyramid, level: int, near: Array | None = None) -> tuple[Array, Array]:
    """Scores, and tops and feet in the full picture's pixels, best first. Level -1 is the picture doubled.

    Given points of the full picture in `near`, only the box round them is searched.
    """
    picture = pyramid[level] if level >= 0 else cv2.resize(pyramid[0], None, None, 2, 2, cv2.INTER_CUBIC)
    height, width = picture.shape[:2]
    parts = None
    if near is not None:
        start = np.clip(near.min(axis=0) / 2**level - REACH, 0, (width - 1, height - 1)).astype(int)
        end = np.maximum(near.max(axis=0) / 2**level + REACH, start + 1).astype(int)
        parts = [(int(start[0]), int(start[1]), int(end[0]), int(end[1]))]
    elif width * height > SMALL and min(width, height) > OVERLAP:
        parts = parts_with_detail(pyramid[level + 1])
    found = [
        _search(locator, picture, *across, *down)
        for left, top, right, foot in ([(0, 0, width, height)] if parts is None else parts)
        for down in _spans(top, min(foot, height))
        for across in _spans(left, min(right, width))
    ]
    if not found:
        return np.empty(0), np.empty((0, 2, 2))
    scores, indices = (np.concatenate(part) for part in zip(*found, strict=True))
    best = np.argsort(-scores)[: MOST_CANDIDATES * 4]
    kept = best[[group[0] for group in alike(indices[best])][:MOST_CANDIDATES]]
    return scores[kept], indices[kept] * 2.0**level - 0.5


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


def _search(locator: Network, picture: Array, left: int, right: int, top: int, foot: int) -> tuple[Array, Array]:
    tile = picture[top:foot, left:right]
    padding = [max(32 - side, -side % 16) for side in tile.shape[:2]]
    cells = locator(evened(cv2.copyMakeBorder(tile, 0, padding[0], 0, padding[1], cv2.BORDER_REPLICATE))[None])[0]
    rows, columns = np.nonzero(cells[0] > math.log(FAINTEST / (1 - FAINTEST)))
    middles = (np.column_stack([columns, rows]) + 0.5) * STRIDE + (left, top)
    indices = cells[1:, rows, columns].T.reshape(-1, 2, 2) + middles[:, None]
    plausible = np.linalg.norm(indices[:, 0] - indices[:, 1], axis=1) > 5
    return sigmoid(cells[0, rows, columns])[plausible], indices[plausible]
