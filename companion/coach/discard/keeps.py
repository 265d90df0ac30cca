"""How four cards are likely to peg."""

from functools import cache
from typing import NamedTuple

from companion.coach.discard.keep_table import KEEPS, USUAL
from companion.coach.hands import Ranks, letters_of
from companion.coach.odds import usual_pegging

# The table tells apart 0, 1, 2 and 3 points, then 4 or 5, then more.
BANDS = (0, 1, 2, 3, 4, 4, 5)
DOUBT = 2  # in 100, added to each band's chance: the table is of play against one set of habits


class Prospects(NamedTuple):
    """`lead` is the mean of our pegging less theirs, in hundredths. The others are each band's chance in 100."""

    lead: int
    ours: list[int]
    theirs: list[int]


def band_of(points: int) -> int:
    return BANDS[min(points, len(BANDS) - 1)]


def pegging_worth(keep: Ranks, *, dealer: bool) -> float:
    """How many points better these cards peg than a usual hand, counting what they give away."""
    return (_prospects(_rows()[letters_of(keep)], dealer).lead - _prospects(USUAL, dealer).lead) / 100


def pegging_with(keep: Ranks, *, dealer: bool) -> dict[tuple[int, int], float]:
    """What the dealer and pone will peg: the usual pegging, with each band as much likelier as these cards make it."""
    own, usual = _prospects(_rows()[letters_of(keep)], dealer), _prospects(USUAL, dealer)
    ours, theirs = (
        [(chance + DOUBT) / (other + DOUBT) for chance, other in zip(bands, usual_bands, strict=True)]
        for bands, usual_bands in ((own.ours, usual.ours), (own.theirs, usual.theirs))
    )
    dealers, pones = (ours, theirs) if dealer else (theirs, ours)
    weights = {pegs: chance * dealers[first] * pones[second] for pegs, chance, first, second in _usual_by_band()}
    total = sum(weights.values())
    return {pegs: weight / total for pegs, weight in weights.items()}


@cache
def _usual_by_band() -> list[tuple[tuple[int, int], float, int, int]]:
    return [(pegs, chance, band_of(pegs[0]), band_of(pegs[1])) for pegs, chance in usual_pegging().items()]


def _prospects(row: str, dealer: bool) -> Prospects:
    lead, *bands = map(int, row.split("|")[dealer].split())
    return Prospects(lead, bands[: len(bands) // 2], bands[len(bands) // 2 :])


@cache
def _rows() -> dict[str, str]:
    return {row[:4]: row[5:] for row in KEEPS.splitlines()}
