"""Work out how each four cards peg, and write `companion/coach/discard/keep_table.py`.

    python -m tools.selfplay.keeps

The coach's own search plays each keep, as pone and as dealer, against every hand at once. So there is no seed.
"""

import click
import numpy as np

from companion.coach import SeatView
from companion.coach.discard import BANDS, band_of
from companion.coach.hands import RANKS, Ranks, draws, keep_chances, letters_of
from companion.coach.pegging import forecast
from companion.cribbage import STANDARD, Card
from tools.selfplay.writing import COACH, text_block, write_module

CASES = 8192

HEADER = """How four cards peg. Written by `python -m tools.selfplay.keeps`: do not edit.

The ranks, then as pone and, after the bar, as dealer: the mean of our pegging less theirs, in hundredths of a point;
the chances in 100 that we peg 0, 1, 2, 3, 4 or 5, and more; and the same for the opponent. `USUAL` is the mean over the
hands that are kept. The search meets just the habits that it expects, so only the differences from it are used.
"""


def prospects(keep: Ranks, *, dealer: bool, cases: int = CASES) -> list[float]:
    cards = tuple(Card(rank, suit) for rank, suit in zip(keep, "SHDC", strict=True))
    lead, bands = 0.0, [[0.0] * len(set(BANDS)) for _ in range(2)]
    for (ours, theirs), chance in forecast(SeatView(cards, dealer), cases=cases).items():
        lead += chance * (ours - theirs)
        bands[0][band_of(ours)] += chance
        bands[1][band_of(theirs)] += chance
    return [100 * figure for figure in (lead, *bands[0], *bands[1])]


def written(*seats: list[float]) -> str:
    return " | ".join(" ".join(str(round(figure)) for figure in figures) for figures in seats)


@click.command(help=__doc__)
def main() -> None:
    keeps = draws(STANDARD.hand_size, [0, *(4 for _ in RANKS)])
    with click.progressbar(keeps, label="Playing") as each:
        rows = {keep: [prospects(keep, dealer=dealer) for dealer in (False, True)] for keep, _ in each}
    usual = [
        np.average(
            [rows[keep][dealer] for keep, _ in keeps],
            axis=0,
            weights=[ways * keep_chances(dealer=dealer)[keep] for keep, ways in keeps],
        ).tolist()
        for dealer in (False, True)
    ]
    table = "\n".join(f"{letters_of(keep)} {written(*seats)}" for keep, seats in rows.items())
    write_module(
        COACH / "discard" / "keep_table.py", HEADER, f'USUAL = "{written(*usual)}"', text_block("KEEPS", table)
    )


if __name__ == "__main__":
    main()
