"""The history's pages, and the private routes behind them."""

from datetime import date, datetime, time
from typing import TypedDict

from flask import Blueprint, Response, jsonify, render_template, request

from companion.cribbage.record import MAX_RECORD, read_record, write_record
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import TOPIC, GameService, request_of
from companion.kiosk.features.history.corrections import CardCorrection, ChosenCorrection, PreviewView, preview
from companion.kiosk.features.history.view import HistoryView, history_view, sheet_view
from companion.kiosk.http import long_poll, own_machine_only, parse_body, read_bytes
from companion.kiosk.hub import Hub


class ImportedView(TypedDict):
    id: str


def history_routes(games: GameService, hub: Hub) -> Blueprint:
    routes = Blueprint("history", __name__)

    @routes.get("/history")
    def history_page() -> str:
        return render_template("history.html")

    @routes.get("/history/<game_id>")
    def sheet_page(game_id: str) -> str:
        return render_template("sheet.html", game_id=games.load(game_id).id)

    @routes.get("/_/history")
    def history() -> HistoryView:
        return history_view(games.listing(), games.current, max(0, request.args.get("skip", 0, type=int)))

    @routes.get("/_/history/<game_id>")
    def sheet(game_id: str) -> Response:
        return long_poll(hub, (TOPIC,), lambda: sheet_view(games.load(game_id), games.current))

    @routes.get("/_/history/<game_id>/record")
    def export(game_id: str) -> Response:
        stored = games.load(game_id)
        game = stored.game
        if game.deals and game.is_live(game.deal) and game.deal.throws:
            raise Refused("This deal's throws are still secret. Finish the deal, then save the record.", 409)
        played = date.fromtimestamp(stored.started)
        response = Response(write_record(game, played), mimetype="text/plain")
        response.headers.set("Content-Disposition", "attachment", filename=f"cribbage-{played}-{stored.id}.txt")
        return response

    @routes.post("/_/history/import")
    def import_record() -> ImportedView:
        record = read_record(read_bytes(MAX_RECORD))
        if record.played and not 1971 <= record.played.year <= 2999:
            raise Refused("The record's date must be in the years 1971 to 2999.")
        started = datetime.combine(record.played, time(12)).timestamp() if record.played else None
        return {"id": games.add_past(record.game, started).id}

    @routes.post("/_/history/<game_id>/resume")
    def resume(game_id: str) -> Response:
        games.resume(game_id)
        return jsonify({})

    @routes.delete("/_/history/<game_id>")
    @own_machine_only
    def delete(game_id: str) -> Response:
        games.delete(game_id)
        return jsonify({})

    @routes.post("/_/history/<game_id>/preview")
    def preview_correction(game_id: str) -> PreviewView:
        correction = parse_body(CardCorrection)
        return preview(games.load(game_id).game, correction)

    @routes.post("/_/history/<game_id>/correct")
    def correct(game_id: str) -> Response:
        chosen = parse_body(ChosenCorrection)
        resend = request_of(chosen.id, chosen.model_dump_json()) if chosen.id else None
        games.transact(chosen.decide, "tap", game_id, resend)
        return jsonify({})

    return routes
