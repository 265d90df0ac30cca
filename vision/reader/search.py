"""Search a picture for indices, coarse to fine, reading no more of it than need be."""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable

import numpy as np

from vision.arrays import Array
from vision.reader.corners import SETTLED, Corner, Lead, merged
from vision.reader.inputs import Pyramid, index_frame
from vision.reader.locator import STRIDE, alike, locate
from vision.reader.networks import Network

# The locator is at its best on indices from this tall to twice that, in pixels of the level that it searches.
EASY_HEIGHT = 13
STRONG = 0.55
COARSEST_SIDE = 48
LARGEST_DOUBLED = 720 * 540
# A level with more pixels than this is searched only round what the level above glimpsed.
LARGEST_SEARCHED = 250_000

ReadLeads = Callable[[list[Lead]], list[Corner]]


def search(locator: Network, read: ReadLeads, pyramid: Pyramid, index_height: float | None) -> list[Corner]:
    """Strong hits are read at once. Weak ones wait until the size of the cards is known, which rules most out."""
    levels = _levels(pyramid[0], index_height)
    corners: list[Corner] = []
    waiting, glimpses = [], None
    for level in levels:
        whole = pyramid[0].size / 3 / 4**level <= LARGEST_SEARCHED
        if not whole and glimpses is not None and not len(glimpses):
            break
        scores, indices, glimpses = locate(locator, pyramid, level, None if whole else glimpses)
        # The next level will place a small index better.
        small = (_heights(indices) < EASY_HEIGHT * 2.0**level) & (level != levels[-1])
        strong = scores > STRONG
        corners = _add(read, corners, scores[strong & ~small], indices[strong & ~small])
        waiting.append((scores[small | ~strong], indices[small | ~strong]))
        glimpses = _unexplained(np.vstack([glimpses, indices[strong & small].mean(axis=1)]), corners, 2.0**level)
        if not len(glimpses) and _is_fine_enough(corners, 2.0**-level):
            break
    scores, indices = (np.concatenate(part) for part in zip(*waiting, strict=True))
    likely = (scores > STRONG) | _of_a_size(indices, corners)
    return _add(read, corners, scores[likely], indices[likely])


def _unexplained(glimpses: Array, corners: list[Corner], pixel: float) -> Array:
    settled = np.array([corner.index.mean(axis=0) for corner in corners if corner.certainty > SETTLED]).reshape(-1, 2)
    unexplained: Array = glimpses[(np.abs(glimpses[:, None] - settled).max(axis=2) > 1.5 * STRIDE * pixel).all(axis=1)]
    return unexplained


def _levels(picture: Array, index_height: float | None) -> range:
    """The levels of the pyramid to search, coarse to fine."""
    pixels = len(picture) * picture.shape[1]
    finest = -1 if pixels <= LARGEST_DOUBLED else 0
    if index_height is not None:
        level = max(finest, math.floor(math.log2(max(index_height, 1) / EASY_HEIGHT)))
        return range(level, level - 1, -1)
    return range(max(0, finest, math.floor(math.log2(max(picture.shape[:2]) / COARSEST_SIDE))), finest - 1, -1)


def _add(read: ReadLeads, corners: list[Corner], scores: Array, indices: Array) -> list[Corner]:
    """Read the located indices that are not yet settled, and merge them with the corners known."""
    if not len(scores):
        return corners
    settled = [corner for corner in corners if corner.certainty > SETTLED]
    order = np.argsort(-scores)
    places = [*(corner.index for corner in settled), *indices[order]]
    strengths = [*(corner.score for corner in settled), *scores[order].tolist()]
    leads = []
    for group in alike(np.array(places)):
        score = max(strengths[member] for member in group)
        if group[0] < len(settled):
            settled[group[0]].score = score
        else:
            leads.append(Lead(index_frame(places[group[0]]), score))
    return merged(corners + read(leads))


def _plain(corners: list[Corner]) -> list[Corner]:
    return [corner for corner in corners if corner.certainty > 0.9 and corner.score > 0.4]


def _is_fine_enough(corners: list[Corner], scale: float) -> bool:
    """Several cards with large indices mean that there is none too small even to glimpse."""
    plain = _plain(corners)
    cards = {corner.logs.argmax() for corner in plain}
    return len(cards) >= 4 and min(corner.height for corner in plain) * scale > EASY_HEIGHT


def _of_a_size(indices: Array, corners: list[Corner]) -> Array:
    """Which of the indices could belong with those plainly read."""
    known = [corner.height for corner in _plain(corners)]
    if len(known) < 2:
        return np.ones(len(indices), bool)
    usual, heights = statistics.median(known), _heights(indices)
    return (heights > min(0.45 * usual, 0.7 * min(known))) & (heights < max(1.6 * usual, 1.3 * max(known)))


def _heights(indices: Array) -> Array:
    heights: Array = np.linalg.norm(indices[:, 0] - indices[:, 1], axis=1)
    return heights
