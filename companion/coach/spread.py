"""Points that are still to come, as the chance of each number from 0 up."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from operator import mul

Spread = tuple[float, ...]

NOTHING: Spread = (1.0,)


def normalised(weights: Sequence[float]) -> Spread:
    total = sum(weights)
    most = max(points for points, weight in enumerate(weights) if weight)
    return tuple([weight / total for weight in weights[: most + 1]])


def spread_of(weighted: Iterable[tuple[int, float]]) -> Spread:
    """From numbers of points, each with a weight."""
    weights: list[float] = []
    for points, weight in weighted:
        weights += [0.0] * (points + 1 - len(weights))
        weights[points] += weight
    return normalised(weights)


def plus(spread: Spread, points: int) -> Spread:
    return (0.0,) * points + spread


def added(first: Spread, second: Spread) -> Spread:
    """The sum of two independent scores."""
    sums = [0.0] * (len(first) + len(second) - 1)
    for points, chance in enumerate(first):
        for total, other in enumerate(second if chance else (), points):
            sums[total] += chance * other
    return tuple(sums)


def mixed(weighted: Iterable[tuple[Spread, float]]) -> Spread:
    """One of several scores, each as likely as its weight says."""
    spreads, weights = zip(*weighted, strict=True)
    return normalised([sum(map(mul, chances, weights)) for chances in zip_longest(*spreads, fillvalue=0)])
