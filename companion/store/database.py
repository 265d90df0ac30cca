"""The SQLite file: its format, its migrations, and what to say when it cannot be used."""

import sqlite3
from contextlib import closing
from pathlib import Path

FILE_NAME = "games.sqlite3"
APPLICATION_ID = 0x31352D32  # "15-2"

# Checking every page of a larger file would delay the start. Damage there is met, and reported, when it is read.
CHECK_WHOLE_UP_TO = 20_000_000

# Script n takes the file from format n to n + 1. Released scripts never change.
MIGRATIONS = (
    """
    CREATE TABLE games (id TEXT PRIMARY KEY, setup TEXT NOT NULL, started REAL NOT NULL, updated REAL NOT NULL);
    CREATE INDEX games_by_age ON games (started);
    CREATE TABLE events (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        id INTEGER NOT NULL,
        time REAL NOT NULL,
        origin TEXT NOT NULL,
        joined INTEGER NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (game, id)
    ) WITHOUT ROWID;
    CREATE TABLE requests (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        id TEXT NOT NULL,
        digest TEXT NOT NULL,
        PRIMARY KEY (game, id)
    ) WITHOUT ROWID;
    CREATE TABLE summaries (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL,
        summary TEXT NOT NULL
    );
    CREATE TABLE on_table (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE);
    """,
    # Setups gain the variants' rules, and logs the `told` event.
    "",
)


class StoreError(Exception):
    """Games cannot be read or saved. The message is one line, and whatever was on disk is still there."""


class DamagedError(StoreError):
    def __init__(self, path: Path | str) -> None:
        super().__init__(f"{path} is damaged, and was left as it is. Restore a copy, or move it away to start afresh.")


def explain(error: sqlite3.Error, path: Path | str) -> StoreError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return DamagedError(path)
    if code == sqlite3.SQLITE_FULL:
        return StoreError("The disk is full, so that was not saved. Free some space and try again: the game is safe.")
    return StoreError(f"Cannot use {path}: {error}. Check that the disk has space and can be written to.")


def connect(path: Path | None) -> sqlite3.Connection:
    """Open the file, or for None a database in memory, at the latest format."""
    try:
        version = _inspect(path) if path and path.exists() else 0
        connection = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
    except sqlite3.Error as error:
        raise explain(error, path or FILE_NAME) from error
    try:
        if path and 0 < version < len(MIGRATIONS):
            _copy(connection, path, version)
        # With a write-ahead log, only FULL keeps the latest commit through a power cut. macOS also needs fullfsync.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        if version < len(MIGRATIONS):
            marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)};"
            connection.executescript(f"BEGIN; {';'.join(MIGRATIONS[version:])}; {marks} COMMIT;")
    except sqlite3.Error as error:
        connection.close()
        raise explain(error, path or FILE_NAME) from error
    return connection


def check_games(data: Path) -> None:
    """Raise `StoreError` if the games in a data folder could not be opened. Nothing is written."""
    path = data / FILE_NAME
    try:
        if path.exists():
            _inspect(path)
    except sqlite3.Error as error:
        raise explain(error, path) from error


def _inspect(path: Path) -> int:
    """The file's format, found without writing to it."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StoreError(f"{path} was written by a newer Fifteen Two. Upgrade, or choose another --data folder.")
        is_ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID and version > 0
        is_blank = not connection.execute("SELECT 1 FROM sqlite_master").fetchone() and path.stat().st_size != 1
        check = "quick_check" if path.stat().st_size <= CHECK_WHOLE_UP_TO else "quick_check(games)"
        if not (is_ours or is_blank) or connection.execute(f"PRAGMA {check}").fetchone()[0] != "ok":
            raise DamagedError(path)
        return version if is_ours else 0


def _copy(connection: sqlite3.Connection, path: Path, version: int) -> None:
    """Keep the file as it was beside the one that is about to be migrated, never over an earlier copy."""
    copy, attempt = path.with_name(f"{path.stem}.format-{version}{path.suffix}"), 1
    while copy.exists():
        attempt += 1
        copy = path.with_name(f"{path.stem}.format-{version}.{attempt}{path.suffix}")
    draft = copy.with_suffix(".part")
    try:
        with closing(sqlite3.connect(draft)) as target:
            connection.backup(target)
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)
