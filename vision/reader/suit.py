"""Name the cards of one suit, laid out from ace to king, for a deck that the reader may not know."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from vision.arrays import Array
from vision.reader.join import LEAST_REAL, Find
from vision.reader.networks import log_softmax
from vision.types import DECK, RANKS, SUITS, SeenCard

PLAIN = 0.9
LEAST_TO_TELL_A_SUIT = 4


class SuitCard(NamedTuple):
    """A card under the name that its place suggests, and the card that it `reads` as, if the reader is sure of one."""

    seen: SeenCard
    reads: str | None = None


@dataclass(frozen=True)
class SuitReading:
    """`strays` are plainly of another suit, and are not among the `cards`. If most are, it `looks_like` theirs."""

    cards: tuple[SuitCard, ...]
    strays: int = 0
    looks_like: str | None = None


def name_suit(finds: list[Find], suit: str, *, insist: bool, mirrored: bool) -> SuitReading:
    """With `insist`, the suit that most cards look like is taken for the one given, as an odd deck's may be."""
    finds = sorted((find for find in finds if find.real > LEAST_REAL / 5), key=lambda find: -find.real)
    suits = [_plain_suit(find) for find in finds]
    plain = Counter(filter(None, suits))
    usual = [each for each, count in plain.items() if count >= LEAST_TO_TELL_A_SUIT and count > plain.total() / 2]
    looks_like = next((each for each in usual if each != suit), None)
    printed = looks_like if insist and looks_like else suit
    own = [find for find, each in zip(finds, suits, strict=True) if each in (None, printed)]
    strays = len({find.logs.argmax() for find in finds if find.real > LEAST_REAL and find not in own})
    in_order = strays < 3
    own = [find for find in own if in_order or find.real > LEAST_REAL]  # Only its place can vouch for a faint one.
    return SuitReading(_named(own[: len(RANKS)], suit, in_order=in_order, mirrored=mirrored), strays, looks_like)


def _plain_suit(find: Find) -> str | None:
    chances = np.exp(find.logs).reshape(13, 4).sum(axis=0)
    return SUITS[chances.argmax()] if chances.max() > PLAIN else None


def _named(finds: list[Find], suit: str, *, in_order: bool, mirrored: bool) -> tuple[SuitCard, ...]:
    """Each card gets a rank of its own: by its place in the layout if most of the evidence agrees, else by evidence."""
    if not finds:
        return ()
    finds = _in_rows(finds, mirrored)
    evidence = log_softmax(np.log([np.exp(find.logs).reshape(13, 4).sum(axis=1) for find in finds]))
    places, capped = np.arange(len(finds)), np.maximum(evidence, -4)
    # The camera may see the layout from either side of the table.
    orders = np.array([order for rising in combinations(range(13), len(finds)) for order in (rising, rising[::-1])])
    ranks = orders[capped[places, orders].sum(axis=1).argmax()]
    by_evidence, best = _by_evidence(evidence), evidence.argmax(axis=1)
    all_plain = (evidence.max(axis=1) > math.log(PLAIN)).all() and len(set(best)) == len(finds)
    if not in_order or all_plain or (ranks == by_evidence).mean() < 0.6:
        ranks = by_evidence
    cards = []
    for find, rank, chances in zip(finds, ranks, np.exp(evidence).tolist(), strict=True):
        seen = SeenCard(RANKS[rank] + suit, chances[rank] > PLAIN, chances[rank], (), find.indices, find.outline)
        reads = DECK[find.logs.argmax()][0] + suit if max(chances) > PLAIN else None
        cards.append(SuitCard(seen, reads))
    return tuple(sorted(cards, key=lambda card: RANKS.index(card.seen.card[0])))


def _by_evidence(evidence: Array) -> Array:
    left, ranks = evidence.copy(), np.zeros(len(evidence), int)
    for _ in ranks:
        place, rank = np.unravel_index(left.argmax(), left.shape)
        ranks[place] = rank
        left[place], left[:, rank] = -np.inf, -np.inf
    return ranks


def _in_rows(finds: list[Find], mirrored: bool) -> list[Find]:
    """In reading order, taking the cards' own long sides as upright."""
    outlines = np.array([find.outline for find in finds])
    sides = outlines[:, 3] - outlines[:, 0]
    down = (sides * np.where(sides @ sides[0] < 0, -1, 1)[:, None]).mean(axis=0)
    middles = outlines.mean(axis=1)
    along, depth = middles @ (down[1], -down[0]) * (-1 if mirrored else 1), middles @ down / (down @ down)
    by_depth = np.argsort(depth)
    rows = np.split(by_depth, np.flatnonzero(np.diff(depth[by_depth]) > 0.45) + 1)
    return [finds[place] for row in rows for place in row[np.argsort(along[row])]]
