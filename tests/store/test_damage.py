"""A file that is refused is left byte for byte as it was, with its log."""

import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.store import (
    FILE_NAME,
    DamagedError,
    StaleLogError,
    Store,
    StoreError,
    back_up,
    check_games,
    inspection,
    list_games,
)
from companion.store import rows as store_rows
from tests.store.disk import LOG_NAME, add_games, contents, crashed, filled, ids, spoil_table, sql
from tests.support.paths import REPO

ROUNDS = int(os.environ.get("FIFTEEN_TWO_ROUNDS", "15"))
KILLED = REPO.parent / "shared/faults/files/restore-over-killed"


def assert_refused_and_left_alone(folder, message):
    before = contents(folder)
    for use in (Store, check_games, list_games, lambda data: back_up(data, data.parent / "refused.backup")):
        with pytest.raises(StoreError, match=message):
            use(folder)
        after = contents(folder)
        after.pop(f"{FILE_NAME}-shm", None)  # an index of the log, which holds nothing of its own
        assert after == {name: content for name, content in before.items() if not name.endswith("-shm")}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Fifteen Two"),
        (lambda path: path.write_bytes(b"not a database, but someone's notes" * 50), "damaged"),
        (lambda path: path.write_bytes(b"x"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda path: sql(path, "PRAGMA application_id = 7; PRAGMA user_version = 99"), "damaged"),
        (lambda path: sql(path, "DROP TABLE requests"), "damaged"),
        (lambda path: sql(path, "UPDATE events SET action = '{\"is\": 3}' WHERE id = 4"), "damaged"),
        (lambda path: sql(path, "UPDATE events SET action = CAST(x'ff' AS TEXT) WHERE id = 4"), "damaged"),
        (lambda path: sql(path, "DELETE FROM events WHERE id = 4"), "damaged"),
        (lambda path: sql(path, "UPDATE games SET setup = '{'"), "damaged"),
        (lambda path: sql(path, "UPDATE games SET played = 1e300"), "damaged"),
    ],
)
def test_a_newer_or_damaged_file(file, spoil, message):
    spoil(file)
    assert_refused_and_left_alone(file.parent, message)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.unlink(), f"missing, though {LOG_NAME}"),
        (lambda path: path.write_bytes(path.read_bytes()[:8192]), "damaged"),
    ],
    ids=["emptied", "moved away", "cut short"],
)
def test_a_damaged_file_beside_the_log_of_a_crash(file, spoil, message):
    crashed(file.parent, lambda store: add_games(store, 1))
    spoil(file)
    assert_refused_and_left_alone(file.parent, message)


def test_a_sound_file_copied_over_a_crash_has_the_stale_log_named(tmp_path):
    folder, other = filled(tmp_path / "data", 40), filled(tmp_path / "other", 5)
    crashed(folder, lambda store: add_games(store, 1))
    shutil.copyfile(other / FILE_NAME, folder / FILE_NAME)
    assert_refused_and_left_alone(folder, f"is sound, but {LOG_NAME}")


@pytest.mark.skipif(not KILLED.exists(), reason="needs ../shared")
def test_the_same_as_the_first_release_left_it(tmp_path):
    for path in KILLED.iterdir():
        shutil.copyfile(path, tmp_path / path.name)
    with pytest.raises(StaleLogError):
        Store(tmp_path)
    assert contents(tmp_path) == contents(KILLED)


def test_a_stale_log_that_happens_to_fit_cannot_wipe_out_the_file(tmp_path):
    folder, other = tmp_path / "data", filled(tmp_path / "other", 2)
    in_log = crashed(folder, lambda store: add_games(store, 3))
    shutil.copyfile(other / FILE_NAME, folder / FILE_NAME)
    Store(folder).close()
    assert ids(folder) == in_log
    assert [ids(aside) for aside in (folder / "replaced").iterdir()] == [ids(other)]


def test_the_log_of_a_crash_is_read_and_kept(file):
    added = crashed(file.parent, lambda store: add_games(store, 2))
    assert ids(file.parent)[2:] == added
    with closing(Store(file.parent)) as store:
        assert store.on_table().id == added[-1]
    assert not (file.parent / "replaced").exists()


def test_damage_that_is_met_later_stops_all_writing_even_of_the_log(file, monkeypatch):
    monkeypatch.setattr(inspection, "CHECK_WHOLE_UP_TO", 0)
    spoil_table(file, "requests")
    before = file.read_bytes()
    with closing(Store(file.parent)) as store:
        [added] = add_games(store, 1)
        with pytest.raises(DamagedError):
            store.earlier_digest(added, "a")
        with pytest.raises(DamagedError):
            add_games(store, 1)
    assert file.read_bytes() == before
    assert added.encode() in (file.parent / LOG_NAME).read_bytes()


@pytest.mark.parametrize("name", ["summarise", "fold"])
def test_a_fault_of_ours_is_not_called_damage(file, monkeypatch, name):
    sql(file, "DELETE FROM summaries")
    with closing(Store(file.parent)) as store:
        with monkeypatch.context() as patch:
            patch.setattr(store_rows, name, lambda *_: {}["a slip"])
            with pytest.raises(KeyError, match="a slip"):
                store.listing()
        with pytest.raises(sqlite3.OperationalError), store.database.reading() as connection:
            connection.execute("SELECT nothing FROM games")
        assert (store.damage, len(store.listing())) == (None, 2)


def test_any_spoilt_byte_is_refused_or_leaves_games_that_open(file):
    sound, dice, outcomes = file.read_bytes(), random.Random(16), set()
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(8 * ROUNDS):
        spoilt = bytearray(sound)
        spoilt[dice.choice(used)] ^= 1 << dice.randrange(8)
        file.write_bytes(spoilt)
        try:
            check_games(file.parent)
        except StoreError:
            outcomes.add("refused")
            assert file.read_bytes() == spoilt
            continue
        outcomes.add("opened")
        with closing(Store(file.parent)) as store:
            assert all(store.load(listed.id) for listed, _ in store.summaries(store.listing()))
    assert outcomes == {"refused", "opened"}


@pytest.mark.parametrize("name", ["50% & #1 é", "a=b&mode=rw"])
def test_any_folder_name_will_do(tmp_path, name):
    assert len(ids(filled(tmp_path / name, 2))) == 2


def test_a_path_that_begins_like_a_network_share_will_do(file):
    """Windows' long form of a path has the same two leading separators as a UNC path."""
    folder = Path(f"\\\\?\\{file.parent}" if sys.platform == "win32" else f"/{file.parent}")
    Store(folder).close()
    assert back_up(folder, folder / "games.backup") == len(ids(folder)) == 2
