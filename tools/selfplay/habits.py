"""Fit the model of an opponent to the coach's own play, and write `companion/coach/pegging/habit_table.py`.

    python -m tools.selfplay.habits

The coach plays against itself, expecting the habits that are there now, and the weights move halfway to those that make
its choices likeliest. So each run is one more round of refinement.
"""

import runpy
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import click
import numpy as np

from companion.coach import SeatView
from companion.coach.hands import RANKS
from companion.coach.opponent import Opponent
from companion.coach.pegging import MOST_POINTS, WIDEST_GAP, tail_of, traits
from companion.cribbage import LIMIT, STANDARD, Card
from tools.selfplay.dealing import DEALER, PONE, PlayedDeal, decks, play_deal
from tools.selfplay.writing import COACH, tuple_block, write_module

SIZES = {
    "LEADS": len(RANKS) + 1,
    "BY_RANK": len(RANKS) + 1,
    "BY_POINTS": MOST_POINTS + 1,
    "BY_TOTAL": LIMIT + 1,
    "BY_GAP": WIDEST_GAP + 1,
    "TWINS": 2,
}
COLUMNS = [(name, value) for name, size in SIZES.items() for value in range(size)]
RESTRAINT = 0.3  # pulls the weights of rare traits towards nothing
STEP = 0.5  # Whole steps swing: all pair the lead, so all lead from a pair, so nobody pairs the lead
ROUNDS = 12  # of Newton's method

HEADER = """The weights of a card's appeal. Written by `python -m tools.selfplay.habits`: do not edit.

A lead goes by its rank. Any other card goes by its rank, its points, the total that it makes and its gap to the last
card. `TWINS` is added, to a lead and to any other card, for holding another of the rank. `LEFT_OVER` is how often each
rank is still in hand after the first count. The latest round was of {deals:,} deals.
"""


def choices_in(deal: PlayedDeal) -> Iterator[tuple[SeatView, Card]]:
    for made, card in enumerate(deal.moves):
        for seat in (PONE, DEALER):
            if card and card in deal.kept[seat]:
                yield replace(deal.view(seat), moves=tuple(deal.moves[:made])), card


def traits_of(view: SeatView, card: Card) -> list[tuple[str, int]]:
    total, tail = view.position.total, tail_of(view.position.ranks)
    twin = [("TWINS", int(total > 0))] * (sum(each.rank == card.rank for each in view.held) > 1)
    if not total:
        return [("LEADS", card.rank), *twin]
    points, after, gap = traits(card.rank, total, tail.last, tail.points)
    return [("BY_RANK", card.rank), ("BY_POINTS", points), ("BY_TOTAL", after), ("BY_GAP", gap), *twin]


def fit(choices: list[tuple[SeatView, Card]]) -> dict[str, list[float]]:
    """Arrays run by choice, then by card, of which the first is the one laid."""
    shown = np.zeros((len(choices), STANDARD.hand_size, len(COLUMNS)))
    fits = np.zeros(shown.shape[:2], bool)
    for row, (view, laid) in enumerate(choices):
        for place, card in enumerate(sorted(view.position.legal(view.held), key=lambda card: card != laid)):
            shown[row, place, [COLUMNS.index(trait) for trait in traits_of(view, card)]] = fits[row, place] = True
    weights = np.zeros(len(COLUMNS))
    for _ in range(ROUNDS):
        chances = np.exp(shown @ weights) * fits
        chances /= chances.sum(axis=1, keepdims=True)
        centred = shown - np.einsum("cp,cpt->ct", chances, shown)[:, None]
        scaled = (centred * np.sqrt(chances)[..., None]).reshape(-1, len(COLUMNS))
        slope = centred[:, 0].sum(axis=0) - RESTRAINT * weights
        weights += np.linalg.solve(scaled.T @ scaled + RESTRAINT * np.eye(len(COLUMNS)), slope)
    click.echo(f"The most appealing card was the one laid in {np.mean(chances.argmax(axis=1) == 0):.1%} of choices")
    fitted = dict(zip(COLUMNS, weights.tolist(), strict=True))
    return {name: [fitted[name, value] for value in range(size)] for name, size in SIZES.items()}


def left_over(choices: list[tuple[SeatView, Card]]) -> list[float]:
    later = Counter(card.rank for view, card in choices if len(view.position.ranks) < sum(map(bool, view.moves)))
    return [later[rank] * len(RANKS) / later.total() for rank in (0, *RANKS)]


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(min=100), default=2000, show_default=True)
def main(deals: int) -> None:
    played = (play_deal(cards, [Opponent("sharp")] * 2) for cards in islice(decks("habits"), deals))
    choices = [choice for deal in played for choice in choices_in(deal)]
    path = COACH / "pegging" / "habit_table.py"
    before = runpy.run_path(str(path))
    blocks = [
        tuple_block(
            name, [round(old + STEP * (new - old), 2) + 0.0 for old, new in zip(before[name], weights, strict=True)]
        )
        for name, weights in {**fit(choices), "LEFT_OVER": left_over(choices)}.items()
    ]
    write_module(path, HEADER.format(deals=deals), "# fmt: off", *blocks)


if __name__ == "__main__":
    main()
