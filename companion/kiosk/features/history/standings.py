"""The standings of any span of days, for the page and for a spreadsheet."""

import csv
import io
import re
from datetime import date
from typing import TypedDict

from flask import Blueprint, Response, render_template, request

from companion.history import Ledger, StandingJson, kind_of, rank_players
from companion.kiosk.errors import Refused
from companion.kiosk.features.history.view import HISTORY, today
from companion.kiosk.http import long_poll
from companion.kiosk.hub import Hub
from companion.store import Store

# The name comes first: a spreadsheet that splits at semicolons heeds quotation marks only at the start of a line.
COLUMNS = {
    "name": "Player",
    "place": "Place",
    "points": "Game points",
    "won": "Won",
    "lost": "Lost",
    "played": "Played",
    "skunks": "Skunks",
    "spread": "Spread",
}
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_TAKEN_FOR_A_VALUE = re.compile(rf"[\W\d].*|true|false|{_MONTH}\W*\d.*", re.IGNORECASE)


class StandingsView(TypedDict):
    first_day: str | None
    last_day: str | None
    games: int
    kinds: list[str]
    rows: list[StandingJson]


def standings_view(ledger: Ledger, first: date, last: date, kind: str) -> StandingsView:
    """With no `kind`, games of every kind count. The days that are given are those of the first and last games."""
    finished = [game for game in ledger.games if game.winner is not None and first <= game.day <= last]
    kinds = {variant: kind_of(variant) for variant in {game.setup.variant for game in finished}}
    games = [game for game in finished if kinds[game.setup.variant] == kind] if kind else finished
    return {
        "first_day": games[0].day.isoformat() if games else None,
        "last_day": games[-1].day.isoformat() if games else None,
        "games": len(games),
        "kinds": sorted(set(kinds.values())),
        "rows": rank_players(ledger, games),
    }


def as_csv(rows: list[StandingJson]) -> bytes:
    """A name that a spreadsheet would take for a formula, a number or a date gets an apostrophe before it."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for row in rows:
        writer.writerow({**row, "name": "'" * bool(_TAKEN_FOR_A_VALUE.fullmatch(row["name"])) + row["name"]})
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def standings_routes(store: Store, hub: Hub) -> Blueprint:
    routes = Blueprint("standings", __name__)

    def asked_for() -> StandingsView:
        first, last = sorted((_day("from", date.min), _day("to", date.max)))
        return standings_view(store.ledger(), first, last, request.args.get("kind", ""))

    @routes.get("/history/standings")
    def page() -> str:
        return render_template("history/standings.html")

    @routes.get("/_/history/standings")
    def view() -> Response:
        return long_poll(hub, (HISTORY,), asked_for)

    @routes.get("/_/history/standings.csv")
    def export() -> Response:
        table = asked_for()
        days = dict.fromkeys(filter(None, (table["first_day"], table["last_day"])))
        response = Response(as_csv(table["rows"]), mimetype="text/csv")
        name = "-to-".join(days) or today().isoformat()
        response.headers.set("Content-Disposition", "attachment", filename=f"standings-{name}.csv")
        return response

    return routes


def _day(name: str, otherwise: date) -> date:
    text = request.args.get(name, "")
    try:
        return date.fromisoformat(text) if text else otherwise
    except ValueError:
        raise Refused("Write a day as year-month-day, such as 2026-12-31.") from None
