import errno
import json
import os
import random
import shutil
import threading
import zipfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.history import add_player
from companion.store import FILE_NAME, Store, StoreError, back_up, list_games, restore
from tests.store.disk import LOG_NAME, add_games, contents, crashed, filled, ids, released, sql

SECRETS = ("settings.json", "devices.json", "certificate.pem")


@pytest.fixture
def home(tmp_path):
    return filled(tmp_path / "home", 3)


@pytest.fixture
def other(tmp_path):
    return filled(tmp_path / "other", 2, deck="red")


@pytest.fixture
def backup(home, tmp_path):
    back_up(home, tmp_path / "home.backup")
    return tmp_path / "home.backup"


def belongings(folder):
    return {name: content for name, content in contents(folder).items() if name.startswith(("decks", "replay"))}


def rewritten(backup, changes, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(backup, "w", method) as archive:
        for name, content in {**members, **changes}.items():
            if content is not None:
                archive.writestr(name, content)


def assert_refused(folder, source, message):
    before = contents(folder.parent)
    with pytest.raises(StoreError, match=message):
        restore(folder, source)
    assert contents(folder.parent) == before


def test_a_backup_holds_games_players_decks_and_pictures_and_no_secret(home, tmp_path):
    with closing(Store(home)) as store:
        store.change_players(lambda ledger: add_player(ledger, "West"))
    before = contents(home)
    assert back_up(home, tmp_path / "a.backup") == 3
    assert contents(home) == before
    with zipfile.ZipFile(tmp_path / "a.backup") as archive:
        assert not [name for name in archive.namelist() if b"open-sesame" in archive.read(name)]
    new = tmp_path / "new" / "data"
    restored = restore(new, tmp_path / "a.backup")
    assert (restored.games, restored.aside) == (3, None)
    assert (list_games(new), belongings(new)) == (list_games(home), belongings(home))
    with closing(Store(new)) as store:
        assert ("West" in store.ledger().players, store.on_table().id) == (True, ids(home)[-1])


def test_what_a_restore_replaces_is_kept_aside_and_can_be_put_back(home, other, backup):
    crashed(other, lambda store: add_games(store, 1))
    games, before = list_games(other), contents(other)
    aside = restore(other, backup).aside
    assert (list_games(other), belongings(other)) == (list_games(home), belongings(home))
    assert contents(aside) == {name: content for name, content in before.items() if name not in SECRETS}
    assert [contents(other)[name] for name in SECRETS] == [before[name] for name in SECRETS]
    assert restore(other, aside).aside != aside
    assert (list_games(other), belongings(other)) == (games, belongings(aside))


def test_a_restore_replaces_a_damaged_file(home, other, backup):
    (other / FILE_NAME).write_bytes(b"rubbish")
    assert (restore(other, backup).aside / FILE_NAME).read_bytes() == b"rubbish"
    assert ids(other) == ids(home)


def test_a_bare_games_file_keeps_the_decks_and_its_own_games_pictures(home, tmp_path):
    shutil.copyfile(home / FILE_NAME, tmp_path / "bare")
    kept = belongings(home)
    every = belongings(filled(home, 1))
    aside = restore(home, tmp_path / "bare").aside
    assert (len(ids(home)), belongings(home)) == (3, kept)
    assert {**belongings(aside), **kept} == every


@pytest.mark.parametrize("form", ["folder", "zipped folder", "file and log"])
def test_a_copy_of_a_data_folder_restores_with_what_is_in_its_log(home, other, tmp_path, form):
    crashed(home, lambda store: add_games(store, 1))
    zipped = Path(shutil.make_archive(tmp_path / "copy", "zip", tmp_path, home.name))
    (other / "settings.json").write_bytes(b"its own")
    assert restore(other, {"folder": home, "zipped folder": zipped, "file and log": home / FILE_NAME}[form]).games == 4
    assert (other / "settings.json").read_bytes() == b"its own"
    assert not (other / LOG_NAME).exists()


def test_games_of_the_first_release_are_backed_up_untouched_and_restored_whole(tmp_path):
    before = contents(old := released(tmp_path / "old"))
    back_up(old, tmp_path / "old.backup")
    restore(tmp_path / "new", tmp_path / "old.backup")
    assert contents(old) == before
    assert list_games(tmp_path / "new") == list_games(old)


def test_a_backup_is_of_one_moment_while_games_are_being_stored(home, tmp_path):
    done = threading.Event()
    with closing(Store(home)) as store:

        def play():
            while not done.is_set():
                add_games(store, 1)
                store.database.empty_log()

        player = threading.Thread(target=play)
        player.start()
        try:
            counts = [back_up(home, tmp_path / f"{number}.backup") for number in range(5)]
        finally:
            done.set()
            player.join()
    assert [restore(tmp_path / "new", tmp_path / f"{number}.backup").games for number in range(5)] == counts
    assert counts[-1] > 3


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"backup.json": '{"format": 3}'}, "newer Fifteen Two"),
        ({"replay-pictures/format.json": '{"format": 3}'}, "newer Fifteen Two"),
        ({"backup.json": "[" * 9000}, "damaged"),
        ({"decks/blue.json": None}, "damaged"),
        ({FILE_NAME: None}, "damaged"),
        ({FILE_NAME: b"SQLite format 3\0" + bytes(5000)}, "damaged"),
        ({FILE_NAME: b""}, "not a backup"),
        ({FILE_NAME: None, "backup.json": None}, "not a backup"),
        ({FILE_NAME: bytes(30_000_000)}, "would unpack to 30 MB"),
        ({"../beside.txt": "x"}, "outside the data folder"),
        ({"decks/..\\..\\beside.json": "x"}, "outside the data folder"),
        ({"/beside.txt": "x"}, "outside the data folder"),
        ({"C:beside.txt": "x"}, "outside the data folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else next(iter(value)),
)
def test_a_strange_backup_is_refused_and_nothing_changes(other, backup, changes, message):
    rewritten(backup, changes)
    assert_refused(other, backup, f"{backup.name} .*{message}.*Nothing was changed")


def test_a_backup_cannot_plant_settings_or_keys(other, backup):
    before = contents(other)
    rewritten(backup, dict.fromkeys([*SECRETS, "decks/run.exe"], "planted"))
    restore(other, backup)
    assert b"planted" not in contents(other).values()
    assert [contents(other)[name] for name in SECRETS] == [before[name] for name in SECRETS]


def test_other_files_are_named_for_what_they_are(home, other, backup):
    rewritten(backup, {}, zipfile.ZIP_BZIP2)
    assert_refused(other, backup, "packed in a way")
    for content in (b"", b"Players: North, South"):
        backup.write_bytes(content)
        assert_refused(other, backup, "not a backup")
    sql(home / FILE_NAME, "UPDATE games SET id = '../beside' WHERE rowid = 1")
    assert_refused(other, home / FILE_NAME, "damaged")
    sql(home / FILE_NAME, "PRAGMA user_version = 3")
    assert_refused(other, home / FILE_NAME, "newer Fifteen Two")


def test_a_backup_that_is_cut_short_or_spoilt_is_refused_or_restores_whole(home, other, backup):
    whole, dice = backup.read_bytes(), random.Random(16)
    for size in (4, len(whole) // 2, len(whole) - 1):
        backup.write_bytes(whole[:size])
        assert_refused(other, backup, "damaged or incomplete")
    for _ in range(4 * int(os.environ.get("FIFTEEN_TWO_ROUNDS", "15"))):
        spoilt = bytearray(whole)
        spoilt[-dice.randrange(1, dice.choice([500, len(whole)]))] ^= 1 << dice.randrange(8)
        backup.write_bytes(spoilt)
        before = contents(other)
        try:
            restore(other, backup)
        except StoreError as refusal:
            message = str(refusal)
        else:
            assert (ids(other), belongings(other)) == (ids(home), belongings(home))
            continue
        assert (contents(other), backup.name in message) == (before, True)


def test_a_backup_replaces_only_an_earlier_backup(home, backup, tmp_path):
    before = contents(tmp_path)
    with pytest.raises(StoreError, match="is not a backup"):
        back_up(home, home / FILE_NAME)
    for empty in (tmp_path, tmp_path / "misspelt"):
        with pytest.raises(StoreError, match="no games in"):
            back_up(empty, backup)
    with pytest.raises(StoreError, match="no folder"):
        back_up(home, tmp_path / "unplugged" / "a.backup")
    assert contents(tmp_path) == before
    assert back_up(filled(home, 1), backup) == 4
    with zipfile.ZipFile(backup) as archive:
        assert json.loads(archive.read("backup.json"))["games"] == 4


def test_a_full_disk_spoils_neither_the_earlier_backup_nor_the_games(home, other, backup, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
        assert_refused(other, backup, "disk is full")
    monkeypatch.setattr(shutil, "copyfileobj", full)
    assert_refused(other, backup, "disk is full")
    with pytest.raises(StoreError, match="disk is full"):
        back_up(home, backup)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("held", [FILE_NAME, "decks", "replay-pictures"])
def test_a_file_that_another_program_holds_open_undoes_the_whole_restore(other, backup, monkeypatch, held):
    rename = Path.rename

    def as_on_windows(path, target):
        if path == other / held:
            raise PermissionError(errno.EACCES, "The file is being used by another process", str(path))
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", as_on_windows)
    assert_refused(other, backup, f"{held}.*no other program")
