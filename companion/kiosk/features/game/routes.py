"""The game's pages, and the private routes behind them."""

from functools import partial
from typing import Any, Literal

from flask import Blueprint, Response, render_template
from pydantic import Field

from companion.cribbage.game import MAX_NAME, Game, Rules, Setup, next_game
from companion.cribbage.game.events import Action
from companion.kiosk.errors import Refused
from companion.kiosk.features.game.api import NO_GAME, request_of
from companion.kiosk.features.game.caller import Caller
from companion.kiosk.features.game.service import GameService
from companion.kiosk.features.game.taps import TAPS, Tap
from companion.kiosk.features.game.view import game_view
from companion.kiosk.http import Body, long_poll, parse_body
from companion.kiosk.kiosk import current_kiosk, service

TOPIC = "game"

pages = Blueprint("game", __name__)


class HouseRules(Body):
    target: int = 121
    muggins: bool = False
    match_to: int | None = None
    match_points: tuple[int, int, int] = (1, 2, 3)
    alternate_deal: bool = False


class Start(Body):
    players: list[str] = Field(max_length=20)
    rules: HouseRules = HouseRules()
    dealer: int | Literal["draw", "cut"] = "draw"


class Following(Body):
    game: str


@pages.get("/game")
def game_page() -> str:
    return render_template("game.html", max_name=MAX_NAME, follows="follow" in current_kiosk().app.blueprints)


@pages.get("/board")
def board_page() -> str:
    return render_template("board.html")


@pages.get("/buttons")
def buttons_page() -> str:
    return render_template("buttons.html")


@pages.get("/_/game")
def poll() -> Response:
    return long_poll(TOPIC, _view)


@pages.post("/_/game/start")
def start() -> dict[str, Any]:
    body = parse_body(Start)
    setup = Setup(tuple(body.players), Rules(**body.rules.model_dump()))
    service(GameService).start(setup, body.dealer if isinstance(body.dealer, int) else None, cut=body.dealer == "cut")
    return _reply()


@pages.post("/_/game/next-game")
def start_next() -> dict[str, Any]:
    service(GameService).start_after(parse_body(Following).game, next_game)
    return _reply()


@pages.post("/_/game/aside")
def put_aside() -> dict[str, Any]:
    service(GameService).put_aside()
    return _reply()


def _tap(kind: type[Tap]) -> dict[str, Any]:
    tap, games = parse_body(kind), service(GameService)

    def decide(game: Game) -> list[Action]:
        if games.current and tap.game not in (None, games.current.id):
            raise Refused("Another game is on the table now.", 409)
        return tap.actions(game)

    request = request_of(tap.id, kind.__name__ + tap.model_dump_json()) if tap.id else None
    if games.transact(decide, "tap", request=request) is None:
        raise Refused(NO_GAME, 409)
    return _reply()


for _name, _kind in TAPS.items():
    pages.add_url_rule(f"/_/game/{_name}", _name, partial(_tap, _kind), methods=["POST"])


def _view() -> dict[str, Any]:
    games = service(GameService)
    return {**game_view(games.current, games.last_setup), "calls": service(Caller).calls}


def _reply() -> dict[str, Any]:
    # The revision is read first: a view that is newer than its revision is only fetched once more.
    return {"revision": current_kiosk().hub.revision([TOPIC]), **_view()}
