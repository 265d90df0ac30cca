"""What the Settle it page sends."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from companion.cribbage import Card, RuleError, parse_card
from companion.cribbage.game import MAX_NAME, Setup
from companion.kiosk.http import Body

MOST_CLAIMED = 999
MOST_LAID = 16

Code = Annotated[str, Field(max_length=30)]
Name = Annotated[str, Field(max_length=MAX_NAME)]
Seat = Annotated[int, Field(ge=0, le=3)]
Points = Annotated[int, Field(ge=0, le=MOST_CLAIMED)]


def cards_from(codes: Iterable[str]) -> list[Card]:
    return [parse_card(code) for code in codes]


class NamedClaim(Body):
    name: Name = ""
    points: Points


class Claimed(Body):
    claims: list[NamedClaim] = Field(default=[], max_length=4)

    @property
    def claimed(self) -> list[tuple[str, int]]:
        return [(claim.name.strip(), claim.points) for claim in self.claims]


class Seated(Body):
    names: list[Name] = Field(min_length=2, max_length=4)

    def players(self, seats: Iterable[int]) -> tuple[str, ...]:
        """The names, held to the rules of a game, which must cover all of `seats`."""
        if any(seat >= len(self.names) for seat in seats):
            raise RuleError(f"There is no such seat at a table of {len(self.names)}.")
        return Setup(tuple(self.names)).players


class ShowDispute(Claimed):
    hand: list[Code] = Field(max_length=MOST_LAID)
    starter: Code
    crib: bool = False


class LaidCard(Body):
    seat: Seat
    card: Code
    ends_count: bool = False


class PlayDispute(Claimed, Seated):
    laid: list[LaidCard] = Field(max_length=MOST_LAID)
    spent: list[Seat] = Field(default=[], max_length=4)


class Pegged(Body):
    seat: Seat
    points: Points


class OutDispute(Seated):
    target: Literal[61, 121] = 121
    scores: list[Points] = Field(max_length=3)
    dealer: Seat
    heels: bool = False
    pegged: list[Pegged] = Field(default=[], max_length=2 * MOST_LAID)
    hands: list[Points] = Field(max_length=4)
    crib: Points = 0
