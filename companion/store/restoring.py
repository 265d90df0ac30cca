"""Restoring: everything is gathered and checked beside the present files, before any of those is touched."""

import shutil
import sqlite3
import time
import zipfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from companion.store.backups import belongings
from companion.store.errors import BackupError, DamagedError, NewerFormatError, StaleLogError, explaining
from companion.store.folder import DECKS, FILE_NAME, PICTURES, flush, lock_folder
from companion.store.inspection import copy_games, examine, game_ids
from companion.store.schema import migrate
from companion.store.swap import drafting, finish_swap, swap_in
from companion.store.unpacking import DAMAGED, NEWER, NOT_A_BACKUP, NOTE_BYTES, read_note, unpack

SQLITE_HEADER, ZIP_HEADER = b"SQLite format 3\0", b"PK\3\4"


@dataclass(frozen=True, slots=True)
class Restored:
    """`aside` is the folder that holds what was replaced, if anything was."""

    games: int
    aside: Path | None


def restore(folder: Path, source: Path) -> Restored:
    """Restore into a folder on which no kiosk is running. Its own games need not be readable."""
    with explaining(folder):
        folder.mkdir(parents=True, exist_ok=True)
    lock = lock_folder(folder)
    try:
        finish_swap(folder)
        with drafting(folder) as draft:
            gather(source, str(source), draft)
            return Restored(complete(draft), swap_in(draft, time.time()))
    finally:
        lock.release()


def gather(source: Path, name: str, draft: Path) -> None:
    """Fill a draft from a backup, a bare games file, or a copy of a data folder. `name` is what to call it."""
    try:
        if source.is_dir():
            _gather_folder(source, draft)
        elif _begins(source, SQLITE_HEADER):
            gather_games(source, draft)
        elif _begins(source, ZIP_HEADER) or zipfile.is_zipfile(source):
            unpacked = draft / "unpacked"
            unpacked.mkdir()
            unpack(source, unpacked)
            gather_games(unpacked / FILE_NAME, draft)
            for part in (DECKS, PICTURES):
                if (unpacked / part).exists():
                    (unpacked / part).rename(draft / part)
            shutil.rmtree(unpacked)
        else:
            raise BackupError(NOT_A_BACKUP)
        if (note := draft / PICTURES / "format.json").exists():
            with note.open("rb") as file:
                read_note(file.read(NOTE_BYTES))
    except (BackupError, DamagedError, NewerFormatError) as error:
        fault = error if isinstance(error, BackupError) else DAMAGED if isinstance(error, DamagedError) else NEWER
        raise BackupError(f"{name} {fault}. Nothing was changed.") from error


def gather_games(source: Path, draft: Path) -> None:
    """Copy a games file into a draft, at the latest format."""
    with_log = True
    try:
        version = examine(source, whole=True)
    except StaleLogError:
        version, with_log = None, False
    if version == 0:
        raise BackupError(NOT_A_BACKUP)
    copy_games(source, draft / FILE_NAME, with_log=with_log)
    with closing(sqlite3.connect(draft / FILE_NAME, isolation_level=None)) as sql:
        migrate(sql, sql.execute("PRAGMA user_version").fetchone()[0])


def complete(draft: Path) -> int:
    """Make a draft ready to swap in, and count its games.

    One without pictures keeps those of its own games. The rest go aside with their games, or they would be swept.
    """
    folder, games = draft.parent, game_ids(draft / FILE_NAME)
    pictured = {path.name for path in (folder / PICTURES).glob("*") if path.is_dir()}
    if not (draft / PICTURES).exists() and pictured - games:
        gone = pictured - games
        shutil.copytree(folder / PICTURES, draft / PICTURES, ignore=lambda _, names: gone.intersection(names))
    for path in (draft / FILE_NAME, *(draft / DECKS).glob("*"), *(draft / PICTURES).glob("*.json")):
        flush(path)
    return len(games)


def _gather_folder(source: Path, draft: Path) -> None:
    gather_games(source / FILE_NAME, draft)
    for part in (DECKS, PICTURES):
        if (source / part).is_dir():
            (draft / part).mkdir()
    for name, path in belongings(source).items():
        (draft / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(path, draft / name)


def _begins(path: Path, header: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(header)) == header
