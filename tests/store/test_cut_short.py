"""A backup, a restore and a migration, each killed at every step."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from companion.store import FILE_NAME, Store, back_up, list_games, restore
from tests.store.disk import add_games, contents, crashed, filled, ids, rows, sql
from tests.support.paths import REPO

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to die a hundred times quickly")


@pytest.fixture
def start(tmp_path):
    (tmp_path / "start").mkdir()
    return tmp_path / "start"


def killed_at_every_step(job, folder):
    subprocess.run([sys.executable, "-m", "tests.store.dying", job, folder], cwd=REPO, check=True)
    places = list(folder.glob("step-*"))
    assert len(places) > 10
    return places


def state(folder):
    games = tuple(ids(folder))
    return games, *sorted(item for item in contents(folder).items() if item[0].startswith(("decks", "replay")))


def test_a_backup_leaves_the_earlier_one_or_the_new_one(start, tmp_path):
    back_up(filled(start / "data", 2), start / "earlier.backup")
    before, counts = contents(filled(start / "data", 1)), set()
    for place in killed_at_every_step("backup", tmp_path):
        assert contents(place / "data") == before
        counts.add(restore(tmp_path / "restored", place / "earlier.backup").games)
        back_up(place / "data", place / "earlier.backup")
        assert sorted(path.name for path in place.iterdir()) == ["data", "earlier.backup"]
    assert counts == {2, 3}


def test_a_restore_leaves_all_of_the_old_or_all_of_the_new_with_the_old_aside(start, tmp_path):
    back_up(filled(tmp_path / "other", 2, deck="red"), start / "earlier.backup")
    crashed(filled(start / "data", 3), lambda store: add_games(store, 1))
    old, new, seen = state(start / "data"), state(tmp_path / "other"), set()
    for number, place in enumerate(killed_at_every_step("restore", tmp_path)):
        if number % 2:  # the next to come may be the kiosk, or a command that only reads
            Store(place / "data").close()
            assert not list(place.glob("data/restore.*"))
        seen.add(now := state(place / "data"))
        assert [state(aside) for aside in place.glob("data/replaced/*")] == ([] if now == old else [old])
    assert seen == {old, new}


def test_a_migration_leaves_every_game_and_is_made_at_the_next_start(start, tmp_path):
    (start / "data").mkdir()
    script = (Path(__file__).parent / "format-1.sql").read_text(encoding="utf-8")
    sql(start / "data" / FILE_NAME, f"{script}; PRAGMA journal_mode = WAL")
    games = list_games(start / "data")
    for place in killed_at_every_step("migration", tmp_path):
        assert list_games(place / "data") == games
        Store(place / "data").close()
        assert list_games(place / "data") == games
        assert rows(place / "data" / FILE_NAME, "PRAGMA user_version") == [(2,)]
        assert rows(place / "data" / "games.format-1.sqlite3", "SELECT id FROM games") == [(games[0]["id"],)]
