"""Name the cards of one suit, laid out from ace to king, for a deck that the reader may not know."""

from __future__ import annotations

import math
from itertools import combinations

import numpy as np

from vision.arrays import Array
from vision.reader.join import LEAST_REAL, Find
from vision.reader.networks import log_softmax
from vision.types import RANKS, SeenCard


def name_suit(finds: list[Find], suit: str) -> tuple[SeenCard, ...]:
    """Each card gets a rank of its own: by its place in the layout if most of the evidence agrees, else by evidence."""
    finds = sorted((find for find in finds if find.real > LEAST_REAL / 5), key=lambda find: -find.real)[: len(RANKS)]
    if not finds:
        return ()
    finds = _in_rows(finds)
    evidence = log_softmax(np.log([np.exp(find.logs).reshape(13, 4).sum(axis=1) for find in finds]))
    places, capped = np.arange(len(finds)), np.maximum(evidence, -4)
    # The camera may see the layout from either side of the table.
    orders = np.array([order for rising in combinations(range(13), len(finds)) for order in (rising, rising[::-1])])
    ranks = orders[capped[places, orders].sum(axis=1).argmax()]
    by_evidence = _by_evidence(evidence)
    plain = evidence.max(axis=1) > math.log(0.9)
    if (ranks == by_evidence).mean() < 0.6 or (plain.all() and len(set(evidence.argmax(axis=1))) == len(finds)):
        ranks = by_evidence
    cards = [
        SeenCard(RANKS[rank] + suit, chance > 0.9, chance, (), find.indices, find.outline)
        for find, rank, chance in zip(finds, ranks, np.exp(evidence[places, ranks]).tolist(), strict=True)
    ]
    return tuple(sorted(cards, key=lambda seen: RANKS.index(seen.card[0])))


def _by_evidence(evidence: Array) -> Array:
    left, ranks = evidence.copy(), np.zeros(len(evidence), int)
    for _ in ranks:
        place, rank = np.unravel_index(left.argmax(), left.shape)
        ranks[place] = rank
        left[place], left[:, rank] = -np.inf, -np.inf
    return ranks


def _in_rows(finds: list[Find]) -> list[Find]:
    """In reading order, taking the cards' own long sides as upright."""
    outlines = np.array([find.outline for find in finds])
    sides = outlines[:, 3] - outlines[:, 0]
    down = (sides * np.where(sides @ sides[0] < 0, -1, 1)[:, None]).mean(axis=0)
    middles = outlines.mean(axis=1)
    along, depth = middles @ (down[1], -down[0]), middles @ down / (down @ down)
    by_depth = np.argsort(depth)
    rows = np.split(by_depth, np.flatnonzero(np.diff(depth[by_depth]) > 0.45) + 1)
    return [finds[place] for row in rows for place in row[np.argsort(along[row])]]
