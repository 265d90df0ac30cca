import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.cribbage.game import events as ev
from companion.cribbage.game import extend
from companion.cribbage.record import read_record
from companion.store import FILE_NAME, RequestStamp, Store, StoreError, database
from tests.support.games import WORKED_DEAL, game_of, random_game
from tests.support.paths import REPO

FORMAT_1 = Path(__file__).parent / "format-1.sql"


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


@pytest.fixture
def file(tmp_path):
    """A closed store that holds two games."""
    with closing(Store(tmp_path)) as store:
        store.add(random_game(1), 100.0, on_table=False)
        store.add(game_of(WORKED_DEAL), 200.0, on_table=True)
    return tmp_path / FILE_NAME


def test_a_format_1_file_opens(tmp_path):
    sql(tmp_path / FILE_NAME, FORMAT_1.read_text(encoding="utf-8"))
    with closing(Store(tmp_path)) as store:
        stored = store.on_table()
        assert stored.game == read_record((REPO / "tests/cribbage/every-event.txt").read_bytes()).game
        assert [(listed.summary["scores"], listed.summary["winner"]) for listed in store.listing()] == [([17, 61], 1)]


def test_games_come_back_as_they_were(file):
    with closing(Store(file.parent)) as store:
        latest, earlier = store.listing()
        assert store.on_table().id == latest.id
        assert store.load(earlier.id).game == random_game(1)
        assert store.load(latest.id).game == game_of(WORKED_DEAL)


def test_summaries_are_made_again_from_the_log(file):
    with closing(Store(file.parent)) as store:
        before = list(store.listing())
    sql(file, "UPDATE summaries SET version = 0, summary = '{}'; DELETE FROM summaries WHERE rowid = 1")
    with closing(Store(file.parent)) as store:
        assert list(store.listing()) == before


def test_deleting_leaves_nothing_behind(file):
    with closing(Store(file.parent)) as store:
        stored = store.on_table()
        store.append(stored, extend(stored.game, [ev.NewDeal(0)]), 300.0, RequestStamp("a", "b"))
        for listed in store.listing():
            store.delete(listed.id)
    tables = [name for (name,) in rows(file, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    assert {table: rows(file, f"SELECT * FROM {table}") for table in tables} == {table: [] for table in tables}


def test_a_copy_is_made_before_a_migration(file, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "ALTER TABLE games ADD COLUMN place TEXT"])
    with closing(Store(file.parent)) as store:
        assert store.on_table().game.scores == (12, 20)
    copy = file.with_name("games.format-2.sqlite3")
    assert [rows(path, "PRAGMA user_version") for path in (copy, file)] == [[(2,)], [(3,)]]
    assert rows(copy, "SELECT * FROM events") == rows(file, "SELECT * FROM events")


def test_a_failed_migration_changes_nothing(file, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "DELETE FROM events; SELECT * FROM nowhere"])
    with pytest.raises(StoreError):
        Store(file.parent)
    monkeypatch.undo()
    with closing(Store(file.parent)) as store:
        assert store.on_table().game.scores == (12, 20)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Fifteen Two"),
        (lambda path: path.write_bytes(b"not a database, but someone's notes" * 50), "damaged"),
        (lambda path: path.write_bytes(b"x"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda path: sql(path, "PRAGMA application_id = 7; PRAGMA user_version = 0"), "damaged"),
    ],
    ids=["newer", "garbage", "one byte", "cut short", "bad page", "another program's"],
)
def test_a_newer_or_damaged_file_is_refused_and_left_alone(file, spoil, message):
    spoil(file)
    content = file.read_bytes()
    with pytest.raises(StoreError, match=message):
        Store(file.parent)
    assert file.read_bytes() == content


@pytest.mark.parametrize(
    "spoil", ["UPDATE events SET action = '{\"is\": 3}' WHERE id = 4", "DELETE FROM events WHERE id = 4"]
)
def test_a_spoilt_log_is_reported_and_never_half_read(file, spoil):
    sql(file, spoil)
    with closing(Store(file.parent)) as store, pytest.raises(StoreError, match="damaged"):
        store.on_table()


def test_a_second_copy_on_the_same_folder_is_told_so(tmp_path):
    with closing(Store(tmp_path)), pytest.raises(StoreError, match="already running"):
        Store(tmp_path)
    Store(tmp_path).close()
