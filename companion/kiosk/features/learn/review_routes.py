"""The review of a game, and each player's form over many."""

from __future__ import annotations

from typing import Self, TypedDict

from flask import Blueprint, Response, jsonify, redirect, render_template, url_for
from pydantic import Field, model_validator
from werkzeug import Response as Redirect

from companion.coach import unknown_throws
from companion.coach.opponent import computer_seat
from companion.coach.review import (
    FORM_VERSION,
    TREND_GAMES,
    FormJson,
    ReviewJson,
    TrendJson,
    form_of,
    review_game,
    trend,
)
from companion.cribbage.game import Game
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService
from companion.kiosk.features.learn.lock import advice_lock
from companion.kiosk.features.learn.told_throws import enter_throw
from companion.kiosk.features.settle import Code, Seat, cards_from
from companion.kiosk.http import Body, long_poll, parse_body, unless_gone
from companion.kiosk.hub import Hub
from companion.store import Store

MOST_CHOICES = 10_000  # of one player in one game


class ReviewView(ReviewJson):
    """`sides` gives the side of each of the `players`. The sizes are those of a hand, a throw and the crib."""

    players: list[str]
    sides: list[int]
    scores: list[int]
    winner: int | None
    hand_size: int
    throw_size: int
    crib_size: int
    judges_throws: bool
    computer: int | None


class LockedView(TypedDict):
    lock: str


class FormsView(TypedDict):
    forms: list[FormJson]


class Thrown(Body):
    seat: Seat
    cards: list[Code] = Field(min_length=1, max_length=2)
    kept: list[Code] = Field(default=[], max_length=4)


class Form(Body):
    choices: int = Field(ge=0, le=MOST_CHOICES)
    sound: int = Field(ge=0)

    @model_validator(mode="after")
    def _is_a_share(self) -> Self:
        if self.sound > self.choices:
            raise ValueError("more choices cannot be sound than were made")
        return self


class Forms(Body):
    forms: list[Form] = Field(max_length=TREND_GAMES)


def review_routes(games: GameService, store: Store, hub: Hub) -> Blueprint:
    routes = Blueprint("review", __name__)

    @routes.get("/learn/review/<game_id>")
    def review_page(game_id: str) -> str:
        games.load(game_id)
        on_table = games.current is not None and games.current.id == game_id
        return render_template("learn/review.html", game_id=game_id, on_table=on_table)

    @routes.get("/learn/deal/<game_id>/<int:number>")
    def deal_of_review(game_id: str, number: int) -> Redirect:
        return redirect(url_for(".review_page", game_id=game_id, _anchor=f"deal-{number}"))

    @routes.get("/_/learn/review/<game_id>")
    def review(game_id: str) -> Response:
        def view() -> ReviewView | LockedView:
            game = games.load(game_id).game
            return {"lock": lock} if (lock := advice_lock(games.game_on_table)) else review_view(game)

        return long_poll(hub, ("game",), lambda: unless_gone(view))

    @routes.post("/_/learn/review/<game_id>/<int:number>/throw")
    def throw(game_id: str, number: int) -> Response:
        body = parse_body(Thrown)
        thrown, kept = cards_from(body.cards), cards_from(body.kept)
        games.transact(lambda game: enter_throw(game, number, body.seat, thrown, kept), origin="tap", game_id=game_id)
        return jsonify({})

    @routes.get("/_/learn/form/<game_id>")
    def form(game_id: str) -> FormsView:
        forms = store.derived(game_id, f"form-{FORM_VERSION}", form_of)
        if forms is None:
            raise Refused("There is no such game.", 404)
        return {"forms": forms}

    @routes.post("/_/learn/trend")
    def trend_of_forms() -> TrendJson:
        return trend([FormJson(choices=form.choices, sound=form.sound) for form in parse_body(Forms).forms])

    return routes


def review_view(game: Game) -> ReviewView:
    setup, variant = game.setup, game.variant
    return {
        **review_game(game),
        "players": list(setup.players),
        "sides": [setup.side(seat) for seat in range(setup.seats)],
        "scores": list(game.scores),
        "winner": None if game.winner is None else setup.side(game.winner),
        "hand_size": variant.hand_size,
        "throw_size": variant.thrown,
        "crib_size": variant.crib_size,
        "judges_throws": not unknown_throws(variant),
        "computer": computer_seat(setup),
    }
