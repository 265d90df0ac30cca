"""Judging a games file, and copying it, without changing a byte of it or of its log."""

import os
import re
import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from companion.cribbage.game import decode_action, decode_setup
from companion.store.errors import DamagedError, NewerFormatError, SpoiltRowError, StaleLogError, explaining
from companion.store.folder import COPIES, FILE_NAME, flush, log_of, size_of
from companion.store.rows import decoded, read_register
from companion.store.schema import APPLICATION_ID, has_tables_of, latest_format

# Checking every row of a larger file would delay the start. It is checked when its next dated copy is made.
CHECK_WHOLE_UP_TO = 5_000_000
SMALLEST_PAGE = 512
EARLIEST, LATEST = -1e10, 1e11  # seconds since the epoch: wider than any clock or record gives
GAME_ID = re.compile(r"[\w-]{1,64}")  # it names a folder of pictures


def connect_to_read(path: Path, *, with_log: bool = True) -> sqlite3.Connection:
    """Another process may be writing meanwhile, in which case there is a log."""
    if not (with_log and log_of(path).exists()):
        how = "immutable=1"  # otherwise SQLite would leave an empty log behind
    else:
        how = "mode=ro&readonly_shm=1" if path.with_name(f"{path.name}-shm").exists() else "mode=ro"
    # `Path.as_uri` makes a host of a UNC path's server, and SQLite refuses that.
    name = quote(os.fsencode(os.path.abspath(path)), safe="")
    return sqlite3.connect(f"file:{name}?{how}", uri=True, isolation_level=None)


@contextmanager
def reading(path: Path, *, with_log: bool = True) -> Iterator[sqlite3.Connection]:
    """The file as it is at one moment."""
    with explaining(path), closing(connect_to_read(path, with_log=with_log)) as sql:
        try:
            sql.execute("BEGIN").execute("SELECT 1 FROM sqlite_master")
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled name of a table
            raise SpoiltRowError from error
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # "unsupported file format"
                raise SpoiltRowError from error
            raise
        yield sql


def examine(path: Path, *, whole: bool = False) -> int:
    """The file's format, or 0 if it is yet to be made. Raises `StoreError` if it must not be opened."""
    with explaining(path):
        size, has_log = size_of(path), size_of(log_of(path)) > 0
        was_emptied = path.exists() and (log_of(path).exists() or (path.parent / COPIES).exists())
    if size < SMALLEST_PAGE:
        # SQLite would take such a file for a new one, and delete its log.
        if size or was_emptied:
            raise DamagedError(path)
        if has_log:
            raise DamagedError(path, f"is missing, though {log_of(path).name} is there, and was left as it is")
        return 0
    try:
        with reading(path) as sql:
            return _check(sql, path, whole=whole or has_log or size <= CHECK_WHOLE_UP_TO)
    except DamagedError:
        if has_log and is_sound(path):
            raise StaleLogError(path) from None
        raise


def check_games(data: Path) -> None:
    """Raise `StoreError` unless every game in a data folder can be read."""
    examine(data / FILE_NAME, whole=True)


def is_sound(path: Path) -> bool:
    """Whether every game of the file can be read, leaving aside any log."""
    try:
        with reading(path, with_log=False) as sql:
            return _check(sql, path, whole=True) > 0
    except (DamagedError, NewerFormatError):
        return False


def game_ids(path: Path, *, with_log: bool = True) -> set[str]:
    with reading(path, with_log=with_log) as sql:
        has_games = sql.execute("SELECT 1 FROM sqlite_master WHERE name = 'games'").fetchone()
        return {game_id for (game_id,) in sql.execute("SELECT id FROM games")} if has_games else set()


def copy_games(path: Path, copy: Path, *, with_log: bool = True) -> None:
    """Write the games as they are at one moment to a file that needs no log. Deleted games leave no trace in it."""
    with explaining(path):
        copy.unlink(missing_ok=True)
        with closing(connect_to_read(path, with_log=with_log)) as sql:
            try:
                sql.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(os.path.abspath(copy)),))
            except sqlite3.IntegrityError as error:
                raise SpoiltRowError from error
        flush(copy)


def _check(sql: sqlite3.Connection, path: Path, *, whole: bool) -> int:
    is_blank = not sql.execute("SELECT 1 FROM sqlite_master").fetchone()
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if is_blank and not version and sql.execute("PRAGMA page_count").fetchone()[0] <= 1:
        return 0
    if sql.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or version < 1:
        raise SpoiltRowError
    if version > latest_format():
        raise NewerFormatError(f"{path} was written by a newer Fifteen Two. Upgrade, or choose another --data folder.")
    # Only `integrity_check` compares the tables with their indexes, which is what gives a stale log away.
    whole = whole or version < latest_format()
    check = "integrity_check" if whole else "integrity_check(games)"
    if not has_tables_of(sql, version) or sql.execute(f"PRAGMA {check}").fetchone()[0] != "ok":
        raise SpoiltRowError
    if whole:
        _check_rows(sql, version)
    return version


def _check_rows(sql: sqlite3.Connection, version: int) -> None:
    times = ("started", "updated", "played") if version > 1 else ("started", "updated")
    faults = (
        "PRAGMA foreign_key_check",
        "SELECT 1 FROM events GROUP BY game HAVING min(id) != 1 OR max(id) != count(*)",
        *(f"SELECT 1 FROM games WHERE {time} NOT BETWEEN {EARLIEST} AND {LATEST}" for time in times),
    )
    if any(sql.execute(fault).fetchone() for fault in faults):
        raise SpoiltRowError
    if not all(isinstance(each, str) and GAME_ID.fullmatch(each) for (each,) in sql.execute("SELECT id FROM games")):
        raise SpoiltRowError
    for (setup,) in sql.execute("SELECT DISTINCT setup FROM games"):
        decoded(decode_setup, setup)
    for action, _ in sql.execute("SELECT DISTINCT action, origin FROM events"):
        decoded(decode_action, action)
    deque(sql.execute("SELECT summary FROM summaries"), maxlen=0)  # a text that is not UTF-8 fails as it is read
    if version > 1:
        read_register(sql)
