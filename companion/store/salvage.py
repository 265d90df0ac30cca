"""Saving what can still be read of a damaged file, which is often every game that was played since its last copy."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from companion.cribbage.game import decode_setup
from companion.store.errors import SpoiltRowError
from companion.store.folder import log_of, size_of
from companion.store.inspection import EARLIEST, GAME_ID, LATEST
from companion.store.rows import decoded, read_events, read_register, read_table, write_register, write_table

PAGE = 4096
_UNREADABLE = (sqlite3.DatabaseError, SpoiltRowError, UnicodeDecodeError)
# Each walks until it meets the damage, so between them they reach what lies on either side.
_WALKS = ("NOT INDEXED ORDER BY rowid", "NOT INDEXED ORDER BY rowid DESC", "ORDER BY id", "ORDER BY id DESC")
_BELONGING = {"events": "id, time, origin, joined, action", "requests": "id, digest", "summaries": "version, summary"}

Rows = dict[str, list[tuple[Any, ...]]]


def salvage(damaged: Path, sound: Path) -> None:
    """Bring into `sound`, a file of the latest format, each game that reads whole and is no older than its own."""
    with _scratch_copy(damaged, sound.with_name("damaged")) as old, closing(sqlite3.connect(sound)) as new, new:
        for _, game in sorted(_games(old).items()):
            if rows := _rows_of(old, game):
                _put_game(new, game["id"], rows)
        with suppress(*_UNREADABLE):
            on_table = read_table(old)
            if on_table is None or new.execute("SELECT 1 FROM games WHERE id = ?", (on_table,)).fetchone():
                write_table(new, on_table)
        with suppress(*_UNREADABLE):
            write_register(new, read_register(old))


@contextmanager
def _scratch_copy(damaged: Path, scratch: Path) -> Iterator[sqlite3.Connection]:
    """Even a file that was cut to nothing may have games in its log, which SQLite reads once the file has a page."""
    scratch.mkdir()
    copy = scratch / damaged.name
    try:
        for source, target in ((damaged, copy), (log_of(damaged), log_of(copy))):
            if source.exists():
                shutil.copyfile(source, target)
        with copy.open("ab") as file:
            file.write(bytes(max(0, PAGE - size_of(copy))))
        with closing(sqlite3.connect(copy)) as sql:
            with suppress(*_UNREADABLE):
                sql.execute("PRAGMA writable_schema = ON")  # SQLite then reads a file that is shorter than it should be
            yield sql
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _games(old: sqlite3.Connection) -> dict[int, dict[str, Any]]:
    found = {}
    for walk in _WALKS:
        with suppress(*_UNREADABLE):
            rows = old.execute(f"SELECT rowid, * FROM games {walk}")
            for row in rows:
                found[row[0]] = {column[0]: value for column, value in zip(rows.description, row, strict=True)}
    return found


def _rows_of(old: sqlite3.Connection, game: dict[str, Any]) -> Rows | None:
    """A game's rows by table, as the latest format has them; or None unless its setup and its log are whole."""
    game_id, times = game.get("id"), [game.get("started"), game.get("updated"), game.get("played", game.get("updated"))]
    is_dated = all(isinstance(time, float) and EARLIEST <= time <= LATEST for time in times)
    if not (isinstance(game_id, str) and GAME_ID.fullmatch(game_id) and is_dated):
        return None
    rows: Rows = {}
    for table, columns in _BELONGING.items():
        with suppress(*_UNREADABLE):
            found = old.execute(f"SELECT {columns} FROM {table} WHERE game = ?", (game_id,)).fetchall()
            if not any(None in row for row in found):
                rows[table] = [(game_id, *row) for row in found]
    try:
        decoded(decode_setup, game.get("setup", ""))
        read_events(old, game_id)
    except _UNREADABLE:
        return None
    rows["games"] = [(game_id, game["setup"], *times, bool(game.get("carries_match")), game.get("first_setup"))]
    return rows if rows.get("events") else None


def _put_game(new: sqlite3.Connection, game_id: str, rows: Rows) -> None:
    (length,) = new.execute("SELECT count(*) FROM events WHERE game = ?", (game_id,)).fetchone()
    if len(rows["events"]) < length:
        return
    if len(rows["events"]) == length:  # a rename may still have changed it
        game = rows["games"][0]
        new.execute("UPDATE games SET setup = ?, first_setup = ? WHERE id = ?", (game[1], game[-1], game_id))
        return
    new.execute("DELETE FROM summaries WHERE game = ?", (game_id,))
    new.execute("DELETE FROM games WHERE id = ?", (game_id,))
    for table, values in rows.items():
        for row in values:
            new.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
