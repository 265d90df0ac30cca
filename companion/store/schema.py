"""The tables of each format."""

import sqlite3
from contextlib import closing
from functools import cache

APPLICATION_ID = 0x31352D32  # "15-2"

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
    # Setups also gain the variants' rules, and logs new kinds of event.
    """
    ALTER TABLE games ADD COLUMN played REAL NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN carries_match INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN first_setup TEXT;
    UPDATE games SET played = coalesce(
        (SELECT time FROM events WHERE game = games.id AND action LIKE '{"is":"result"%' ORDER BY id LIMIT 1), updated
    );
    CREATE TABLE register (content TEXT NOT NULL);
    CREATE TABLE derived (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        kind TEXT NOT NULL,
        events INTEGER NOT NULL,
        content TEXT NOT NULL,
        PRIMARY KEY (game, kind)
    );
    """,
)


def latest_format() -> int:
    return len(MIGRATIONS)


def migrate(sql: sqlite3.Connection, version: int) -> None:
    """Bring a file of format `version` up to date, in one transaction."""
    if version < latest_format():
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {latest_format()};"
        sql.executescript(f"BEGIN; {';'.join(MIGRATIONS[version:])}; {marks} COMMIT;")


def has_tables_of(sql: sqlite3.Connection, version: int) -> bool:
    return _columns_after(tuple(MIGRATIONS[:version])) <= _columns(sql)


@cache
def _columns_after(scripts: tuple[str, ...]) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as sql:
        sql.executescript(";".join(scripts))
        return _columns(sql)


def _columns(sql: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(sql.execute("SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"))
