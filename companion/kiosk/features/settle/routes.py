"""The Settle it page and its verdicts."""

from __future__ import annotations

from typing import TypedDict

from flask import Blueprint, Response, render_template, request

from companion.coach.verdicts import VerdictJson
from companion.counting import typed_hand
from companion.cribbage import STANDARD, Card, CardError, Variant, codes, parse_play
from companion.cribbage.game import MAX_NAME
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game import GameService
from companion.kiosk.features.settle.bodies import MOST_LAID, AtATable, OutDispute, PlayDispute, ShowDispute, Typed
from companion.kiosk.features.settle.disputes import Settled, find_show, settle_out, settle_play, settle_show
from companion.kiosk.features.settle.from_game import LaidView, ShowView, laid_views, settle_view, show_view
from companion.kiosk.features.settle.orders import Chosen, DoneView, OfferView, carry_out, offer_view
from companion.kiosk.features.settle.table import TableView, table_view
from companion.kiosk.http import long_poll, parse_body
from companion.kiosk.hub import Hub
from companion.kiosk.variants import VariantView, variant_view
from companion.store import StoredGame

FIVE_CARD = Variant(five_card=True)


class SettledView(VerdictJson):
    cards: list[str]
    starter: str | None
    offer: OfferView | None


class RetoldView(TypedDict):
    laid: list[LaidView]
    over: bool


class TypedHandView(TypedDict):
    hand: list[str]
    starter: str
    crib: bool


class TypedCardView(TypedDict):
    card: str
    ends_count: bool


class ChosenForShow(Chosen):
    about: ShowDispute


class ChosenForPlay(Chosen):
    about: PlayDispute


def settle_routes(camera: CameraService, games: GameService, hub: Hub) -> Blueprint:
    routes = Blueprint("settle", __name__)

    @routes.get("/settle")
    def page() -> str:
        return render_template("settle/settle.html", max_name=MAX_NAME)

    @routes.get("/_/settle/game")
    def from_game() -> Response:
        return long_poll(hub, ("game",), lambda: settle_view(games.current))

    @routes.get("/_/settle/line")
    def logged_show() -> ShowView:
        """The hand or crib that a line of a game's score sheet pegged."""
        stored, line_id = games.load(request.args.get("game", "")), request.args.get("line")
        slot_id = next((line.slot for line in stored.game.lines if line.id == line_id), None)
        return show_view(stored, *find_show(stored.game, slot_id))

    @routes.get("/_/settle/table")
    def table() -> TableView:
        """With `short`, a hand is five-card's."""
        sight = camera.latest
        full = 1 + (FIVE_CARD if "short" in request.args else STANDARD).hand_size
        return table_view(camera.view(), sight.table if sight else None, games.game_on_table, full)

    @routes.post("/_/settle/variant")
    def variant() -> VariantView:
        return variant_view(parse_body(AtATable).variant)

    @routes.post("/_/settle/laid")
    def laid() -> RetoldView:
        """Who laid each card and the count that it made, for a play that is being tapped in."""
        deal = parse_body(PlayDispute).retold().deal
        return {"laid": list(laid_views(deal)), "over": deal.play_over}

    @routes.post("/_/settle/typed-hand")
    def read_hand() -> TypedHandView:
        typed = parse_body(Typed)
        hand, starter, crib = typed_hand(typed.text, typed.variant, typed.crib)
        return {"hand": codes(hand), "starter": str(starter), "crib": bool(crib)}

    @routes.post("/_/settle/typed-play")
    def read_play() -> list[TypedCardView]:
        moves = parse_play(parse_body(Typed).text)
        if sum(isinstance(move, Card) for move in moves) > MOST_LAID:
            raise CardError(f"No play has more than {MOST_LAID} cards.")
        pairs = zip(moves, [*moves[1:], None], strict=False)
        return [{"card": str(move), "ends_count": after == "go"} for move, after in pairs if isinstance(move, Card)]

    @routes.post("/_/settle/show")
    def show() -> SettledView:
        live = games.current
        return _view(settle_show(parse_body(ShowDispute), games, live), live)

    @routes.post("/_/settle/play")
    def play() -> SettledView:
        live = games.current
        return _view(settle_play(parse_body(PlayDispute), games, live), live)

    @routes.post("/_/settle/out")
    def out() -> SettledView:
        return _view(settle_out(parse_body(OutDispute), games), None)

    @routes.post("/_/rulings/show")
    def peg_for_show() -> DoneView:
        chosen = parse_body(ChosenForShow)
        return carry_out(games, chosen, lambda live: settle_show(chosen.about, games, live).orders)

    @routes.post("/_/rulings/play")
    def peg_for_play() -> DoneView:
        chosen = parse_body(ChosenForPlay)
        return carry_out(games, chosen, lambda live: settle_play(chosen.about, games, live).orders)

    return routes


def _view(settled: Settled, live: StoredGame | None) -> SettledView:
    offer = offer_view(live, settled.orders)
    return {**settled.verdict.to_json(), "cards": list(settled.cards), "starter": settled.starter, "offer": offer}
