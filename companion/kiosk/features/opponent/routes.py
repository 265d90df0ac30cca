"""The page that starts a game against the computer, and the moves of one."""

from collections.abc import Callable, Sequence

from flask import Blueprint, Response, jsonify, render_template
from pydantic import Field

from companion.coach import unknown_play
from companion.coach.opponent import LEVELS, NAMES
from companion.cribbage import Card, Variant, parse_card
from companion.cribbage.game import MAX_NAME, Game
from companion.cribbage.game.events import Action
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService
from companion.kiosk.features.opponent import turns
from companion.kiosk.features.opponent.hands import Hands, hands_in
from companion.kiosk.features.opponent.pack import Pack
from companion.kiosk.http import Body, parse_body


class Move(Body):
    """It does nothing unless the table is still as the screen showed it: that `game`, with so many `events`."""

    game: str
    events: int
    cards: list[str] = Field(default=[], max_length=52)

    def parsed(self) -> list[Card]:
        return [parse_card(code) for code in self.cards]


class Way(Body):
    real_cards: bool


def opponent_routes(games: GameService, pack: Pack, announce: Callable[[], object]) -> Blueprint:
    routes = Blueprint("opponent", __name__)

    def make(actions: Callable[[Hands, Move], Sequence[Action]], *, joined: bool = False) -> Response:
        move = parse_body(Move)

        def decide(game: Game) -> Sequence[Action]:
            stored = games.current
            if stored is None or (stored.id, len(game.events)) != (move.game, move.events):
                return []
            if (hands := hands_in(stored, pack)) is None:
                raise Refused("The computer is not playing in this game.", 409)
            return actions(hands, move)

        games.transact(decide, "tap", joined=joined)
        return jsonify({})

    @routes.get("/opponent")
    def start_page() -> str:
        choices = {
            "levels": [{"level": level, "name": NAMES[level], "words": words} for level, words in LEVELS.items()],
            "real_cards": pack.real_cards,
            "max_name": MAX_NAME,
            "five_card": unknown_play(Variant(target=61, five_card=True)),
        }
        return render_template("opponent/start.html", choices=choices)

    @routes.post("/_/opponent/way")
    def choose_way() -> Response:
        pack.use_real_cards(parse_body(Way).real_cards)
        announce()
        return jsonify({})

    @routes.post("/_/opponent/hold")
    def hold() -> Response:
        return make(lambda hands, move: turns.hold(hands, move.parsed()))

    @routes.post("/_/opponent/throw")
    def throw() -> Response:
        return make(lambda hands, move: turns.throw(hands, move.parsed()))

    @routes.post("/_/opponent/lay")
    def lay() -> Response:
        return make(lambda hands, move: turns.lay(hands, move.parsed()))

    @routes.post("/_/opponent/count")
    def count() -> Response:
        return make(lambda hands, _: turns.count(hands))

    @routes.post("/_/opponent/move")
    def move() -> Response:
        """The page asks for it after a pause. It joins the player's last step, so that one Undo takes back both."""
        game = games.game_on_table
        return make(lambda hands, _: turns.move(hands), joined=not (game and game.undone))

    return routes
