"""A `Variant` as the pages are told it, so that no script holds a rule of its own."""

from __future__ import annotations

from typing import TypedDict

from companion.cribbage import LIMIT, Variant


class VariantView(TypedDict):
    """`static/common/variants.js` declares the same fields."""

    dealt: int
    hand_size: int
    crib_size: int
    hand_totals: list[int]
    crib_totals: list[int]
    limit: int  # of the count in the play
    sides: list[list[int]]  # the seats of each
    left_of: list[list[int]]  # for each seat, every seat in turn from its left
    skunk_lines: tuple[int, ...]


def variant_view(variant: Variant) -> VariantView:
    return {
        "dealt": variant.dealt,
        "hand_size": variant.hand_size,
        "crib_size": variant.crib_size,
        "hand_totals": sorted(variant.possible_totals(crib=False)),
        "crib_totals": sorted(variant.possible_totals(crib=True)),
        "limit": LIMIT,
        "sides": [list(variant.members(side)) for side in range(variant.sides)],
        "left_of": [variant.left_of(seat) for seat in range(variant.seats)],
        "skunk_lines": variant.skunk_lines(0),
    }


def standard_variants() -> dict[int, VariantView]:
    """The standard game by its number of players. Every page has it, for what is not about the game on the table."""
    return {seats: variant_view(Variant(seats)) for seats in (2, 3, 4)}
