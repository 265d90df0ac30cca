"""The history's pages, and the private routes behind them."""

import time

from flask import Blueprint, Response, jsonify, render_template, request

from companion.cribbage.record import write_record
from companion.history import day_of, seconds_left
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import TOPIC, GameService
from companion.kiosk.features.history.view import HISTORY, games_view, sheet_view, tallies_view, today
from companion.kiosk.http import long_poll, own_machine_only
from companion.kiosk.hub import Hub
from companion.store import Store


def history_routes(games: GameService, store: Store, hub: Hub) -> Blueprint:
    routes = Blueprint("history", __name__)

    routes.add_app_template_global(today)
    routes.add_app_template_global(lambda: seconds_left(time.time()), "seconds_left_today")

    @routes.get("/history")
    def tallies_page() -> str:
        return render_template("history/tallies.html")

    @routes.get("/history/games")
    def games_page() -> str:
        return render_template("history/games.html")

    @routes.get("/history/<game_id>")
    def sheet_page(game_id: str) -> str:
        return render_template("history/sheet.html", game_id=games.load(game_id).id)

    @routes.get("/_/history")
    def listing() -> Response:
        player, skip = request.args.get("player"), max(0, request.args.get("skip", 0, type=int))
        return long_poll(hub, (HISTORY,), lambda: games_view(store.ledger(), player, games.current, skip))

    @routes.get("/_/history/tallies")
    def tallies() -> Response:
        player, skip = request.args.get("player"), max(0, request.args.get("skip", 0, type=int))
        return long_poll(hub, (HISTORY,), lambda: tallies_view(store.ledger(), player, skip))

    @routes.get("/_/history/<game_id>")
    def sheet(game_id: str) -> Response:
        return long_poll(hub, (TOPIC,), lambda: sheet_view(games.load(game_id), games.current))

    @routes.get("/_/history/<game_id>/record")
    def export(game_id: str) -> Response:
        stored = games.load(game_id)
        game = stored.game
        if game.deals and game.is_live(game.deal) and game.deal.throws:
            raise Refused("This deal's throws are still secret. Finish the deal, then save the record.", 409)
        played = day_of(stored.played)
        response = Response(write_record(game, played), mimetype="text/plain")
        response.headers.set("Content-Disposition", "attachment", filename=f"cribbage-{played}-{stored.id}.txt")
        return response

    @routes.post("/_/history/<game_id>/resume")
    def resume(game_id: str) -> Response:
        games.resume(game_id)
        return jsonify({})

    @routes.delete("/_/history/<game_id>")
    @own_machine_only
    def delete(game_id: str) -> Response:
        games.delete(game_id)
        return jsonify({})

    return routes
