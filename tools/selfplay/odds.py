"""Play deals, coach against coach, and write the tables of `companion/coach/odds` from them.

    python -m tools.selfplay.odds

The deals are played for points, so that each can serve at every score. Each is then counted with every starter that
could have been cut, which takes most of the luck out of the sample.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import click

from companion.coach.odds import Scoring, reckon
from companion.coach.opponent import Opponent
from companion.cribbage import DECK, STANDARD, heels
from tools.selfplay.dealing import DEALER, PONE, PlayedDeal, decks, play_deal
from tools.selfplay.writing import COACH, filled, text_block, tuple_block, write_module

DEALS = 8_000
SEED = 0
RACE = 8  # needs up to this are told apart, where both players peg enough

CHANCES = """The dealer's chance in 10,000 before a deal. Written by `python -m tools.selfplay.odds`: do not edit.

A paragraph for each number of points that the dealer needs, from 1 to 121, and in it a figure for each need of pone's.
`reckoning.py` worked them out from {deals:,} deals of seed {seed}.
"""

DEAL = """What a deal brings. Written by `python -m tools.selfplay.odds`: do not edit.

The hands and the crib are the chance of each number of points. `PEGGING` has a table for each number of cards laid: in
how many deals the dealer (down) and pone (across) went on to peg so many. `DEALER_FIRST` goes by the dealer's need and
pone's, from 1: where both peg that much, the chance that the dealer does so first. From {deals:,} deals of seed {seed}.
"""


def scorings(deal: PlayedDeal) -> Iterator[Scoring]:
    """Heels, the play, pone's hand, the dealer's and the crib, for each card that was not dealt."""
    dealt = {card for cards in (*deal.kept, *deal.thrown) for card in cards}
    play = [(peg.seat == DEALER, peg.points) for peg in deal.pegs]
    for starter in (card for card in DECK if card not in dealt):
        yield [(True, heels(starter).points), *play, *zip((False, True, True), deal.shows(starter), strict=True)]


def pegging_after(deals: Sequence[PlayedDeal], laid: int) -> str:
    counts = Counter(
        tuple(sum(peg.points for peg in deal.pegs if peg.seat == seat and peg.laid > laid) for seat in (DEALER, PONE))
        for deal in deals
    )
    rows = [
        [counts[dealers, pones] for pones in range(max((p for d, p in counts if d == dealers), default=0) + 1)]
        for dealers in range(max(counts)[0] + 1)
    ]
    return "\n".join(" ".join(f"{count:4}" for count in row) for row in rows)


def dealer_first(deals: Sequence[PlayedDeal]) -> list[tuple[float, ...]]:
    """One deal is added to either side, for the needs that are seldom both met."""
    both, first = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    for deal in deals:
        holes = [
            [when for when, peg in enumerate(deal.pegs) if peg.seat == seat for _ in range(peg.points)]
            for seat in (DEALER, PONE)
        ]
        for dealers, when in enumerate(holes[0][:RACE]):
            for pones, pones_when in enumerate(holes[1][:RACE]):
                both[dealers, pones] += 1
                first[dealers, pones] += when < pones_when
    return [tuple(round((first[d, p] + 1) / (both[d, p] + 2), 3) for p in range(RACE)) for d in range(RACE)]


def write_tables(deals: Sequence[PlayedDeal], folder: Path, seed: int) -> None:
    shows = [Counter[int]() for _ in range(3)]

    def counted() -> Iterator[Scoring]:
        for scoring in (scoring for deal in deals for scoring in scorings(deal)):
            for counts, (_, points) in zip(shows, scoring[-len(shows) :], strict=True):
                counts[points] += 1
            yield scoring

    rows = [filled((f"{10_000 * chance:.0f}" for chance in row), " ") for row in reckon(counted())]
    header = CHANCES.format(deals=len(deals), seed=seed)
    write_module(folder / "chance_table.py", header, text_block("DEALER_WINS", "\n\n".join(rows)))
    spreads = [
        tuple_block(name, [round(counts[points] / counts.total(), 6) for points in range(max(counts) + 1)])
        for name, counts in zip(("PONES_HAND", "DEALERS_HAND", "CRIB"), shows, strict=True)
    ]
    pegging = "".join(f'"""\n{pegging_after(deals, laid)}\n""",\n' for laid in range(2 * STANDARD.hand_size))
    race = "".join(f"    {row},\n" for row in dealer_first(deals))
    header = DEAL.format(deals=len(deals), seed=seed)
    write_module(
        folder / "deal_table.py",
        header,
        "# fmt: off",
        *spreads,
        f"DEALER_FIRST = (\n{race})",
        f"PEGGING = (\n{pegging})",
    )


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(min=10), default=DEALS, show_default=True)
@click.option("--seed", type=int, default=SEED, show_default=True)
@click.option("--output", type=click.Path(exists=True, file_okay=False, path_type=Path), default=COACH / "odds")
def main(deals: int, seed: int, output: Path) -> None:
    with click.progressbar(islice(decks(seed), deals), deals, "Playing") as dealt:
        played = [play_deal(cards, [Opponent("sharp")] * 2) for cards in dealt]
    write_tables(played, output, seed)


if __name__ == "__main__":
    main()
