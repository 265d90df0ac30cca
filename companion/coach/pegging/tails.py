"""The end of a count, as far back as it can still be part of a pair or run.

`Position` keeps the rules, but a search lays tens of thousands of cards. It meets the same few tails again and again,
so each knows what every rank would score on it. A test holds them to `Position`.
"""

from __future__ import annotations

from functools import cache

from companion.coach.hands import RANKS
from companion.cribbage import LIMIT

VALUES = tuple(min(rank, 10) for rank in (0, *RANKS))
FOR_THE_TOTAL = tuple(2 * (total in (15, LIMIT)) for total in range(LIMIT + 1))


class Tail(dict[int, "Tail"]):
    """`tail[rank]` is the tail after that rank is laid, and `points[rank]` what it scores for a pair or run."""

    __slots__ = ("last", "points", "ranks")

    def __init__(self, ranks: tuple[int, ...]) -> None:
        self.ranks = ranks
        self.last = ranks[-1] if ranks else 0
        points, seen = [0] * len(VALUES), 0
        for size, rank in enumerate(reversed(ranks), 2):
            seen |= 1 << rank
            for filler in _fillers(seen):
                points[filler] = size
        alike = ranks.count(self.last) + 1
        points[self.last] = alike * (alike - 1)
        self.points = bytes(points)

    def __missing__(self, rank: int) -> Tail:
        ranks = self.ranks
        if rank == self.last:
            ranks = (rank,) * ranks.count(rank)
        else:
            ranks = ranks[-1:] if ranks.count(self.last) > 1 else ranks
            while ranks and (rank in ranks or not _has_room(min(rank, *ranks), max(rank, *ranks))):
                ranks = ranks[1:]
        after = self[rank] = _tail((*ranks, rank))
        return after


def tail_of(ranks: tuple[int, ...]) -> Tail:
    """The tail of a whole count."""
    tail = _tail(())
    for rank in ranks:
        tail = tail[rank]
    return tail


_tail = cache(Tail)


@cache
def _has_room(lowest: int, highest: int) -> bool:
    """Whether one count could hold a run that spans these ranks."""
    return sum(VALUES[lowest : highest + 1]) <= LIMIT


@cache
def _fillers(seen: int) -> list[int]:
    """The ranks that make a run with all of those whose bits are set."""
    ways = [(rank, seen | 1 << rank) for rank in RANKS if not seen >> rank & 1] if seen.bit_count() > 1 else []
    return [rank for rank, run in ways if not run & run + (run & -run)]
