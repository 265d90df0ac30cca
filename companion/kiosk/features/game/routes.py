"""The game's pages, and the private routes behind them."""

from functools import partial
from typing import Literal

from flask import Blueprint, Response, render_template
from pydantic import Field

from companion.cribbage.game import MAX_NAME, Game, Rules, Setup, next_game
from companion.cribbage.game.events import Action
from companion.kiosk.errors import Refused
from companion.kiosk.features.game.api import NO_GAME, request_of
from companion.kiosk.features.game.caller import Caller
from companion.kiosk.features.game.service import GameService
from companion.kiosk.features.game.taps import TAPS, Tap
from companion.kiosk.features.game.view import GamePageView, game_view
from companion.kiosk.http import Body, long_poll, parse_body, with_revision
from companion.kiosk.hub import Hub

TOPIC = "game"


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


class FinishedGame(Body):
    game: str


def game_routes(games: GameService, caller: Caller, hub: Hub) -> Blueprint:
    routes = Blueprint("game", __name__)

    def view() -> GamePageView:
        return game_view(games.current, games.last_setup, caller.calls)

    def changed() -> Response:
        return with_revision(hub, (TOPIC,), view)

    def take_tap(kind: type[Tap]) -> Response:
        tap = parse_body(kind)

        def decide(game: Game) -> list[Action]:
            if games.current and tap.game not in (None, games.current.id):
                raise Refused("Another game is on the table now.", 409)
            return tap.actions(game)

        # The digest is stored with the game, so a tap that is renamed no longer knows its own resend.
        request = request_of(tap.id, kind.__name__ + tap.model_dump_json()) if tap.id else None
        if games.transact(decide, "tap", request=request) is None:
            raise Refused(NO_GAME, 409)
        return changed()

    @routes.get("/game")
    def game_page() -> str:
        return render_template("game.html", max_name=MAX_NAME)

    @routes.get("/board")
    def board_page() -> str:
        return render_template("board.html")

    @routes.get("/buttons")
    def buttons_page() -> str:
        return render_template("buttons.html")

    @routes.get("/_/game")
    def poll() -> Response:
        return long_poll(hub, (TOPIC,), view)

    @routes.post("/_/game/start")
    def start() -> Response:
        body = parse_body(Start)
        setup = Setup(tuple(body.players), Rules(**body.rules.model_dump()))
        games.start(setup, body.dealer if isinstance(body.dealer, int) else None, cut=body.dealer == "cut")
        return changed()

    @routes.post("/_/game/next-game")
    def start_next() -> Response:
        games.start_after(parse_body(FinishedGame).game, next_game)
        return changed()

    @routes.post("/_/game/aside")
    def put_aside() -> Response:
        games.put_aside()
        return changed()

    for name, kind in TAPS.items():
        routes.add_url_rule(f"/_/game/{name}", name, partial(take_tap, kind), methods=["POST"])

    return routes
