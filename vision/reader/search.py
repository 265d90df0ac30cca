"""Search a picture for indices, coarse to fine, reading no more of it than need be."""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable

import numpy as np

from vision.arrays import Array
from vision.reader.corners import SETTLED, Corner, Lead, merged
from vision.reader.inputs import Pyramid, index_frame
from vision.reader.locator import alike, locate
from vision.reader.networks import Network

# The locator is at its best on indices from this tall to twice that, in pixels of the level that it searches.
EASY_HEIGHT = 13
STRONG = 0.55
COARSEST_SIDE = 90
LARGEST_DOUBLED = 720 * 540
# A level with more pixels than this is searched only round the small indices that the level above glimpsed.
LARGEST_SEARCHED = 1_300_000

ReadLeads = Callable[[list[Lead]], list[Corner]]


def search(locator: Network, read: ReadLeads, pyramid: Pyramid, index_height: float | None) -> list[Corner]:
    """Strong hits are read at once. Weak ones wait until the size of the cards is known, which rules most out."""
    levels = _levels(pyramid[0], index_height)
    corners: list[Corner] = []
    waiting = []
    for level in levels:
        scores, indices = locate(locator, pyramid, level)
        # The next level will place a small index better.
        small = (_heights(indices) < EASY_HEIGHT * 2.0**level) & (level != levels[-1])
        strong = scores > STRONG
        corners = _add(read, corners, scores[strong & ~small], indices[strong & ~small])
        waiting.append((scores[small | ~strong], indices[small | ~strong]))
        if (strong & small).sum() < 2 and _is_fine_enough(corners, 2.0**-level, max(pyramid[0].shape[:2])):
            break
    scores, indices = (np.concatenate(part) for part in zip(*waiting, strict=True))
    likely = (scores > STRONG) | _of_a_size(indices, corners)
    corners = _add(read, corners, scores[likely], indices[likely])
    if index_height is None and level == levels[-1] > 0:
        tiny = [corner for corner in corners if corner.height < EASY_HEIGHT * 2**level]
        if near := [corner.index[0] for corner in tiny if corner.real * corner.score > 0.25]:
            corners = _add(read, corners, *locate(locator, pyramid, level - 1, np.array(near)))
    return corners


def _levels(picture: Array, index_height: float | None) -> range:
    """The levels of the pyramid to search whole, coarse to fine."""
    pixels = len(picture) * picture.shape[1]
    finest = -1 if pixels <= LARGEST_DOUBLED else 0
    if index_height is not None:
        level = max(finest, math.floor(math.log2(max(index_height, 1) / EASY_HEIGHT)))
        return range(level, level - 1, -1)
    if pixels > LARGEST_SEARCHED:
        finest = math.ceil(math.log(pixels / LARGEST_SEARCHED, 4))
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


def _is_fine_enough(corners: list[Corner], scale: float, long_side: int) -> bool:
    """Cards are all of a size, so large indices mean no small ones, unless a stray card is near the lens."""
    plain = _plain(corners)
    cards = {corner.logs.argmax() for corner in plain}
    enough = len(cards) >= 4 or (len(plain) > 1 and long_side * scale >= 600)
    return enough and min(corner.height for corner in plain) * scale > EASY_HEIGHT


def _of_a_size(indices: Array, corners: list[Corner]) -> Array:
    """Which of the indices could belong with those plainly read."""
    known = [corner.height for corner in _plain(corners)]
    if len(known) < 2:
        return np.ones(len(indices), bool)
    usual, heights = statistics.median(known), _heights(indices)
    return (heights > 0.45 * usual) & (heights < 1.6 * usual)


def _heights(indices: Array) -> Array:
    heights: Array = np.linalg.norm(indices[:, 0] - indices[:, 1], axis=1)
    return heights
