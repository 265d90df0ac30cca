"""The three public routes, with which a button box or a script keeps score."""

import hashlib
from typing import Annotated

from flask import Blueprint
from pydantic import Field

from companion.cribbage.game import MAX_POINTS, Game, OutcomeJson, Setup, outcome
from companion.cribbage.game import events as ev
from companion.kiosk.errors import Refused
from companion.kiosk.features.game.service import GameService
from companion.kiosk.http import Body, parse_body
from companion.store import RequestStamp, StoredGame

NO_GAME = "No game is on the table. Start one first."
RequestId = Annotated[str, Field(min_length=1, max_length=200)]


class NewGame(Body):
    players: list[str] = Field(max_length=20)


class PeggedPoints(Body):
    player: str
    points: int = Field(ge=1, le=MAX_POINTS)
    id: RequestId | int | None = None


def request_of(request_id: str, content: str) -> RequestStamp:
    return RequestStamp(request_id, hashlib.sha256(content.encode()).hexdigest()[:12])


def _state(stored: StoredGame | None) -> OutcomeJson:
    return outcome(stored.game) if stored else {"scores": {}, "winner": None}


def api_routes(games: GameService) -> Blueprint:
    routes = Blueprint("api", __name__, url_prefix="/api")

    @routes.post("/game")
    def start() -> OutcomeJson:
        return _state(games.start(Setup(tuple(parse_body(NewGame).players))))

    @routes.post("/peg")
    def peg() -> OutcomeJson:
        body = parse_body(PeggedPoints)

        def decide(game: Game) -> list[ev.Action]:
            pegged = ev.Peg(game.setup.seat_of(body.player), body.points)
            return [pegged] if game.deals else [ev.NewDeal(game.setup.seats - 1, assumed=True), pegged]

        request = None if body.id is None else request_of(str(body.id), f"{body.player.casefold()} {body.points}")
        stored = games.transact(decide, "tap", request=request)
        if stored is None:
            raise Refused(NO_GAME, 409)
        return _state(stored)

    @routes.get("/state")
    def state() -> OutcomeJson:
        return _state(games.current)

    return routes
