import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.cribbage.game import events as ev
from companion.cribbage.game import extend
from companion.cribbage.record import read_record
from companion.history import add_player
from companion.store import FILE_NAME, RequestStamp, Store, StoreError, list_games, schema
from tests.store.disk import contents, released, rows, sql
from tests.support.games import WORKED_DEAL, game_of, random_game
from tests.support.paths import REPO

FORMAT_1 = Path(__file__).parent / "format-1.sql"


def test_a_format_1_file_opens(tmp_path):
    sql(tmp_path / FILE_NAME, FORMAT_1.read_text(encoding="utf-8"))
    with closing(Store(tmp_path)) as store:
        stored = store.on_table()
        assert stored.game == read_record((REPO / "tests/cribbage/every-event.txt").read_bytes()).game
        assert [(listed.scores, listed.winner) for listed in store.listing()] == [((17, 61), 1)]


def test_released_games_are_listed_with_their_ids_and_scores_before_and_after_the_migration(tmp_path):
    expected = json.loads(lzma.decompress((REPO / "tests/released/f82b452-scores.json.xz").read_bytes()))
    before = contents(released(tmp_path))
    listed = list_games(tmp_path)
    assert contents(tmp_path) == before
    assert {game["id"] for game in listed} == set(expected)
    with closing(Store(tmp_path)) as store:
        assert set(store.ledger().players) == {name for game in expected.values() for name in game["players"]}
        for game in listed:
            was, setup = expected[game["id"]], store.load(game["id"]).game.setup
            assert game["scores"] == {name: was["scores"][setup.side(seat)] for seat, name in enumerate(was["players"])}
            assert game["winner"] == (None if was["winner"] is None else was["players"][was["winner"]])
    assert list_games(tmp_path) == listed


def test_games_come_back_as_they_were(file):
    with closing(Store(file.parent)) as store:
        latest, earlier = store.listing()
        assert store.on_table().id == latest.id
        assert store.load(earlier.id).game == random_game(1)
        assert store.load(latest.id).game == game_of(WORKED_DEAL)


@pytest.mark.parametrize("spoil", ["version = 0", "summary = 'cut sho'", "summary = '{}'"])
def test_summaries_are_made_again_from_the_log(file, spoil):
    def read():
        with closing(Store(file.parent)) as store:
            return list(store.summaries(store.listing()))

    before, listed = read(), list_games(file.parent)
    sql(file, f"UPDATE summaries SET {spoil}; DELETE FROM summaries WHERE rowid = 1")
    assert list_games(file.parent) == listed
    assert read() == before


def test_what_is_derived_from_a_game_is_made_once_until_the_log_changes(file):
    made = []

    def count(game):
        made.append(len(game.events))
        return {"events": made[-1]}

    with closing(Store(file.parent)) as store:
        stored = store.on_table()
        store.derived(stored.id, "count", count)
    with closing(Store(file.parent)) as store:
        assert store.derived(stored.id, "count", count) == {"events": 11}
        store.append(stored, extend(stored.game, [ev.NewDeal(0)]), 300.0)
        assert store.derived(stored.id, "count", count) == {"events": 12}
        assert store.derived("gone", "count", count) is None
    assert made == [11, 12]


def test_deleting_leaves_nothing_behind(file):
    with closing(Store(file.parent)) as store:
        stored = store.on_table()
        store.append(stored, extend(stored.game, [ev.NewDeal(0)]), 300.0, RequestStamp("a", "b"))
        store.derived(stored.id, "nothing", lambda game: 0)
        for listed in store.listing():
            store.delete(listed.id)
        assert store.listing() == []
    tables = [name for (name,) in rows(file, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    assert {table: rows(file, f"SELECT * FROM {table}") for table in tables} == {table: [] for table in tables}


def test_a_rename_reaches_every_game_and_outlasts_a_restart(file):
    with closing(Store(file.parent)) as store:
        store.change_players(lambda ledger: add_player(ledger, "West"))
        store.rename_player("north", "Nörd “N”")
    with closing(Store(file.parent)) as store:
        assert store.ledger().players == ["Nörd “N”", "South", "West"]
        assert store.on_table().game.setup.players == ("Nörd “N”", "South")
        assert store.on_table().game.events == game_of(WORKED_DEAL).events


def test_a_copy_is_made_before_a_migration(file, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN place TEXT"])
    with closing(Store(file.parent)) as store:
        assert store.on_table().game.scores == (12, 20)
    copy = file.with_name("games.format-2.sqlite3")
    assert [rows(path, "PRAGMA user_version") for path in (copy, file)] == [[(2,)], [(3,)]]
    assert rows(copy, "SELECT * FROM events") == rows(file, "SELECT * FROM events")


def test_a_failed_migration_changes_nothing_and_is_not_called_damage(file, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM events; SELECT * FROM nowhere"])
    with pytest.raises(sqlite3.OperationalError, match="nowhere"):
        Store(file.parent)
    monkeypatch.undo()
    with closing(Store(file.parent)) as store:
        assert store.on_table().game.scores == (12, 20)


def test_a_full_disk_refuses_one_change_and_the_game_goes_on(file):
    with closing(Store(file.parent)) as store:
        with store.database.reading() as connection:
            connection.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="disk is full"):
            store.add(random_game(2), 300.0, on_table=True)
        assert (len(store.listing()), store.on_table().game.scores) == (2, (12, 20))
        connection.execute("PRAGMA max_page_count = 1000")
        store.add(random_game(2), 300.0, on_table=True)
        assert len(store.listing()) == 3


def test_a_second_copy_on_the_same_folder_is_told_so(tmp_path):
    with closing(Store(tmp_path)), pytest.raises(StoreError, match="already running"):
        Store(tmp_path)
    Store(tmp_path).close()
