"""Every game in brief, from the cached summaries. Years of games are listed without folding a log."""

import json
import sqlite3
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypedDict

from companion.cribbage.game import Setup, decode_action, decode_setup, outcome
from companion.cribbage.game import events as ev
from companion.history import PlayedGame, day_of, summarise
from companion.store.errors import SpoiltRowError
from companion.store.inspection import examine, reading
from companion.store.rows import SUMMARY_VERSION, decoded, fold_game
from companion.store.swap import settled_file

# A summary that is out of date, or spoilt, is as good as none.
_CACHED = (
    f"LEFT JOIN summaries ON game = id AND version = {SUMMARY_VERSION} AND CASE WHEN json_valid(summary)"
    " THEN json_type(summary, '$.scores') = 'array' AND json_type(summary, '$.skunks') = 'array' END"
)


class ListedJson(TypedDict):
    id: str
    day: str
    players: list[str]
    scores: dict[str, int]
    winner: str | None


def unsummarised(sql: sqlite3.Connection) -> list[str]:
    return [game_id for (game_id,) in sql.execute(f"SELECT id FROM games {_CACHED} WHERE summary IS NULL")]


def read_played(sql: sqlite3.Connection, game_id: str | None = None, *, version: int = 2) -> Iterator[PlayedGame]:
    """One game, or all in the order in which they were stored."""
    columns = "played, carries_match" if version > 1 else "started, 0"
    which, values = ("id = ?", (game_id,)) if game_id else ("1", ())
    if sql.execute(f"SELECT 1 FROM games WHERE {which} AND NOT json_valid(setup)", values).fetchone():
        raise SpoiltRowError
    rows = sql.execute(
        f"SELECT id, {columns}, json_set(setup, '$.standing', json('[]')), json_extract(setup, '$.standing'),"
        f" json_extract(summary, '$.scores', '$.skunks', '$.winner') FROM games {_CACHED}"
        f" WHERE {which} ORDER BY games.rowid",
        values,
    )
    for each, played, carries_match, setup, standing, brief in rows:
        if brief:
            scores, skunks, winner = json.loads(brief)
        else:
            made = summarise(fold_game(sql, each))
            scores, skunks, winner = made["scores"], made["skunks"], made["winner"]
        own = None if carries_match else tuple(decoded(json.loads, standing))
        yield PlayedGame(each, _setup(setup), own, played, day_of(played), tuple(scores), tuple(skunks), winner)


def list_games(folder: Path) -> list[ListedJson]:
    """The games of a data folder, oldest first. It changes nothing, and a kiosk may be running there."""
    path = settled_file(folder)
    if not (version := examine(path, whole=True)):
        return []
    with reading(path) as sql:
        games = sorted(read_played(sql, version=version), key=lambda game: game.played)
        return [_listed(sql, game) for game in games]


@lru_cache(maxsize=4096)
def _setup(text: str) -> Setup:
    return decoded(decode_setup, text)


def _listed(sql: sqlite3.Connection, game: PlayedGame) -> ListedJson:
    players = game.setup.players
    return {
        "id": game.id,
        "day": game.day.isoformat(),
        "players": list(players),
        "scores": {name: game.scores[game.setup.side(seat)] for seat, name in enumerate(players)},
        "winner": None if game.winner is None else _pegged_out(sql, game, game.winner),
    }


def _pegged_out(sql: sqlite3.Connection, game: PlayedGame, side: int) -> str | None:
    """Which of two partners it was is in the result, and that is nearly always the log's last event."""
    if not game.setup.are_partners(side):
        return game.setup.side_name(side)
    last = sql.execute("SELECT action FROM events WHERE game = ? ORDER BY id DESC LIMIT 1", (game.id,)).fetchone()
    if last and isinstance(result := decoded(decode_action, last[0]), ev.Result) and result.scores == game.scores:
        return game.setup.players[result.winner]
    return outcome(fold_game(sql, game.id))["winner"]
