"""A backup: one zip file of the games, decks and pictures. Settings, devices and the certificate hold secrets."""

import glob
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from companion.history import day_of
from companion.store.database import Database
from companion.store.errors import BackupError, DamagedError, explaining
from companion.store.folder import DECKS, FILE_NAME, PICTURES, flush
from companion.store.inspection import copy_games, examine, game_ids, is_sound
from companion.store.schema import latest_format
from companion.store.swap import settled_file

MANIFEST = "backup.json"
_FILE = r'[^./\\:*?"<>|\0-\x1f][^/\\:*?"<>|\0-\x1f]{0,100}'
# All that a backup holds beside its games, and all that a restore will write.
BELONGING = re.compile(rf"{DECKS}/{_FILE}\.json|{PICTURES}/(format\.json|[\w-]{{1,64}}/{_FILE}\.jpg)")


def backup_name(now: float) -> str:
    """Not ".zip", which Safari unpacks as it downloads."""
    return f"fifteen-two-{day_of(now)}.backup"


def belongings(folder: Path) -> dict[str, Path]:
    """A data folder's decks and pictures by their names in a backup, oldest first, which is how pictures expire."""
    found: list[tuple[int, str, Path]] = []
    for path in (*(folder / DECKS).glob("*"), *(folder / PICTURES).glob("*"), *(folder / PICTURES).glob("*/*")):
        name = path.relative_to(folder).as_posix()
        if BELONGING.fullmatch(name):
            with suppress(FileNotFoundError):
                found.append((path.stat().st_mtime_ns, name, path))
    return {name: path for _, name, path in sorted(found)}


def write_backup(folder: Path, file: IO[bytes], scratch: Path) -> int:
    """Returns the number of games. A kiosk may be running on `folder`, which is not changed."""
    with (
        _copied_games(settled_file(folder), scratch) as games,
        zipfile.ZipFile(file, "w", strict_timestamps=False) as archive,
    ):
        for name, path in belongings(folder).items():
            with suppress(FileNotFoundError):
                archive.write(path, name)
        count = len(game_ids(games))
        manifest = {"format": latest_format(), "games": count, "files": len(archive.infolist()) + 1}
        archive.writestr(zipfile.ZipInfo(MANIFEST), json.dumps(manifest))
        # Last, so that an archive whose list of files is cut short cannot pass for whole.
        archive.write(games, FILE_NAME, zipfile.ZIP_DEFLATED, compresslevel=1)
    return count


def back_up(folder: Path, target: Path) -> int:
    """Write a backup whole or not at all. It replaces an earlier backup, and no other file."""
    with explaining(target):
        if not folder.is_dir() or (target.exists() and not settled_file(folder).exists()):
            raise BackupError(f"There are no games in {folder}, so no backup was made.")
        if not target.parent.is_dir():
            raise BackupError(f"There is no folder {target.parent}.")
        if target.exists() and not _may_replace(target):
            raise BackupError(f"{target} is not a backup, so it was not replaced. Choose another name.")
        prefix = f".{target.name}.part-"
        for leftover in target.parent.glob(f"{glob.escape(prefix)}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=prefix, dir=target.parent, ignore_cleanup_errors=True) as scratch:
            draft = Path(scratch, "draft")
            with draft.open("wb") as file:
                count = write_backup(folder, file, Path(scratch, "games"))
            flush(draft)
            draft.replace(target)
    return count


def _may_replace(target: Path) -> bool:
    if not target.is_file():
        return False
    try:
        with zipfile.ZipFile(target) as archive:
            return MANIFEST in archive.namelist()
    except zipfile.BadZipFile:
        return target.stat().st_size == 0


@contextmanager
def _copied_games(path: Path, scratch: Path) -> Iterator[Path]:
    """The copy is checked, so that no backup is made that a restore would refuse."""
    with explaining(scratch):
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        try:
            copy = scratch / FILE_NAME
            if examine(path):
                copy_games(path, copy)
            else:
                Database(scratch).close()
            if not is_sound(copy):
                raise DamagedError(path)
            yield copy
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
