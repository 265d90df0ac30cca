"""The game's pages, and the private routes behind them."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypedDict

from flask import Blueprint, Response, render_template
from pydantic import Field

from companion.coach import in_percent
from companion.coach.odds import chances_now, unknown_odds
from companion.counting import advise, could_be, starter_by_lie
from companion.cribbage import codes
from companion.cribbage.game import MAX_NAME, Game, Rules, Setup
from companion.cribbage.game.events import Action
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService, read_uploaded_photo
from companion.kiosk.features.game.api import NO_GAME, request_of
from companion.kiosk.features.game.service import GameService
from companion.kiosk.features.game.taps import TAPS, RepeatedTap, Tap
from companion.kiosk.http import Body, long_poll, parse_body, with_revision
from companion.kiosk.hub import Hub
from vision.tracking import photo_quality

TOPIC = "game"


class HouseRules(Body):
    target: int = 121
    muggins: bool = False
    match_to: int | None = None
    match_points: tuple[int, int, int] = (1, 2, 3)
    alternate_deal: bool = False
    five_card: bool = False
    captain: int | None = None
    stinkhole: bool = False
    skunks: bool = True


class OfTheTable(Body):
    """A tap that changes which game is on the table. `game` is the one that the screen showed, or null for none."""

    game: str | None = None


class Start(OfTheTable):
    players: list[str] = Field(max_length=20)
    rules: HouseRules = HouseRules()
    dealer: int | Literal["draw", "cut"] = "draw"
    new_match: bool = False


class PhotoView(TypedDict):
    """The fields of a `photo` tap."""

    cards: list[list[str]]
    starter: int | None


class ChancesView(TypedDict):
    """Each side's chance of winning, in words. `unknown` says why this kind of game never has any."""

    chances: list[str] | None
    unknown: str | None


def game_routes(
    games: GameService, view: Callable[[], dict[str, object]], camera: CameraService, hub: Hub
) -> Blueprint:
    routes = Blueprint("game", __name__)

    def reply(*, repeated: bool = False) -> Response:
        return with_revision(hub, (TOPIC,), lambda: {**view(), "repeated": repeated})

    def change_table(tap: OfTheTable, change: Callable[[], object]) -> Response:
        current = games.current
        shown = tap.game if "game" in tap.model_fields_set or current is None else current.id
        return reply(repeated=not games.replace(shown, change))

    def take_tap(kind: type[Tap]) -> Response:
        tap = parse_body(kind)

        def decide(game: Game) -> list[Action]:
            if games.current and tap.game not in (None, games.current.id):
                raise Refused("Another game is on the table now, so that tap did nothing.", 409)
            return tap.decide(game)

        # The digest is stored with the game, so a tap that is renamed no longer knows its own resend.
        request = request_of(tap.id, kind.__name__ + tap.model_dump_json()) if tap.id else None
        try:
            if games.transact(decide, "tap", request=request) is None:
                raise Refused(NO_GAME, 409)
        except RepeatedTap:
            return reply(repeated=True)
        return reply()

    @routes.get("/game")
    def game_page() -> str:
        return render_template("game.html", max_name=MAX_NAME)

    @routes.get("/board")
    def board_page() -> str:
        return render_template("board.html")

    @routes.get("/buttons")
    def buttons_page() -> str:
        return render_template("buttons.html", max_name=MAX_NAME)

    @routes.get("/_/game")
    def poll() -> Response:
        return long_poll(hub, (TOPIC,), view)

    @routes.get("/_/game/chances")
    def chances() -> ChancesView:
        game = games.game_on_table
        now = chances_now(game) if game else None
        return {
            "chances": [in_percent(chance) for chance in now] if now else None,
            "unknown": unknown_odds(game.variant) if game else None,
        }

    @routes.post("/_/game/start")
    def start() -> Response:
        tap = parse_body(Start)
        setup = Setup(tuple(tap.players), Rules(**tap.rules.model_dump()))
        dealer = tap.dealer if isinstance(tap.dealer, int) else None
        return change_table(tap, lambda: games.start(setup, dealer, cut=tap.dealer == "cut", new_match=tap.new_match))

    @routes.post("/_/game/next-game")
    def start_next() -> Response:
        return change_table(parse_body(OfTheTable), games.start_next)

    @routes.post("/_/game/aside")
    def put_aside() -> Response:
        return change_table(parse_body(OfTheTable), games.put_aside)

    @routes.post("/_/game/read-photo")
    def read_photo() -> PhotoView:
        """The cards of a photo of the hand that is to be counted next. Nothing of it is kept, or shown elsewhere."""
        game = games.game_on_table
        if game is None or not game.to_show:
            raise Refused("There is no hand to count just now.", 409)
        picture, reading = read_uploaded_photo(camera)
        cards = sorted(reading.cards, key=lambda seen: seen.centre)
        full = game.variant.show_size(crib=game.to_show[0] is None) + 1
        if len(cards) != full and (len(cards) != full - 1 or reading.unread):
            raise Refused(advise(len(cards), full, len(reading.unread), photo_quality(picture, reading)))
        return {"cards": [codes(could_be(seen)) for seen in cards], "starter": starter_by_lie(cards, full)}

    for name, kind in TAPS.items():
        routes.add_url_rule(f"/_/game/{name}", name, partial(take_tap, kind), methods=["POST"])

    return routes
