"""The list of players, each one's record, and changes to them."""

from typing import Annotated, TypedDict

from flask import Blueprint, Response, render_template, request
from pydantic import Field

from companion import history
from companion.cribbage.game import Rules, Setup
from companion.history import Balance, CareerJson, Ledger
from companion.kiosk.features.game import GameService
from companion.kiosk.features.history.view import HISTORY
from companion.kiosk.http import Body, long_poll, parse_body
from companion.kiosk.hub import Hub
from companion.store import Store

MOST_IN_A_BALANCE = 999_999
GAMES_FOR_FORM = 60
Figure = Annotated[int, Field(ge=0, le=MOST_IN_A_BALANCE)]


class Named(Body):
    name: str


class NameChange(Named):
    new_name: str


class SideBalance(Body):
    players: tuple[str, ...] = Field(max_length=2)
    games: Figure = 0
    match_points: Figure = 0
    skunks: Figure = 0


class OpeningBalance(Body):
    sides: list[SideBalance] = Field(max_length=3)
    replace: bool = False


class Table(Body):
    players: list[str] = Field(max_length=20)
    match_to: int | None = None


class ListedPlayerView(TypedDict):
    name: str
    games: int


class PlayersView(TypedDict):
    players: list[ListedPlayerView]


class SeatView(TypedDict):
    id: str
    seat: int


class PlayerView(CareerJson):
    other_names: list[str]
    can_remove: bool
    two_handed: list[SeatView]


class MatchView(TypedDict):
    standing: tuple[int, ...]


def players_view(ledger: Ledger) -> PlayersView:
    return {"players": [{"name": name, "games": ledger.games_played[name]} for name in ledger.players]}


def player_view(store: Store, name: str) -> PlayerView:
    ledger = store.ledger()
    player = history.find_player(ledger, name)
    games = ledger.games_of(player)
    two_handed = [game for game in games if game.winner is not None and game.setup.seats == 2][-GAMES_FOR_FORM:]
    return {
        **history.career_of(ledger, player, store.summaries(games)),
        "other_names": ledger.other_names(player),
        "can_remove": history.can_remove(ledger, player),
        "two_handed": [
            {"id": game.id, "seat": ledger.seating(game.setup).players.index(player)} for game in two_handed
        ],
    }


def player_routes(games: GameService, store: Store, hub: Hub) -> Blueprint:
    routes = Blueprint("players", __name__)

    @routes.get("/history/players")
    def players_page() -> str:
        return render_template("history/player.html" if "name" in request.args else "history/players.html")

    @routes.get("/_/history/players")
    def players() -> Response:
        return long_poll(hub, (HISTORY,), lambda: players_view(store.ledger()))

    @routes.get("/_/history/player")
    def player() -> PlayerView:
        return player_view(store, request.args.get("player", ""))

    @routes.post("/_/history/players/add")
    def add() -> PlayersView:
        name = parse_body(Named).name
        return players_view(store.change_players(lambda ledger: history.add_player(ledger, name)))

    @routes.post("/_/history/players/remove")
    def remove() -> PlayersView:
        name = parse_body(Named).name
        return players_view(store.change_players(lambda ledger: history.remove_player(ledger, name)))

    @routes.post("/_/history/players/rename")
    def rename() -> PlayersView:
        change = parse_body(NameChange)
        with games.reloading():
            return players_view(store.rename_player(change.name, change.new_name))

    @routes.post("/_/history/players/merge")
    def merge() -> PlayersView:
        change = parse_body(NameChange)
        return players_view(store.change_players(lambda ledger: history.merge(ledger, change.name, change.new_name)))

    @routes.post("/_/history/players/separate")
    def separate() -> PlayersView:
        name = parse_body(Named).name
        return players_view(store.change_players(lambda ledger: history.separate(ledger, name)))

    @routes.post("/_/history/opening")
    def set_opening() -> PlayersView:
        body = parse_body(OpeningBalance)
        opening = tuple(Balance(**side.model_dump()) for side in body.sides)
        return players_view(store.change_players(lambda ledger: history.set_opening(ledger, opening, body.replace)))

    @routes.post("/_/match")
    def match() -> MatchView:
        """Where a new game would take up its players' match. It changes nothing."""
        table = parse_body(Table)
        return {"standing": store.with_match(Setup(tuple(table.players), Rules(match_to=table.match_to))).standing}

    return routes
