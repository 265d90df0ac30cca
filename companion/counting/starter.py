"""Telling the starter from how it and the hand lie."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence
from itertools import combinations

from vision import SeenCard

# Both tests are strict: a wrong guess can make a wrong count, while no guess costs a tap at worst.
LEAST_TURN = 55  # degrees between a crosswise card and each of the others
WIDEST_SPREAD = 25  # degrees among the others, unless they are fanned
APART_RATIO = 1.4  # the starter's distance from the rest, over the longest step within them
LEAST_EXTRA_GAP = 0.5  # card widths
LEAST_DISTANCE = 1.2  # card widths: a card that overlaps the others is not apart


def starter_by_lie(cards: Sequence[SeenCard], full: int) -> int | None:
    """The position of the one card of a `full` hand that lies apart or crosswise, if there is just one."""
    if len(cards) != full:
        return None
    marked = []
    for position, card in enumerate(cards):
        others = [*cards[:position], *cards[position + 1 :]]
        if _is_crosswise(card, others) or _is_apart(card, others):
            marked.append(position)
    return marked[0] if len(marked) == 1 else None


def _turn(one: SeenCard, other: SeenCard) -> float:
    difference = abs(one.angle - other.angle)
    return min(difference, 180 - difference)


def _is_crosswise(card: SeenCard, others: Sequence[SeenCard]) -> bool:
    aligned = all(_turn(one, other) <= WIDEST_SPREAD for one, other in combinations(others, 2))
    fanned = _longest_step(others) < _width(others) / 2
    return (aligned or fanned) and all(_turn(card, other) >= LEAST_TURN for other in others)


def _is_apart(card: SeenCard, others: Sequence[SeenCard]) -> bool:
    width, step = _width(others), _longest_step(others)
    distance = min(math.dist(card.centre, other.centre) for other in others)
    return distance >= max(APART_RATIO * step, step + LEAST_EXTRA_GAP * width, LEAST_DISTANCE * width)


def _width(cards: Sequence[SeenCard]) -> float:
    return statistics.median(min(math.dist(a, b), math.dist(b, c)) for a, b, c, _ in (card.outline for card in cards))


def _longest_step(cards: Sequence[SeenCard]) -> float:
    """The longest link of the shortest tree that joins the cards' centres."""
    joined, rest = [cards[0].centre], [card.centre for card in cards[1:]]
    longest = 0.0
    while rest:
        step, nearest = min((math.dist(point, other), point) for point in rest for other in joined)
        longest = max(longest, step)
        joined.append(nearest)
        rest.remove(nearest)
    return longest
