"""Games in SQLite. A change is on disk, whole, before the method that makes it returns."""

import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from companion.cribbage.game import Game, Setup, fold
from companion.cribbage.game.events import Event
from companion.history import Summary, summarise
from companion.store.codec import decode_action, decode_setup, encode_action, encode_setup
from companion.store.database import FILE_NAME, DamagedError, StoreError, connect, explain

# Raise this when `summarise` changes, and the cached summaries are made again from the logs.
SUMMARY_VERSION = 2


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A stored game. Its id is never used again, and its times are seconds since the epoch."""

    id: str
    game: Game
    started: float
    updated: float


@dataclass(frozen=True, slots=True)
class ListedGame:
    id: str
    started: float
    summary: Summary


@dataclass(frozen=True, slots=True)
class RequestStamp:
    """The sender's own id for a change, and a digest of what was asked."""

    id: str
    digest: str


class Store:
    """The games of one data folder, or with None of no folder at all. Any thread may use it."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / FILE_NAME if folder else None
        self._turn = threading.RLock()
        self._damage: DamagedError | None = None
        self._folder_lock = _lock(folder) if folder else None
        try:
            self._connection = connect(self._path)
        except BaseException:
            self._unlock()
            raise

    def close(self) -> None:
        with self._turn:
            self._connection.close()
            self._unlock()

    def add(self, game: Game, started: float, *, on_table: bool) -> StoredGame:
        stored = StoredGame(secrets.token_hex(6), game, started, started)
        with self._writing() as sql:
            sql.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?)", (stored.id, encode_setup(game.setup), started, started)
            )
            self._write_events(stored, game.events)
            if on_table:
                self._write_table(stored.id)
        return stored

    def append(self, before: StoredGame, game: Game, now: float, request: RequestStamp | None = None) -> StoredGame:
        """Store the events that `game` has beyond those of `before`."""
        stored = StoredGame(before.id, game, before.started, now)
        with self._writing() as sql:
            sql.execute("UPDATE games SET updated = ? WHERE id = ?", (now, stored.id))
            self._write_events(stored, game.events[len(before.game.events) :])
            if request:
                sql.execute("INSERT INTO requests VALUES (?, ?, ?)", (stored.id, request.id, request.digest))
        return stored

    def put_on_table(self, game_id: str | None) -> None:
        with self._writing():
            self._write_table(game_id)

    def delete(self, game_id: str) -> None:
        with self._writing() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def load(self, game_id: str) -> StoredGame | None:
        with self._reading() as sql:
            row = sql.execute("SELECT setup, started, updated FROM games WHERE id = ?", (game_id,)).fetchone()
            if row is None:
                return None
            rows = sql.execute("SELECT id, action, origin, joined FROM events WHERE game = ? ORDER BY id", (game_id,))
            events = [
                Event(number, decode_action(action), origin, bool(joined)) for number, action, origin, joined in rows
            ]
            if events and events[-1].id != len(events):
                raise DamagedError(self._path or FILE_NAME)
            setup = decode_setup(row[0])
        return StoredGame(game_id, fold(setup, events), row[1], row[2])

    def exists(self, game_id: str) -> bool:
        with self._reading() as sql:
            return sql.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchone() is not None

    def on_table(self) -> StoredGame | None:
        with self._reading() as sql:
            row = sql.execute("SELECT game FROM on_table").fetchone()
        return self.load(row[0]) if row else None

    def latest_setup(self) -> Setup | None:
        with self._reading() as sql:
            row = sql.execute("SELECT setup FROM games ORDER BY started DESC, rowid DESC LIMIT 1").fetchone()
            return decode_setup(row[0]) if row else None

    def earlier_digest(self, game_id: str, request_id: str) -> str | None:
        """What was asked the first time that this game saw a request with this id, if it has."""
        with self._reading() as sql:
            row = sql.execute("SELECT digest FROM requests WHERE game = ? AND id = ?", (game_id, request_id)).fetchone()
        return row[0] if row else None

    def listing(self) -> Iterator[ListedGame]:
        """Every game in brief, the latest first. One at a time: holding thousands keeps the garbage collector busy."""
        with self._reading() as sql:
            rows = sql.execute(
                "SELECT id, started, summary FROM games LEFT JOIN summaries ON game = id AND version = ?"
                " ORDER BY started DESC, games.rowid DESC",
                (SUMMARY_VERSION,),
            ).fetchall()
        return (ListedGame(game_id, started, self._summary(game_id, cached)) for game_id, started, cached in rows)

    def _summary(self, game_id: str, cached: str | None) -> Summary:
        try:
            summary: Summary = json.loads(cached or "")
        except ValueError:
            with self._turn:
                stored = self.load(game_id)
                if stored is None:
                    raise StoreError("A game was deleted while the history was being read. Try again.") from None
                with self._writing():
                    self._write_events(stored, ())
            return summarise(stored.game)
        return summary

    def _write_events(self, stored: StoredGame, events: Sequence[Event]) -> None:
        rows = [(stored.id, e.id, stored.updated, e.origin, e.joined, encode_action(e.action)) for e in events]
        self._connection.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)
        summary = json.dumps(summarise(stored.game), separators=(",", ":"))
        self._connection.execute("REPLACE INTO summaries VALUES (?, ?, ?)", (stored.id, SUMMARY_VERSION, summary))

    def _write_table(self, game_id: str | None) -> None:
        self._connection.execute("DELETE FROM on_table")
        if game_id is not None:
            self._connection.execute("INSERT INTO on_table VALUES (?)", (game_id,))

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with self._turn:
            try:
                yield self._connection
            except sqlite3.Error as error:
                explained = explain(error, self._path or FILE_NAME)
                if isinstance(explained, DamagedError):
                    self._damage = explained
                raise explained from error
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                # A row that no release of this format could have written.
                raise DamagedError(self._path or FILE_NAME) from error

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._reading() as sql:
            if self._damage:
                raise self._damage
            sql.execute("BEGIN IMMEDIATE")
            with sql:
                yield sql

    def _unlock(self) -> None:
        if self._folder_lock:
            self._folder_lock.release()


def _lock(folder: Path) -> FileLock:
    """The system lets go of this lock when its process dies, however it dies."""
    lock = FileLock(folder / "games.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StoreError(
            f"Fifteen Two is already running on {folder}. Use that one, or choose another --data folder."
        ) from None
    except OSError as error:
        raise StoreError(f"Cannot use {folder} as the data folder: {error.strerror or error}.") from error
    return lock
