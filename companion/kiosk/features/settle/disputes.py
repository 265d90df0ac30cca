"""The verdict on each kind of dispute, and what it could do to the game on the table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.coach.verdicts import (
    MUGGINS_FIRST,
    Answer,
    Order,
    Verdict,
    judge_card,
    judge_finish,
    judge_show,
    peg_for_a_card,
    peg_the_difference,
    retell_finish,
    slots_of_card,
)
from companion.cribbage import Card, CardError, codes
from companion.cribbage.game import Deal, Game, Slot
from companion.cribbage.game.events import likeliest
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService, card_or_rank
from companion.kiosk.features.settle.bodies import LoggedSlot, OutDispute, PlayDispute, ShowDispute, require_seats
from companion.kiosk.features.settle.from_game import could_be, hand_of, latest_shows, play_is_secret, show_is_secret
from companion.store import StoredGame

GONE = "That is no longer in the game. It may have been undone."
MISSED = Answer("Can the rest be pegged?", "Not with muggins: only an opponent may take what was missed.", "muggins")


@dataclass(frozen=True, slots=True)
class Settled:
    """`cards` and `starter` are those that the verdict is about."""

    verdict: Verdict
    cards: Sequence[str] = ()
    starter: str | None = None
    orders: Sequence[Order] = ()


def settle_show(dispute: ShowDispute, games: GameService, live: StoredGame | None) -> Settled:
    if dispute.of:
        return _logged_show(dispute, dispute.of, games.load(dispute.of.game), live)
    hand, starter = [card_or_rank(code) for code in dispute.hand], card_or_rank(dispute.starter)
    crib, variant = dispute.crib, dispute.variant
    if live and show_is_secret(live.game, hand):
        raise Refused(MUGGINS_FIRST, 409)
    suits = dispute.suits(hand, starter, variant, crib=crib)
    verdict = judge_show(hand, starter, crib=crib, claims=dispute.claimed, variant=variant, suits=suits)
    orders = _for_a_total(live.game, hand, starter, crib, verdict.points or 0) if live else []
    return Settled(verdict, codes(hand), str(starter), orders)


def settle_play(dispute: PlayDispute, games: GameService, live: StoredGame | None) -> Settled:
    game = games.load(dispute.of.game).game if dispute.of else dispute.retold()
    if not (dispute.of or dispute.laid):
        raise CardError("Give at least one card of the play.")
    event = dispute.of.event if dispute.of else game.deal.plays[-1].event
    found = ((deal, place) for deal in game.deals for place, laid in enumerate(deal.plays) if laid.event == event)
    deal, place = next(found, (None, 0))
    if deal is None:
        raise Refused(GONE, 409)
    verdict, slots = judge_card(game, deal, place, dispute.claimed), slots_of_card(deal, place)
    if slots[0].hidden or (live and not dispute.of and _is_secret(live.game, deal, place)):
        raise Refused(MUGGINS_FIRST, 409)
    orders: list[Order] = []
    if live and dispute.of:
        orders = peg_the_difference(game, deal, slots, verdict.points or 0) if live.id == dispute.of.game else []
    elif live:
        steps = [step for each, step in enumerate(verdict.steps) if not _is_secret(live.game, deal, each)]
        verdict = replace(verdict, steps=tuple(steps))
        if game.setup.players == live.game.setup.players:
            orders = peg_for_a_card(live.game, slots[0].seat, verdict.points or 0)
    return Settled(verdict, codes(likeliest([laid.card for laid in deal.plays[: place + 1]])), None, orders)


def settle_out(dispute: OutDispute, games: GameService) -> Settled:
    if dispute.of:
        game = games.load(dispute.of.game).game
        if not game.deals or game.deal.id != dispute.of.deal:
            raise Refused("The game has gone on to another deal.", 409)
    else:
        game = retell_finish(dispute.setup([dispute.dealer]), dispute.scores, dispute.dealer, heels=dispute.heels)
    pegged = [(each.seat, each.points) for each in dispute.pegged]
    totals = {each.seat: each.points for each in dispute.totals}
    require_seats(game.setup, [*dict(pegged), *totals])
    return Settled(judge_finish(game, pegged, totals))


def find_show(game: Game, slot_id: str | None) -> tuple[Deal, Slot]:
    for deal in game.deals:
        if (slot := deal.slot(slot_id)) and slot.is_show:
            if slot.hidden:
                raise Refused(MUGGINS_FIRST, 409)
            return deal, slot
    raise Refused(GONE, 409)


def _is_secret(live: Game, retold: Deal, place: int) -> bool:
    return play_is_secret(live, likeliest(slots_of_card(retold, place)[0].cards))


def _logged_show(dispute: ShowDispute, of: LoggedSlot, stored: StoredGame, live: StoredGame | None) -> Settled:
    game = stored.game
    deal, slot = find_show(game, of.slot)
    crib, name = slot.kind == "crib", game.setup.players[slot.seat]
    hand, starter = hand_of(deal, slot), deal.turned or card_or_rank(dispute.starter)
    if len(hand) < game.variant.show_size(crib=crib):
        hand = tuple(map(card_or_rank, dispute.hand))
    if not could_be(deal, slot, hand, card_or_rank(dispute.starter)):
        raise CardError(f"The game has other cards for {name}'s {slot.kind}. Correct them on the score sheet first.")
    suits = slot.suits if slot.score else dispute.suits(hand, starter, game.variant, crib=crib)
    claims = dispute.claimed or ([] if slot.said is None else [(name, slot.said)])
    verdict = judge_show(hand, starter, crib=crib, claims=claims, variant=game.variant, suits=suits)
    if game.setup.rules.muggins and slot.said is not None and slot.pegged < (verdict.points or 0):
        verdict = replace(verdict, answers=(MISSED,))
    orders = peg_the_difference(game, deal, [slot], verdict.points or 0, f"It was pegged as {slot.pegged}")
    return Settled(verdict, codes(hand), str(starter), orders if live and live.id == stored.id else [])


def _for_a_total(game: Game, hand: Sequence[Card], starter: Card, crib: bool, points: int) -> list[Order]:
    """For cards that may be any of the latest hands that were pegged as a total."""
    orders = []
    for deal, slot in latest_shows(game):
        is_like = (slot.kind == "crib") == crib and len(hand) == game.variant.show_size(crib=crib)
        if slot.score is None and is_like and could_be(deal, slot, hand, starter):
            when = f"If this is {game.setup.players[slot.seat]}'s {slot.kind}, which was pegged as {slot.pegged}"
            orders += peg_the_difference(game, deal, [slot], points, when)
    return orders
