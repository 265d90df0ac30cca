"""A finished deal, as the page that looks back at it draws it, and the throws that are entered there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from companion.coach import PlayReviewJson, ThrowReviewJson, review_play, review_throw
from companion.cribbage import Card, CardError, RuleError, codes, require_distinct
from companion.cribbage.game import Deal, Game, events_of, into_deal
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import code_of
from companion.kiosk.errors import Refused

UNFINISHED = "This deal is not finished, so there is nothing to look back at yet."


class PlayerView(TypedDict):
    name: str
    own_crib: bool
    hand: list[str]
    throw: list[str]
    review: ThrowReviewJson | None


class ReviewView(TypedDict):
    number: int
    dealer: int
    starter: str | None
    crib: list[str]
    hand_size: int
    crib_size: int
    throw_size: int
    players: list[PlayerView]
    plays: list[PlayReviewJson]


class LookBackView(TypedDict, total=False):
    """The deal, or one of two reasons for not showing it."""

    deal: ReviewView
    lock: str
    unfinished: str


def find_deal(game: Game, number: int) -> Deal:
    """A misdeal shares its number with the deal that took its place, which is the one wanted."""
    deal = next((deal for deal in reversed(game.deals) if deal.number == number), None)
    if deal is None:
        raise Refused(f"That game has no deal {number}.", 404)
    return deal


def review_view(game: Game, deal: Deal) -> ReviewView:
    setup, throws = game.setup, dict(deal.throws)
    return {
        "number": deal.number,
        "dealer": deal.dealer,
        "starter": code_of(deal.starter),
        "crib": codes(deal.hand(None)),
        "hand_size": game.variant.hand_size,
        "crib_size": game.variant.crib_size,
        "throw_size": game.variant.thrown,
        "players": [
            {
                "name": name,
                "own_crib": setup.side(seat) == setup.side(deal.dealer),
                "hand": codes(sorted(deal.hand(seat))),
                "throw": codes(throws.get(seat, ())),
                "review": review.to_json() if (review := review_throw(setup, deal, seat)) else None,
            }
            for seat, name in enumerate(setup.players)
        ],
        "plays": [review.to_json() for review in review_play(setup, deal)],
    }


def enter_throw(game: Game, number: int, seat: int, cards: Sequence[Card]) -> list[ev.Action]:
    """Record a seat's throw in place of any that clash with it. Of two players, the rest of the crib is the other's."""
    deal = find_deal(game, number)
    if game.is_live(deal):
        raise Refused(UNFINISHED, 409)
    if seat >= game.setup.seats:
        raise RuleError(f"There is no such seat at a table of {game.setup.seats}.")
    crib = deal.hand(None)
    require_distinct([*cards, *deal.starter[:1], *{c for each in range(game.setup.seats) for c in deal.hand(each)}])
    throws = {seat: tuple(cards)}
    if len(crib) == game.variant.crib_size:
        if not set(cards) <= set(crib):
            raise CardError("Thrown cards go to the crib, and this deal's crib does not hold them.")
        if game.setup.seats == 2:
            throws[1 - seat] = tuple(card for card in crib if card not in cards)
    withdrawn = [
        ev.Correct(event.id, None)
        for event in events_of(game, deal)
        if isinstance(event.action, ev.Throw) and (event.action.seat in throws or set(event.action.cards) & set(cards))
    ]
    return [*withdrawn, *(into_deal(game, deal, ev.Throw(each, thrown)) for each, thrown in throws.items())]
