"""Offering what a ruling could do to the game on the table, and doing the one that is chosen, once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypedDict

from pydantic import Field

from companion.coach.verdicts import Order, outcomes
from companion.cribbage.game import Game
from companion.cribbage.game import events as ev
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService, RequestId, request_of
from companion.kiosk.features.settle.bodies import Id
from companion.kiosk.http import Body
from companion.store import StoredGame

MOVED_ON = "The game has changed since that was offered, so nothing was done. Look at it again."


class OrderView(TypedDict):
    label: str
    when: str
    outcome: str


class OfferView(TypedDict):
    """`seen` is the length of the log that the `orders` were made for."""

    game: str
    seen: int
    orders: list[OrderView]


class DoneView(TypedDict):
    step: int  # for Undo


class Chosen(Body):
    """One of an offer's orders, by its place. `id` makes a resend harmless."""

    id: RequestId
    game: Id
    seen: int = Field(ge=0)
    order: int = Field(ge=0)


def offer_view(live: StoredGame | None, orders: Sequence[Order]) -> OfferView | None:
    if live is None or not (possible := list(outcomes(live.game, orders))):
        return None
    views: list[OrderView] = [{"label": order.label, "when": order.when, "outcome": words} for order, words in possible]
    return {"game": live.id, "seen": len(live.game.events), "orders": views}


def carry_out(games: GameService, chosen: Chosen, orders_for: Callable[[StoredGame], Sequence[Order]]) -> DoneView:
    """Make the offer again, for a game that has not changed since, and log the order that was chosen."""

    def decide(game: Game) -> Sequence[ev.Action]:
        live = games.current
        if live is None or live.id != chosen.game or _first_change(game, chosen.seen):
            raise Refused(MOVED_ON, 409)
        possible = [order for order, _ in outcomes(game, orders_for(live))]
        if chosen.order >= len(possible):
            raise Refused(MOVED_ON, 409)
        return possible[chosen.order].actions

    after = games.transact(decide, "tap", request=request_of(chosen.id, chosen.model_dump_json()))
    if after is None or not (step := _first_change(after.game, chosen.seen)):
        raise Refused(MOVED_ON, 409)
    return {"step": step}


def _first_change(game: Game, seen: int) -> int | None:
    """The first event past `seen` that is not just a note for the referee."""
    return next((event.id for event in game.events[seen:] if not isinstance(event.action, ev.Told)), None)
