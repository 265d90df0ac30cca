"""The Settle it page and its verdicts."""

from __future__ import annotations

from dataclasses import replace

from flask import Blueprint, Response, jsonify, render_template

from companion.coach.verdicts import DisputedCard, LastDeal, judge_out, judge_play, judge_show
from companion.cribbage import parse_card
from companion.cribbage.game import Game
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.game import GameService
from companion.kiosk.features.settle.bodies import OutDispute, PlayDispute, ShowDispute, cards_from
from companion.kiosk.features.settle.from_game import offers, secret_plays, show_is_secret
from companion.kiosk.features.settle.table import NO_TABLE, laid_out
from companion.kiosk.http import long_poll, parse_body
from companion.kiosk.kiosk import service

MUGGINS_FIRST = "This game is played with muggins, so that count stays hidden until it has been claimed and called."

routes = Blueprint("settle", __name__)


def game_on_table() -> Game | None:
    kept = service(GameService).current
    return kept.game if kept else None


@routes.get("/settle")
def page() -> str:
    return render_template("settle/settle.html")


@routes.get("/_/settle/game")
def from_game() -> Response:
    return long_poll("game", lambda: {"game": offers(game) if (game := game_on_table()) else None})


@routes.get("/_/settle/table")
def table() -> Response:
    camera = service(CameraService)
    sight = camera.latest
    laid = laid_out(sight.table, game_on_table()) if sight else NO_TABLE
    return jsonify(camera=camera.view(), **laid)


@routes.post("/_/settle/show")
def show() -> Response:
    dispute = parse_body(ShowDispute)
    hand = cards_from(dispute.hand)
    verdict = judge_show(hand, parse_card(dispute.starter), crib=dispute.crib, claims=dispute.claimed)
    if (game := game_on_table()) and show_is_secret(game, hand):
        raise Refused(MUGGINS_FIRST, 409)
    return jsonify(verdict.to_json())


@routes.post("/_/settle/play")
def play() -> Response:
    dispute = parse_body(PlayDispute)
    names = dispute.players([*dispute.spent, *(each.seat for each in dispute.laid)])
    laid = [DisputedCard(each.seat, parse_card(each.card), each.ends_count) for each in dispute.laid]
    verdict = judge_play(names, laid, spent=dispute.spent, claims=dispute.claimed)
    secret = secret_plays(game) if (game := game_on_table()) else set()
    if laid[-1].card in secret:
        raise Refused(MUGGINS_FIRST, 409)
    steps = tuple(step for step, each in zip(verdict.steps, laid, strict=True) if each.card not in secret)
    return jsonify(replace(verdict, steps=steps).to_json())


@routes.post("/_/settle/out")
def out() -> Response:
    told = parse_body(OutDispute)
    pegged = [(each.seat, each.points) for each in told.pegged]
    names = told.players([told.dealer, *(seat for seat, _ in pegged)])
    deal = LastDeal(names, told.scores, told.dealer, told.hands, told.crib, told.heels, pegged, told.target)
    return jsonify(judge_out(deal).to_json())
