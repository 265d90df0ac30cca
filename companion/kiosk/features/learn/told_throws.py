"""Throws, and hands that were never shown, which players tell the review once their deal is over."""

from __future__ import annotations

from collections.abc import Sequence

from companion.coach.review import KEPT, kept_by
from companion.cribbage import Card, CardError, RuleError, labels, number, require_distinct
from companion.cribbage.game import Deal, Game, events_of, into_deal
from companion.cribbage.game import events as ev
from companion.kiosk.errors import Refused


def enter_throw(
    game: Game, deal_number: int, seat: int, thrown: Sequence[Card], kept: Sequence[Card]
) -> list[ev.Action]:
    """Record a seat's throw in place of any that clash with it. Of two players, the rest of the crib is the other's.

    `kept` is needed only for a hand that was not wholly played or shown. It changes no score.
    """
    deal = _finished_deal(game, deal_number)
    if seat >= game.setup.seats:
        raise RuleError(f"There is no such seat at a table of {game.setup.seats}.")
    crib, seen = deal.hand(None), deal.hand(seat)
    others = {card for other in range(game.setup.seats) if other != seat for card in kept_by(game, deal, other)}
    require_distinct([*thrown, *(kept or kept_by(game, deal, seat)), *deal.starter[:1], *others])
    told: list[ev.TableAction] = [ev.Throw(seat, tuple(thrown))]
    if kept and set(kept) != set(seen):
        _check_kept(game, kept, seen, crib)
        told.append(ev.Told(KEPT, tuple(kept), seat))
    throwers = {seat}
    if len(crib) == game.variant.crib_size:
        if not set(thrown) <= set(crib):
            raise CardError("Thrown cards go to the crib, and this deal's crib does not hold them.")
        if game.setup.seats == 2:
            throwers.add(1 - seat)
            told.append(ev.Throw(1 - seat, tuple(card for card in crib if card not in thrown)))
    withdrawn = [
        ev.Correct(event.id, None)
        for event in events_of(game, deal)
        if isinstance(event.action, ev.Throw)
        and (event.action.seat in throwers or {*event.action.cards} & {*thrown, *kept})
    ]
    return [*withdrawn, *(into_deal(game, deal, action) for action in told)]


def _finished_deal(game: Game, deal_number: int) -> Deal:
    """A misdeal shares its number with the deal that took its place, which is the one wanted."""
    deal = next((deal for deal in reversed(game.deals) if deal.number == deal_number), None)
    if deal is None:
        raise Refused(f"That game has no deal {deal_number}.", 404)
    if game.is_live(deal):
        raise Refused("This deal is not finished, and its throws are secret until it is.", 409)
    return deal


def _check_kept(game: Game, kept: Sequence[Card], seen: Sequence[Card], crib: Sequence[Card]) -> None:
    if len(kept) != game.variant.hand_size:
        raise CardError(f"A hand is {number(game.variant.hand_size)} cards, not {len(kept)}.")
    if missing := sorted(set(seen) - set(kept)):
        raise CardError(f"That hand must hold {labels(missing)}, which the player laid or showed.")
    require_distinct([*kept, *crib])
