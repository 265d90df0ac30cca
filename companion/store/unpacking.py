"""Taking what belongs in a data folder out of a zip file, trusting nothing that the file says."""

import json
import shutil
import zipfile
import zlib
from pathlib import Path, PureWindowsPath
from typing import Any

from companion.store.backups import BELONGING, MANIFEST
from companion.store.errors import DISK_FULL, BackupError, StoreError
from companion.store.folder import DECKS, FILE_NAME, LOG_NAME, PICTURES
from companion.store.schema import latest_format

MOST_BYTES = 4_000_000_000
MOST_FILES = 100_000
MOST_PACKING = 200  # games pack to about a tenth, and a file of noughts to a thousandth
ANY_PACKING_UP_TO = 10_000_000
NOTE_BYTES = 10_000
ENCRYPTED = 0x1

DAMAGED = "is damaged or incomplete"
NEWER = "was made by a newer Fifteen Two: upgrade this one first"
NOT_A_BACKUP = "is not a backup of Fifteen Two"


def unpack(source: Path, into: Path) -> None:
    """`source` is a backup, or a data folder that someone has zipped. A `BackupError` says what the file is."""
    try:
        with zipfile.ZipFile(source) as archive:
            members = _members(archive)
            _require_room(sum(member.file_size for member in members.values()), source, into)
            if manifest := members.pop(MANIFEST, None):
                with archive.open(manifest) as file:
                    if read_note(file.read(NOTE_BYTES)).get("files") != len(members):
                        raise BackupError(DAMAGED)
                (into / DECKS).mkdir()
                (into / PICTURES).mkdir()
            for name, member in members.items():
                (into / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, (into / name).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise BackupError(DAMAGED) from error


def read_note(content: bytes) -> dict[str, Any]:
    """A small JSON file that gives a format, which must be one that this release knows."""
    try:
        note = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BackupError(DAMAGED) from error
    if not isinstance(note, dict) or type(note.get("format")) is not int:
        raise BackupError(DAMAGED)
    if note["format"] > latest_format():
        raise BackupError(NEWER)
    return note


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Those that belong, by their names in the data folder."""
    every = archive.infolist()
    if len(every) > MOST_FILES:
        raise BackupError(f"holds more than {MOST_FILES:,} files, which no backup does")
    for member in every:
        path = PureWindowsPath(member.filename)
        if path.anchor or ".." in path.parts:
            raise BackupError("holds a file that would land outside the data folder")
        if member.flag_bits & ENCRYPTED or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BackupError("is locked or packed in a way that no backup is")
        if member.header_offset < 0:
            raise BackupError(DAMAGED)
    marks = [each.filename for each in every if each.filename.rpartition("/")[2] in (FILE_NAME, MANIFEST)]
    if not marks:
        raise BackupError(NOT_A_BACKUP)
    top = min(("".join(name.rpartition("/")[:2]) for name in marks), key=len)
    inside = {each.filename.removeprefix(top): each for each in every if each.filename.startswith(top)}
    return {
        name: member
        for name, member in inside.items()
        if name in (FILE_NAME, LOG_NAME, MANIFEST) or BELONGING.fullmatch(name)
    }


def _require_room(size: int, source: Path, into: Path) -> None:
    if size > min(MOST_BYTES, max(ANY_PACKING_UP_TO, MOST_PACKING * source.stat().st_size)):
        raise BackupError(f"would unpack to {size // 10**6:,} MB, far more than a backup of its size holds")
    if size > shutil.disk_usage(into).free:
        raise StoreError(DISK_FULL)
