"""Games, and the register of players, to and from their rows."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import TypeVar

from companion.cribbage.game import Game, decode_action, decode_setup, encode_action, fold
from companion.cribbage.game.events import Event
from companion.history import Balance, Register, summarise
from companion.store.errors import SpoiltRowError

# Raise this when `summarise` changes, and the cached summaries are made again from the logs.
SUMMARY_VERSION = 2

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A stored game. Its id is never used again, and its times are seconds since the epoch.

    `played` is when it was last played on, which a later correction does not move.
    """

    id: str
    game: Game
    started: float
    updated: float
    played: float


def decoded(decode: Callable[[str], T], text: str) -> T:
    """Only here is an exception taken for damage, since nothing but the row is at work."""
    try:
        return decode(text)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise SpoiltRowError from error


def read_events(sql: sqlite3.Connection, game_id: str) -> list[Event]:
    rows = sql.execute("SELECT id, action, origin, joined FROM events WHERE game = ? ORDER BY id", (game_id,))
    events = [
        Event(number, decoded(decode_action, text), origin, bool(joined)) for number, text, origin, joined in rows
    ]
    if any(event.id != place for place, event in enumerate(events, 1)):
        raise SpoiltRowError
    return events


def fold_game(sql: sqlite3.Connection, game_id: str) -> Game:
    """A game that is known to be there, in a file of any format."""
    row = sql.execute("SELECT setup FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise SpoiltRowError
    return fold(decoded(decode_setup, row[0]), read_events(sql, game_id))


def read_game(sql: sqlite3.Connection, game_id: str) -> StoredGame | None:
    times = sql.execute("SELECT started, updated, played FROM games WHERE id = ?", (game_id,)).fetchone()
    return StoredGame(game_id, fold_game(sql, game_id), *times) if times else None


def write_events(sql: sqlite3.Connection, stored: StoredGame, events: Sequence[Event]) -> None:
    rows = [(stored.id, e.id, stored.updated, e.origin, e.joined, encode_action(e.action)) for e in events]
    sql.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)
    write_summary(sql, stored)


def write_summary(sql: sqlite3.Connection, stored: StoredGame) -> None:
    summary = json.dumps(summarise(stored.game), separators=(",", ":"))
    sql.execute("REPLACE INTO summaries VALUES (?, ?, ?)", (stored.id, SUMMARY_VERSION, summary))


def read_table(sql: sqlite3.Connection) -> str | None:
    """The id of the game on the table."""
    row = sql.execute("SELECT game FROM on_table").fetchone()
    return row[0] if row else None


def write_table(sql: sqlite3.Connection, game_id: str | None) -> None:
    sql.execute("DELETE FROM on_table")
    if game_id is not None:
        sql.execute("INSERT INTO on_table VALUES (?)", (game_id,))


def read_register(sql: sqlite3.Connection) -> Register:
    row = sql.execute("SELECT content FROM register").fetchone()
    return decoded(_decode_register, row[0]) if row else Register()


def write_register(sql: sqlite3.Connection, register: Register) -> None:
    sql.execute("DELETE FROM register")
    sql.execute("INSERT INTO register VALUES (?)", (json.dumps(asdict(register)),))


def _decode_register(text: str) -> Register:
    stored = json.loads(text)
    openings = tuple(
        tuple(Balance(**{**side, "players": tuple(side["players"])}) for side in opening)
        for opening in stored["openings"]
    )
    return Register(tuple(stored["added"]), dict(stored["merged"]), openings)
