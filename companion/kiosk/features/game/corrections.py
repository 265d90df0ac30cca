"""Correcting a card of any game: what each remedy would do, and doing it."""

from collections.abc import Iterator
from typing import TypedDict

from flask import Blueprint, Response, jsonify
from pydantic import Field

from companion.cribbage import Card, RuleError, parse_card
from companion.cribbage.game import (
    Deal,
    Game,
    Remedy,
    cards_in_sight,
    change_card,
    change_starter_rank,
    events_of,
    extend_checked,
    fold,
    misfits,
    remedy,
    verdict,
)
from companion.cribbage.game import events as ev
from companion.kiosk.errors import Refused
from companion.kiosk.features.game.api import RequestId, request_of
from companion.kiosk.features.game.service import GameService
from companion.kiosk.features.game.taps import SuitsAnswer, card_or_rank
from companion.kiosk.http import parse_body


class RemedyView(TypedDict):
    scores: tuple[int, ...]
    warning: str


class PreviewView(TypedDict):
    """`notes` hold whichever remedy is chosen."""

    seen: int
    before: tuple[int, ...]
    notes: list[str]
    remedies: dict[Remedy, RemedyView]


class CardCorrection(SuitsAnswer):
    """In a deal, `new` was really there in place of `old`.

    A card with no suit, or with no name at all, is found by the `event` that logged it and its `place` there.
    A rank with no `event` is the starter's.
    """

    deal: int
    new: str
    old: str | None = None
    event: int | None = None
    place: int = Field(default=0, ge=0)

    def its_deal(self, game: Game) -> Deal:
        deal = next((deal for deal in game.deals if deal.id == self.deal), None)
        if deal is None:
            raise Refused("That deal is no longer in the game.", 409)
        return deal

    def actions(self, game: Game, how: Remedy) -> list[ev.Action]:
        deal = self.its_deal(game)
        return remedy(game, deal, self._corrections(game, deal), how)

    def _corrections(self, game: Game, deal: Deal) -> list[ev.Correct]:
        old, new = self.old and card_or_rank(self.old), card_or_rank(self.new)
        if old and old.suit:
            return change_card(game, deal, old, parse_card(self.new))
        if old and self.event is None and not deal.starter and old == deal.starter_rank:
            return change_starter_rank(game, deal, new.rank)
        match next((event.action for event in events_of(game, deal) if event.id == self.event), None):
            case ev.Lay(seat, ()) if self.event:
                return [ev.Correct(self.event, ev.Lay(seat, (parse_card(self.new),)))]
            case ev.ShowRanks(owner, ranks) if self.event and deal.turned and self.place < len(ranks):
                hand = [Card.of_rank(new.rank if place == self.place else rank) for place, rank in enumerate(ranks)]
                return [ev.Correct(self.event, self.by_ranks(owner, hand, deal.turned))]
        raise RuleError("Name the card that was wrong.")


class ChosenCorrection(CardCorrection):
    """`seen` is the length of the log that the choice was made on. The scores must not have moved since."""

    remedy: Remedy
    seen: int = Field(ge=0)
    id: RequestId | None = None

    def decide(self, game: Game) -> list[ev.Action]:
        if fold(game.setup, game.events[: self.seen]).scores != game.scores:
            raise Refused("The game has moved on since those scores were shown. Choose the card again.", 409)
        return self.actions(game, self.remedy)


def correction_routes(games: GameService) -> Blueprint:
    routes = Blueprint("corrections", __name__, url_prefix="/_/history")

    @routes.post("/<game_id>/preview")
    def preview_correction(game_id: str) -> PreviewView:
        correction = parse_body(CardCorrection)
        return preview(games.load(game_id).game, correction)

    @routes.post("/<game_id>/correct")
    def correct(game_id: str) -> Response:
        chosen = parse_body(ChosenCorrection)
        resend = request_of(chosen.id, chosen.model_dump_json()) if chosen.id else None
        games.transact(chosen.decide, "tap", game_id, resend)
        return jsonify({})

    return routes


def preview(game: Game, correction: CardCorrection) -> PreviewView:
    """The scores as they are, and as each remedy that is on offer would leave them."""
    remedies: list[Remedy] = ["recount", "stand"] if game.winner is not None else ["recount", "adjust", "stand"]
    actions = {how: correction.actions(game, how) for how in remedies}
    after = {how: extend_checked(game, actions[how]) for how in remedies}
    return {
        "seen": len(game.events),
        "before": game.scores,
        "notes": list(_notes(correction, correction.its_deal(game), correction.its_deal(after["stand"]))),
        "remedies": {
            how: {"scores": then.scores, "warning": " ".join(_warnings(game, then, actions[how]))}
            for how, then in after.items()
        },
    }


def _notes(correction: CardCorrection, was: Deal, now: Deal) -> Iterator[str]:
    new = card_or_rank(correction.new)
    if correction.old and new in cards_in_sight(was):
        yield f"{new.label} is in this deal too, so the two cards change places."
    if was.turned != now.turned and any(slot.ranks for slot in now.slots):
        yield "Flushes and nobs stay as they were told. Tap a card of a hand to tell them again."
    yield from misfits(was, now)


def _warnings(game: Game, then: Game, actions: list[ev.Action]) -> Iterator[str]:
    if ev.Recount() in actions:
        yield "Points that were let stand or adjusted before are recounted too."
    was, now = (None if each.winner is None else each.setup.side(each.winner) for each in (game, then))
    if was is None and now is not None:
        yield f"This ends the game. {verdict(then)}"
    elif was is not None and was != now:
        yield f"This takes the win from {game.setup.side_name(was)}. {verdict(then) or 'The game is then unfinished.'}"
