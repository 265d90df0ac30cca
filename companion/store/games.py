"""Games in SQLite. A change is on disk, whole, before the method that makes it returns."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from companion.cribbage.game import Game, Setup, decode_setup, encode_setup
from companion.cribbage.game import events as ev
from companion.history import Ledger, PlayedGame, Register, Summary, TallyJson, day_of, match_standing, rename, tally
from companion.store.database import Database
from companion.store.errors import DamagedError
from companion.store.listing import read_played, unsummarised
from companion.store.rows import (
    StoredGame,
    decoded,
    read_game,
    read_register,
    read_table,
    write_events,
    write_register,
    write_summary,
    write_table,
)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class RequestStamp:
    """The sender's own id for a change, and a digest of what was asked."""

    id: str
    digest: str


class Store:
    """The games of one data folder, or with None of no folder at all. Any thread may use it.

    A damaged file raises `DamagedError`. With `even_if_damaged` the store opens all the same, to be mended: it has no
    game on the table, and raises whenever it is asked for more.
    """

    def __init__(self, folder: Path | None, *, even_if_damaged: bool = False) -> None:
        self.database = Database(folder)
        self._listeners: list[Callable[[], object]] = []
        self._played: dict[str, PlayedGame] | None = None
        self._changed: dict[str, None] = {}  # in the order of their storing, which settles ties
        self._ledger: Ledger | None = None
        if self.damage and not even_if_damaged:
            self.close()
            raise self.damage

    @property
    def damage(self) -> DamagedError | None:
        return self.database.damage

    def close(self) -> None:
        self.database.close()

    def subscribe(self, listener: Callable[[], object]) -> None:
        """Call `listener` whenever the history changes: for anything but the points of a game that goes on."""
        self._listeners.append(listener)

    def add(self, game: Game, started: float, *, on_table: bool, game_id: str | None = None) -> StoredGame:
        stored, setup = StoredGame(game_id or secrets.token_hex(6), game, started, started, started), game.setup
        with self._changing(stored.id):
            carries_match = self.with_match(setup) == setup if on_table else not any(setup.standing)
            with self.database.writing() as sql:
                row = (stored.id, encode_setup(setup), started, started, started, carries_match)
                sql.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, NULL)", row)
                write_events(sql, stored, game.events)
                if on_table:
                    write_table(sql, stored.id)
        return stored

    def append(self, before: StoredGame, game: Game, now: float, request: RequestStamp | None = None) -> StoredGame:
        """Store the events that `game` has beyond those of `before`."""
        events = game.events[len(before.game.events) :]
        goes_on = before.game.winner is None and game.winner is None
        amends = any(isinstance(event.action, ev.Amendment) for event in events)
        played = now if before.game.winner is None and not amends else before.played
        stored = replace(before, game=game, updated=now, played=played)
        with self._changing(stored.id, quietly=goes_on), self.database.writing() as sql:
            sql.execute("UPDATE games SET updated = ?, played = ? WHERE id = ?", (now, played, stored.id))
            write_events(sql, stored, events)
            if request:
                sql.execute("INSERT INTO requests VALUES (?, ?, ?)", (stored.id, request.id, request.digest))
        return stored

    def put_on_table(self, game_id: str | None) -> None:
        with self._changing(), self.database.writing() as sql:
            write_table(sql, game_id)

    def delete(self, game_id: str) -> None:
        with self._changing(game_id), self.database.writing() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def load(self, game_id: str) -> StoredGame | None:
        with self.database.reading() as sql:
            return read_game(sql, game_id)

    def exists(self, game_id: str) -> bool:
        """While the file is damaged any game may, so that nothing of a game's is cleared away as left over."""
        with suppress(DamagedError), self.database.reading() as sql:
            return sql.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchone() is not None
        return True

    def on_table(self) -> StoredGame | None:
        with suppress(DamagedError), self.database.reading() as sql:
            if game_id := read_table(sql):
                return read_game(sql, game_id)
        return None

    def latest_setup(self) -> Setup | None:
        with suppress(DamagedError), self.database.reading() as sql:
            if row := sql.execute("SELECT setup FROM games ORDER BY started DESC, rowid DESC LIMIT 1").fetchone():
                return decoded(decode_setup, row[0])
        return None

    def earlier_digest(self, game_id: str, request_id: str) -> str | None:
        """What was asked the first time that this game saw a request with this id, if it has."""
        with self.database.reading() as sql:
            row = sql.execute("SELECT digest FROM requests WHERE game = ? AND id = ?", (game_id, request_id)).fetchone()
        return row[0] if row else None

    def ledger(self) -> Ledger:
        """Every game in brief. They are read once, and after that only those that change."""
        with self.database.reading() as sql:
            if self._played is None:
                self._summarise_afresh()
                self._played = {game.id: game for game in read_played(sql)}
            if self._ledger is None:
                for game_id in self._changed:
                    if game := next(read_played(sql, game_id), None):
                        self._played[game_id] = game
                    else:
                        self._played.pop(game_id, None)
                self._changed.clear()
                self._ledger = Ledger(sorted(self._played.values(), key=lambda game: game.played), read_register(sql))
            return self._ledger

    def listing(self) -> list[PlayedGame]:
        """The latest first."""
        return list(reversed(self.ledger().games))

    def summaries(self, games: Sequence[PlayedGame]) -> Iterator[tuple[PlayedGame, Summary]]:
        """One at a time: holding thousands keeps the garbage collector busy."""
        with self.database.reading() as sql:
            query = "SELECT game, summary FROM summaries WHERE game IN (SELECT value FROM json_each(?))"
            texts = dict(sql.execute(query, (json.dumps([game.id for game in games]),)))
        return ((game, json.loads(texts[game.id])) for game in games if game.id in texts)

    def with_match(self, setup: Setup) -> Setup:
        """`setup`, with the standing of the match that its players have in progress."""
        return replace(setup, standing=match_standing(self.ledger(), setup))

    def tally_of(self, setup: Setup, now: float) -> TallyJson:
        """The tally of those who sit at a game."""
        ledger = self.ledger()
        return tally(ledger, ledger.seating(setup).lineup, day_of(now), setup)

    def standing_now(self, stored: StoredGame) -> tuple[int, ...]:
        """The match's standing before a game, by the earlier results as they are now."""
        ledger, setup = self.ledger(), stored.game.setup
        carries = any(game.id == stored.id and game.own_standing is None for game in reversed(ledger.games))
        return match_standing(ledger, setup, stored.id) if carries else setup.standing

    def set_standing(self, game_id: str, standing: tuple[int, ...]) -> None:
        with self._changing(game_id), self.database.writing() as sql:
            query = "UPDATE games SET setup = json_set(setup, '$.standing', json(?)) WHERE id = ?"
            sql.execute(query, (json.dumps(standing), game_id))

    def change_players(self, edit: Callable[[Ledger], Register]) -> Ledger:
        with self._changing():
            register = edit(self.ledger())
            with self.database.writing() as sql:
                write_register(sql, register)
        return self.ledger()

    def rename_player(self, name: str, new_name: str) -> Ledger:
        """The name changes in every game. Each keeps its first setup too, by which its old record is still known."""
        with self._changing():
            ledger = self.ledger()
            register, renaming = rename(ledger, name, new_name)
            tables = {game.setup.players for game in ledger.games}
            renamed = {old: json.dumps(new) for old in tables if (new := tuple(map(renaming, old))) != old}
            with self.database.writing() as sql:
                write_register(sql, register)
                sql.executemany(
                    "UPDATE games SET first_setup = coalesce(first_setup, setup),"
                    " setup = json_set(setup, '$.players', json(?)) WHERE id = ?",
                    [(names, game.id) for game in ledger.games if (names := renamed.get(game.setup.players))],
                )
            self._played = None
        return self.ledger()

    def derived(self, game_id: str, kind: str, make: Callable[[Game], T]) -> T | None:
        """JSON that is slow to `make` from a game, kept until its log changes. None if there is no such game."""
        with self.database.reading() as sql:
            length = "SELECT count(*) FROM events WHERE game = :id"
            query = f"SELECT content FROM derived WHERE game = :id AND kind = :kind AND events = ({length})"
            if row := sql.execute(query, {"id": game_id, "kind": kind}).fetchone():
                kept: T = decoded(json.loads, row[0])
                return kept
        if (stored := self.load(game_id)) is None:
            return None
        made = make(stored.game)
        with self.database.writing() as sql:
            values = (kind, len(stored.game.events), json.dumps(made), game_id)
            sql.execute("REPLACE INTO derived SELECT id, ?, ?, ? FROM games WHERE id = ?", values)
        return made

    @contextmanager
    def closed(self) -> Iterator[None]:
        """Let go of the file, and open whichever is in its place afterwards."""
        with self._changing(), self.database.closed():
            self._played = None
            yield

    @contextmanager
    def _changing(self, game_id: str | None = None, *, quietly: bool = False) -> Iterator[None]:
        with self.database.turn:
            try:
                yield
            finally:
                self._ledger = None
                if game_id:
                    self._changed[game_id] = None
        for listener in [] if quietly else self._listeners:
            listener()

    def _summarise_afresh(self) -> None:
        with self.database.writing() as sql:
            for game_id in unsummarised(sql):
                if stored := read_game(sql, game_id):
                    write_summary(sql, stored)
