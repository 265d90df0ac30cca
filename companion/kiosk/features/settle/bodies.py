"""What the Settle it page sends."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from companion.coach.verdicts import DisputedCard, retell_play
from companion.cribbage import Card, RuleError, Suits, Variant, count_hand, parse_card, suits_in_doubt
from companion.cribbage.game import MAX_NAME, Game, Rules, Setup
from companion.kiosk.features.game import SuitsAnswer, card_or_rank
from companion.kiosk.http import Body

MOST_CLAIMED = 999
MOST_LAID = 16

Code = Annotated[str, Field(max_length=30)]
Id = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(max_length=MAX_NAME)]
Seat = Annotated[int, Field(ge=0, le=3)]
Points = Annotated[int, Field(ge=0, le=MOST_CLAIMED)]


def cards_from(codes: Iterable[str]) -> list[Card]:
    return [parse_card(code) for code in codes]


class SuitsTold(SuitsAnswer):
    def suits(self, hand: Sequence[Card], starter: Card, variant: Variant, *, crib: bool) -> Suits | None:
        """None where the cards need nothing more. Asks, if missing suits could add points and nothing is told."""
        count_hand(hand, starter, crib=crib, variant=variant)  # What is no hand is refused before anything is asked.
        if not suits_in_doubt(hand, starter, crib=crib):
            return None
        told = self.by_ranks(None if crib else 0, hand, starter)
        return Suits(told.flush, told.nobs)


class TableRules(Body):
    target: int = 121
    five_card: bool = False
    captain: Seat | None = None
    stinkhole: bool = False
    skunks: bool = True


class AtATable(Body):
    """The players and rules of an argument. One about a stored game has that game's instead."""

    names: list[Name] = Field(default=["North", "South"], min_length=2, max_length=4)
    rules: TableRules = TableRules()

    def setup(self, seats: Iterable[int | None] = ()) -> Setup:
        """Held to the rules of a game, which must have all of `seats`."""
        setup = Setup(tuple(self.names), Rules(**self.rules.model_dump()))
        require_seats(setup, seats)
        return setup

    @property
    def variant(self) -> Variant:
        """It holds whatever the names are, as while one is being typed."""
        return Setup(tuple("1234"[: len(self.names)]), Rules(**self.rules.model_dump())).variant


def require_seats(setup: Setup, seats: Iterable[int | None]) -> None:
    if any(seat is not None and seat >= setup.seats for seat in seats):
        raise RuleError(f"There is no such seat at a table of {setup.seats}.")


class Typed(AtATable):
    text: str
    crib: bool = False


class NamedClaim(Body):
    name: Name = ""
    points: Points


class Claimed(AtATable):
    claims: list[NamedClaim] = Field(default=[], max_length=4)

    @property
    def claimed(self) -> list[tuple[str, int]]:
        return [(claim.name.strip(), claim.points) for claim in self.claims]


class LoggedSlot(Body):
    game: Id
    slot: Id


class ShowDispute(Claimed, SuitsTold):
    """With `of`, it is about a hand of a game, and the cards are used only as far as its log lacks them."""

    hand: list[Code] = Field(max_length=MOST_LAID)
    starter: Code
    crib: bool = False
    of: LoggedSlot | None = None


class LaidCard(Body):
    card: Code
    seat: Seat | None = None
    ends_count: bool = False


class LoggedCard(Body):
    game: Id
    event: int


class PlayDispute(Claimed):
    """Either a card `of` a game's log, or the last of those `laid`."""

    laid: list[LaidCard] = Field(default=[], max_length=MOST_LAID)
    spent: list[Seat] = Field(default=[], max_length=4)
    of: LoggedCard | None = None

    def retold(self) -> Game:
        laid = [DisputedCard(card_or_rank(each.card), each.seat, each.ends_count) for each in self.laid]
        return retell_play(self.setup([*self.spent, *(each.seat for each in laid)]), laid, self.spent)


class Pegged(Body):
    seat: Seat
    points: Points


class Total(Body):
    """A seat's hand, or with no seat the crib."""

    seat: Seat | None
    points: Points


class LoggedDeal(Body):
    game: Id
    deal: int


class OutDispute(AtATable):
    """The last deal `of` a game's log, or one that begins on `scores`. `pegged` and `totals` come after either."""

    scores: list[Points] = Field(default=[], max_length=3)
    dealer: Seat = 0
    heels: bool = False
    of: LoggedDeal | None = None
    pegged: list[Pegged] = Field(default=[], max_length=2 * MOST_LAID)
    totals: list[Total] = Field(default=[], max_length=5)
