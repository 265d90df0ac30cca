"""Which cards to throw to the crib."""

from companion.coach.discard.crib_tables import CRIB_TABLES
from companion.coach.discard.keeps import BANDS, band_of
from companion.coach.discard.throws import (
    ThrowOption,
    ThrowOptionJson,
    dealt_in,
    rank_throws,
    suits_left_out,
    table_size,
)
from companion.coach.discard.winning import WeighedThrow, WeighedThrowJson, best_throw, weigh_throws

__all__ = [
    "BANDS",
    "CRIB_TABLES",
    "ThrowOption",
    "ThrowOptionJson",
    "WeighedThrow",
    "WeighedThrowJson",
    "band_of",
    "best_throw",
    "dealt_in",
    "rank_throws",
    "suits_left_out",
    "table_size",
    "weigh_throws",
]
