"""The Settle it page and its verdicts."""

from __future__ import annotations

from dataclasses import replace

from flask import Blueprint, Response, render_template

from companion.coach.verdicts import DisputedCard, LastDeal, VerdictJson, judge_out, judge_play, judge_show
from companion.cribbage import parse_card
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game import GameService
from companion.kiosk.features.settle.bodies import OutDispute, PlayDispute, ShowDispute, cards_from
from companion.kiosk.features.settle.from_game import secret_plays, settle_view, show_is_secret
from companion.kiosk.features.settle.table import TableView, table_view
from companion.kiosk.http import long_poll, parse_body
from companion.kiosk.hub import Hub

MUGGINS_FIRST = "This game is played with muggins, so that count stays hidden until it has been claimed and called."


def settle_routes(camera: CameraService, games: GameService, hub: Hub) -> Blueprint:
    routes = Blueprint("settle", __name__)

    @routes.get("/settle")
    def page() -> str:
        return render_template("settle/settle.html")

    @routes.get("/_/settle/game")
    def from_game() -> Response:
        return long_poll(hub, ("game",), lambda: settle_view(games.game_on_table))

    @routes.get("/_/settle/table")
    def table() -> TableView:
        sight = camera.latest
        return table_view(camera.view(), sight.table if sight else None, games.game_on_table)

    @routes.post("/_/settle/show")
    def show() -> VerdictJson:
        dispute = parse_body(ShowDispute)
        hand = cards_from(dispute.hand)
        verdict = judge_show(hand, parse_card(dispute.starter), crib=dispute.crib, claims=dispute.claimed)
        if (game := games.game_on_table) and show_is_secret(game, hand):
            raise Refused(MUGGINS_FIRST, 409)
        return verdict.to_json()

    @routes.post("/_/settle/play")
    def play() -> VerdictJson:
        dispute = parse_body(PlayDispute)
        names = dispute.players([*dispute.spent, *(each.seat for each in dispute.laid)])
        laid = [DisputedCard(each.seat, parse_card(each.card), each.ends_count) for each in dispute.laid]
        verdict = judge_play(names, laid, spent=dispute.spent, claims=dispute.claimed)
        secret = secret_plays(game) if (game := games.game_on_table) else set()
        if laid[-1].card in secret:
            raise Refused(MUGGINS_FIRST, 409)
        steps = tuple(step for step, each in zip(verdict.steps, laid, strict=True) if each.card not in secret)
        return replace(verdict, steps=steps).to_json()

    @routes.post("/_/settle/out")
    def out() -> VerdictJson:
        told = parse_body(OutDispute)
        pegged = [(each.seat, each.points) for each in told.pegged]
        names = told.players([told.dealer, *(seat for seat, _ in pegged)])
        deal = LastDeal(names, told.scores, told.dealer, told.hands, told.crib, told.heels, pegged, told.target)
        return judge_out(deal).to_json()

    return routes
