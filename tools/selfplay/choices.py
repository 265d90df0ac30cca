"""Work out how likely any cards are to be kept or thrown, and write `companion/coach/hands/choice_table.py`.

    python -m tools.selfplay.choices

Every six ranks that can be dealt are weighed, so there is no seed. The player goes by hand and crib, but is only the
likelier to make a throw the better it is, and now and then keeps anything: a flush, say, or a beginner's choice.
"""

from collections import defaultdict
from itertools import combinations
from math import exp
from typing import NamedTuple

import click

from companion.coach.discard import CRIB_TABLES
from companion.coach.hands import RANKS, SUIT_SHARE, Ranks, draws, letters_of, with_each_starter
from companion.cribbage import JACK, STANDARD
from tools.selfplay.writing import COACH, filled, text_block, write_module


class Player(NamedTuple):
    looseness: float  # points. A throw that is worse by this much is made e times less often
    anything: float  # the share of throws that have no reason in their ranks


# A hand is guessed at loosely, so that no hand is ruled out. A crib is valued as the crib tables do, against good play.
KEEPER, THROWER = Player(0.3, 0.05), Player(0.05, 0.005)

HEADER = """What a sound player keeps and throws. Written by `python -m tools.selfplay.choices`: do not edit.

Some ranks, then the chance in 1,000 that pone, and that the dealer, chooses them when they are among the six dealt.
"""

Chances = dict[Ranks, float]


def build(player: Player, *, dealer: bool) -> Chances:
    """The chances of each keep, and of each throw."""
    chosen: Chances = defaultdict(float)
    dealt: Chances = defaultdict(float)
    for six, ways in draws(STANDARD.dealt, [0, *(4 for _ in RANKS)]):
        splits = [
            (tuple(rank for place, rank in enumerate(six) if place not in places), tuple(six[at] for at in places))
            for places in combinations(range(len(six)), STANDARD.thrown)
        ]
        weights = [exp(_worth(keep, throw, dealer) / player.looseness) for keep, throw in splits]
        total = sum(weights)
        for split, weight in zip(splits, weights, strict=True):
            for part in split:
                dealt[part] += ways
                chosen[part] += ways * ((1 - player.anything) * weight / total + player.anything / len(splits))
    return {part: chosen[part] / dealt[part] for part in sorted(dealt)}


def _worth(keep: Ranks, throw: Ranks, dealer: bool) -> float:
    points, six = with_each_starter(keep), keep + throw
    hand = (4 * sum(points) - sum(points[rank] for rank in six)) / (52 - len(six)) + SUIT_SHARE * keep.count(JACK)
    crib = CRIB_TABLES[2][letters_of(throw)][not dealer] + SUIT_SHARE * throw.count(JACK)
    return hand + crib if dealer else hand - crib


@click.command(help=__doc__)
def main() -> None:
    blocks = []
    for name, player, size in (("KEPT", KEEPER, STANDARD.hand_size), ("THROWN", THROWER, STANDARD.thrown)):
        pone, dealer = build(player, dealer=False), build(player, dealer=True)
        rows = (
            f"{letters_of(part)} {1000 * pone[part]:3.0f} {1000 * dealer[part]:3.0f}"
            for part in pone
            if len(part) == size
        )
        blocks.append(text_block(name, filled(rows, "   ")))
    write_module(COACH / "hands" / "choice_table.py", HEADER, *blocks)


if __name__ == "__main__":
    main()
