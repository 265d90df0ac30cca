"""The three public routes, with which a button box or a script keeps score."""

import hashlib
from typing import Annotated, Any

from flask import Blueprint
from pydantic import Field

from companion.cribbage.game import MAX_POINTS, Game, Setup, outcome
from companion.cribbage.game import events as ev
from companion.kiosk.errors import Refused
from companion.kiosk.features.game.service import GameService
from companion.kiosk.http import Body, parse_body
from companion.kiosk.kiosk import service
from companion.store import RequestStamp, StoredGame

NO_GAME = "No game is on the table. Start one first."
RequestId = Annotated[str, Field(min_length=1, max_length=200)]

api = Blueprint("api", __name__, url_prefix="/api")


class NewGame(Body):
    players: list[str] = Field(max_length=20)


class Points(Body):
    player: str
    points: int = Field(ge=1, le=MAX_POINTS)
    id: RequestId | int | None = None


@api.post("/game")
def start() -> dict[str, Any]:
    return _state(service(GameService).start(Setup(tuple(parse_body(NewGame).players))))


@api.post("/peg")
def peg() -> dict[str, Any]:
    body = parse_body(Points)

    def decide(game: Game) -> list[ev.Action]:
        pegged = ev.Peg(game.setup.seat_of(body.player), body.points)
        return [pegged] if game.deals else [ev.NewDeal(game.setup.seats - 1, assumed=True), pegged]

    request = None if body.id is None else request_of(str(body.id), f"{body.player.casefold()} {body.points}")
    kept = service(GameService).transact(decide, "tap", request=request)
    if kept is None:
        raise Refused(NO_GAME, 409)
    return _state(kept)


@api.get("/state")
def state() -> dict[str, Any]:
    return _state(service(GameService).current)


def request_of(request_id: str, content: str) -> RequestStamp:
    return RequestStamp(request_id, hashlib.sha256(content.encode()).hexdigest()[:12])


def _state(kept: StoredGame | None) -> dict[str, Any]:
    return outcome(kept.game) if kept else {"scores": {}, "winner": None}
