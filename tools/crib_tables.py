"""Work out what each throw is worth in the crib, and write `companion/coach/discard/crib_tables.py`.

    python -m tools.crib_tables

Cards are dealt to everyone but the thrower, and each of those players makes their own best throw: the greatest
mean of hand plus or minus crib. That needs the very tables being made, so they start at nothing and are refined
in rounds. Every deal serves all throws at once, each weighted by the ways to make it from the cards left over.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from companion.cribbage import JACK, RANK_LETTERS, STANDARD, rank_points

Ints = NDArray[np.integer]
Floats = NDArray[np.floating]

DEALS = 1_000_000
ROUNDS = 20
STEP = 0.3  # of the way to each round's result. Whole steps never settle: all flock to one throw, then flee it
SEED = 121
BATCH = 50_000
OUTPUT = Path(__file__).parent.parent / "companion" / "coach" / "discard" / "crib_tables.py"

# Whether each other player throws to their own side's crib, by the number of players and whether the thrower does.
OTHERS: dict[int, dict[bool, tuple[bool, ...]]] = {
    2: {True: (False,), False: (True,)},
    3: {True: (False, False), False: (True, False)},
    4: {True: (True, False, False), False: (False, True, True)},
}

HEADER = '''"""What a throw is worth in the crib. Written by `python -m tools.crib_tables`: do not edit.

By number of players, then by the ranks thrown: the mean of one's own side's crib and of another's, then what the
chance of a flush adds to each if the throw is of one suit. Nobs for a thrown jack is left out: it is worked out
from the cards in hand. From {deals:,} deals, refined {rounds} times.
"""

CRIB_TABLES: dict[int, dict[str, tuple[float, float, float, float]]] = {{
'''


@dataclass(frozen=True)
class Table:
    """Crib means by the `rank_key` of a throw: with no flush, and what one suit adds."""

    plain: Floats
    flush: Floats

    def towards(self, other: Table, step: float) -> Table:
        return Table(self.plain + step * (other.plain - self.plain), self.flush + step * (other.flush - self.flush))


@dataclass(frozen=True)
class Seat:
    """One player's choices in every deal. Arrays run by deal, then by throw. A card is 4 × rank + suit."""

    throws: Ints
    hand_means: Floats
    nobs_means: Floats

    def best_throw(self, table: Table, own_crib: bool) -> Ints:
        keys = rank_key(self.throws // 4)
        crib = table.plain[keys] + table.flush[keys] * of_one_suit(self.throws) + self.nobs_means
        best = np.argmax(self.hand_means + (crib if own_crib else -crib), axis=1)
        return np.asarray(self.throws[np.arange(len(best)), best])


@cache
def points_by_ranks() -> Ints:
    """Fifteens, pairs and runs of five cards, by their `rank_key`."""
    return np.array([rank_points(tuple(sorted(ranks))) for ranks in product(range(1, 14), repeat=5)], np.int16)


def rank_key(ranks: Ints) -> Ints:
    """The last axis as a number in base 13."""
    key = np.zeros(ranks.shape[:-1], np.int32)
    for place in range(ranks.shape[-1]):
        key = key * 13 + ranks[..., place]
    return key


def of_one_suit(cards: Ints) -> NDArray[np.bool]:
    return np.asarray((cards % 4 == cards[..., :1] % 4).all(axis=-1))


def seat_of(held: Ints) -> Seat:
    """Every throw from the cards `held` in each deal, with the exact mean of what is kept."""
    size = held.shape[1]
    unseen = 52 - size
    by_starter = points_by_ranks().reshape(-1, 13)
    over_deck = 4 * by_starter.sum(axis=1)
    suit_unseen = 13 - (held[:, :, None] % 4 == held[:, None, :] % 4).sum(axis=2)
    nobs = (held // 4 == JACK - 1) * suit_unseen / unseen
    throws = [list(places) for places in combinations(range(size), size - STANDARD.hand_size)]
    hand_means = np.empty((len(held), len(throws)), np.float32)
    nobs_means = np.empty_like(hand_means)
    for number, thrown in enumerate(throws):
        kept = [place for place in range(size) if place not in thrown]
        key = rank_key(held[:, kept] // 4)
        by_rank = (over_deck[key] - by_starter[key[:, None], held // 4].sum(axis=1)) / unseen
        flush = of_one_suit(held[:, kept]) * (4 + suit_unseen[:, kept[0]] / unseen)
        hand_means[:, number] = by_rank + flush + nobs[:, kept].sum(axis=1)
        nobs_means[:, number] = nobs[:, thrown].sum(axis=1)
    return Seat(held[:, throws], hand_means, nobs_means)


def deal(deals: int, cards: int) -> Ints:
    random = np.random.RandomState(SEED)  # NumPy promises that this generator's stream never changes
    batches = [min(BATCH, deals - start) for start in range(0, deals, BATCH)]
    return np.concatenate([random.random_sample((n, 52)).argsort(axis=1)[:, :cards].astype(np.int8) for n in batches])


def crib_means(rest: Ints, free: NDArray[np.bool]) -> Table:
    """The mean crib for each throw. `rest` is the others' cards in the crib, then the starter.

    `free` says, by rank, suit and deal, which cards were left for the thrower.
    """
    size = 5 - rest.shape[1]
    rest_key = rank_key(rest // 4)
    by_throw = points_by_ranks().reshape(13**size, -1)
    starter_suit = rest[:, -1] % 4
    nobs = (rest[:, :-1] == (4 * (JACK - 1) + starter_suit)[:, None]).any(axis=1)
    suited = np.flatnonzero(of_one_suit(rest))
    left = free.sum(axis=1, dtype=np.int16)
    plain, flush = np.zeros((13,) * size), np.zeros((13,) * size)
    for ranks in combinations_with_replacement(range(13), size):
        ways = np.prod([left[rank] - ranks[:place].count(rank) for place, rank in enumerate(ranks)], axis=0)
        points = by_throw[rank_key(np.array(ranks))][rest_key] + nobs
        plain[ranks] = plain[ranks[::-1]] = (points * ways).sum() / ways.sum()
        if len(set(ranks)) == size:
            in_suit = np.logical_and.reduce([free[rank] for rank in ranks])
            flushes = np.count_nonzero(in_suit[starter_suit[suited], suited])
            flush[ranks] = flush[ranks[::-1]] = 5 * flushes / np.count_nonzero(in_suit)
    return Table(plain.ravel(), flush.ravel())


def build(players: int, deals: int = DEALS, rounds: int = ROUNDS) -> dict[str, tuple[float, ...]]:
    """The rows of `CRIB_TABLES[players]`."""
    held = 6 if players == 2 else 5
    size = held - STANDARD.hand_size
    in_hands = held * (players - 1)
    cards = deal(deals, in_hands + (2 if players == 3 else 1))  # the starter; of three players, the crib's own card
    seats = [seat_of(cards[:, start : start + held]) for start in range(0, in_hands, held)]
    free = np.ones((52, deals), bool)
    free[cards.T, np.arange(deals)] = False
    tables = dict.fromkeys((True, False), Table(np.zeros(13**size), np.zeros(13**size)))
    for step in [1.0] + [STEP] * (rounds - 1):
        for own_crib, others in OTHERS[players].items():
            thrown = [seat.best_throw(tables[own], own) for seat, own in zip(seats, others, strict=True)]
            rest = np.concatenate([*thrown, cards[:, in_hands:]], axis=1)
            tables[own_crib] = tables[own_crib].towards(crib_means(rest, free.reshape(13, 4, deals)), step)
    columns = (tables[True].plain, tables[False].plain, tables[True].flush, tables[False].flush)
    return {
        "".join(RANK_LETTERS[rank] for rank in ranks): tuple(
            round(float(column[rank_key(np.array(ranks))]), 3) for column in columns
        )
        for ranks in combinations_with_replacement(range(13), size)
    }


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(min=1000), default=DEALS, show_default=True)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=OUTPUT)
def main(deals: int, output: Path) -> None:
    text = HEADER.format(deals=deals, rounds=ROUNDS)
    for players in OTHERS:
        rows = "".join(f'        "{throw}": {row},\n' for throw, row in build(players, deals).items())
        text += f"    {players}: {{\n{rows}    }},\n"
        click.echo(f"{players} players: done")
    output.write_text(text + "}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
