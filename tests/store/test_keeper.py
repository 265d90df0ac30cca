import os
import random
import shutil
from contextlib import closing, contextmanager, nullcontext
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from companion.history import add_player
from companion.store import FILE_NAME, BackupError, Keeper, Store, inspection, list_games
from companion.store.copies import dated_copies, make_copy
from tests.store.disk import LOG_NAME, add_games, contents, crashed, filled, ids, released, rows, spoil_table, sql


@contextmanager
def keeping(folder):
    with closing(Store(folder, even_if_damaged=True)) as store:
        yield store, Keeper(store, folder, nullcontext)


def copy_on(store, day):
    store.database.empty_log()
    make_copy(store.database.folder, day)


def kept(folder):
    return [(copy.path.stem.split("-", 2)[2], copy.count_games()) for copy in dated_copies(folder)]


def test_a_copy_is_made_only_of_games_that_have_changed(tmp_path):
    with keeping(tmp_path) as (store, keeper):
        keeper.copy_now()
        assert keeper.copies() == []
        add_games(store, 2)
        keeper.copy_now()
        first = keeper.copies()
    with keeping(tmp_path) as (store, keeper):
        keeper.copy_now()
        assert keeper.copies() == first
        add_games(store, 1)
        keeper.copy_now()
        assert keeper.copies()[0].count_games() == 3


def test_a_few_days_and_months_are_kept_and_the_fullest_even_if_the_clock_goes_back(tmp_path):
    with keeping(tmp_path) as (store, _):
        games = add_games(store, 9)
        copy_on(store, date(2026, 1, 1))
        for game in games[1:]:
            store.delete(game)
        for week in range(14):
            copy_on(store, date(2026, 3, 2) + timedelta(weeks=week))
        copy_on(store, date(2026, 6, 1))
        days = ["06-01", "05-25", "05-18", "05-11", "05-04", "04-27"]
        assert kept(tmp_path) == [*((f"2026-{day}", 1) for day in days), ("2026-01-01", 9)]
        copy_on(store, date(1970, 1, 1))
        assert kept(tmp_path)[0] == ("1970-01-01", 1)


def test_copies_never_fill_the_disk(file, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**7))
    with keeping(file.parent) as (store, keeper):
        keeper.copy_now()
        assert (keeper.copies(), store.damage, "disk is full" in keeper.trouble) == ([], None, True)


def test_making_a_copy_finds_damage_that_the_start_did_not_look_for(file, monkeypatch):
    monkeypatch.setattr(inspection, "CHECK_WHOLE_UP_TO", 0)
    whole = ids(file.parent)[1:]
    sql(file, "UPDATE events SET action = 'rubbish' WHERE id = 40")
    with keeping(file.parent) as (store, keeper):
        assert store.damage is None
        keeper.copy_now()
        assert (bool(store.damage), keeper.copies()) == (True, [])
        keeper.mend()
        assert [listed.id for listed in store.listing()] == whole


def test_the_newest_sound_copy_takes_the_place_of_a_ruined_file(tmp_path):
    with keeping(tmp_path) as (store, keeper):
        for day in (1, 2, 3):
            add_games(store, 1)
            copy_on(store, date(2026, 12, day))
        with pytest.raises(BackupError, match="nothing to put right"):
            keeper.mend()
    spoil_table(dated_copies(tmp_path)[0].path, "events")
    (tmp_path / FILE_NAME).write_bytes(b"")
    with keeping(tmp_path) as (store, keeper):
        assert (store.on_table(), keeper.newest_sound_copy().count_games()) == (None, 2)
        mended = keeper.mend()
        assert (mended.games, store.damage, contents(mended.aside)) == (2, None, {FILE_NAME: b""})
        add_games(store, 1)


@pytest.mark.parametrize("table", ["requests", "summaries", "games_by_age", "sqlite_autoindex_games_1", "on_table"])
def test_games_played_since_the_copy_are_saved_if_they_can_be_read(tmp_path, table):
    with keeping(tmp_path) as (store, keeper):
        games = add_games(store, 2)
        keeper.copy_now()
        games += add_games(store, 2)
        store.rename_player("North", "East")
        store.change_players(lambda ledger: add_player(ledger, "West"))
        logs = [store.load(game) for game in games]
    spoil_table(tmp_path / FILE_NAME, table)
    before = (tmp_path / FILE_NAME).read_bytes()
    with keeping(tmp_path) as (store, keeper):
        assert (keeper.mend().aside / FILE_NAME).read_bytes() == before
        assert [store.load(game) for game in games] == logs
        assert store.ledger().players == ["East", "South", "West"]


def test_games_are_saved_from_the_log_of_a_file_that_was_cut_to_nothing(tmp_path):
    games = crashed(folder := tmp_path / "data", lambda store: add_games(store, 3))
    (folder / FILE_NAME).write_bytes(b"")
    with keeping(folder) as (store, keeper):
        keeper.mend()
        assert store.on_table().id == games[-1]
    assert ids(folder) == games


def test_a_file_of_the_first_release_with_no_copy_gives_up_its_games(tmp_path):
    path, query = released(tmp_path) / FILE_NAME, "SELECT setup, events.* FROM games JOIN events ON game = games.id"
    whole = sorted(rows(path, query))
    spoil_table(path, "requests")
    with keeping(tmp_path) as (_, keeper):
        keeper.mend()
    assert sorted(rows(path, query)) == whole


def test_a_stale_log_is_set_aside_and_the_file_that_was_copied_in_opens(tmp_path):
    folder, other = filled(tmp_path / "data", 40), filled(tmp_path / "other", 5)
    crashed(folder, lambda store: add_games(store, 1))
    shutil.copyfile(other / FILE_NAME, folder / FILE_NAME)
    before = contents(folder)
    with keeping(folder) as (_, keeper):
        aside = contents(keeper.mend().aside)
    assert ids(folder) == ids(other)
    assert [aside[name] for name in (FILE_NAME, LOG_NAME)] == [before[name] for name in (FILE_NAME, LOG_NAME)]


def test_any_damage_can_be_put_right_with_no_game_half_saved(file, tmp_path):
    sound, dice, saved = file.read_bytes(), random.Random(16), set()
    whole = {game["id"]: game for game in list_games(file.parent)}
    for attempt in range(2 * int(os.environ.get("FIFTEEN_TWO_ROUNDS", "15"))):
        start, length = dice.randrange(len(sound)), dice.choice([20, 600, 4096, len(sound)])
        filler = dice.choice([b"", bytes(length), dice.randbytes(length)]) if length > 4096 else dice.randbytes(length)
        (folder := tmp_path / str(attempt)).mkdir()
        (folder / FILE_NAME).write_bytes(sound[:start] + filler + sound[start + length :])
        with keeping(folder) as (store, keeper):
            if store.damage:
                saved.add(keeper.mend().games)
                assert (store.damage, keeper.copies()[0].count_games() in (None, 0, 1, 2)) == (None, True)
                assert all(game == whole[game["id"]] for game in list_games(folder))
    assert saved >= {0, 2}
