"""Hands by their ranks alone. Four cards have only 1,820 sets of ranks, so the coach can weigh every one."""

from collections.abc import Iterable
from functools import cache
from math import prod

from companion.cribbage import RANK_LETTERS, Card

RANKS = range(1, 14)

Ranks = tuple[int, ...]  # in rising order


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted(card.rank for card in cards))


def letters_of(ranks: Ranks) -> str:
    """As the tables write them: `A55T`."""
    return "".join([RANK_LETTERS[rank - 1] for rank in ranks])


def by_rank(cards: Iterable[Card]) -> list[int]:
    """How many of the cards there are of each rank, indexed by the rank."""
    ranks = ranks_of(cards)
    return [ranks.count(rank) for rank in (0, *RANKS)]


def draws(size: int, left: list[int]) -> list[tuple[Ranks, float]]:
    """Every set of so many ranks that can be drawn from the cards `left` by rank, with the ways to draw it."""
    found: list[tuple[Ranks, float]] = [((), 1)]
    for _ in range(size):
        found = [
            ((*ranks, rank), ways * (left[rank] - taken) / (taken + 1))
            for ranks, ways in found
            for rank in range(ranks[-1] if ranks else 1, 14)
            if (taken := ranks.count(rank)) < left[rank]
        ]
    return found


@cache
def with_each_starter(ranks: Ranks) -> tuple[int, ...]:
    """What `rank_points` gives for these ranks and a starter, indexed by its rank, at a thirtieth of the cost."""
    sums = [0]
    for rank in ranks:
        sums += [each + min(rank, 10) for each in sums]
    alone = 2 * sums.count(15) + sum(ranks.count(rank) - 1 for rank in ranks)
    present = sum(1 << rank for rank in set(ranks))
    points = [0]
    for starter in RANKS:
        total = alone + 2 * (sums.count(15 - min(starter, 10)) + ranks.count(starter))
        if run := _run_among(present | 1 << starter):
            total += len(run) * prod([ranks.count(rank) + (rank == starter) for rank in run])
        points.append(total)
    return tuple(points)


@cache
def _run_among(present: int) -> Ranks:
    """The ranks that make a run, of those whose bits are set. Five cards have no room for two runs."""
    lowest = present & present >> 1 & present >> 2
    in_run = lowest | lowest << 1 | lowest << 2
    return tuple(rank for rank in RANKS if in_run >> rank & 1) if lowest else ()
