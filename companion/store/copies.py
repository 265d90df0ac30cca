"""The dated copies of the games that the kiosk keeps by itself, and what else there is to go back to."""

import os
import re
import shutil
import sqlite3
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from companion.store.errors import DISK_FULL, DamagedError, StoreError, explaining
from companion.store.folder import COPIES, FILE_NAME, REPLACED, size_of
from companion.store.inspection import SMALLEST_PAGE, copy_games, game_ids, is_sound

DAYS_KEPT = 5
MONTHS_KEPT = 3
ROOM_TO_LEAVE = 50_000_000

# The number gives the order, since a computer's clock can be years out.
_NAME = re.compile(r"games-(\d+)-\d{4}-\d\d-\d\d\.sqlite3")


@dataclass(frozen=True, slots=True)
class Copy:
    """A dated copy, the copy from before an upgrade, or the folder that a restore put aside."""

    kind: Literal["dated", "upgrade", "replaced"]
    path: Path

    @property
    def file(self) -> Path:
        return self.path / FILE_NAME if self.kind == "replaced" else self.path

    @property
    def time(self) -> float:
        return self.path.stat().st_mtime

    def count_games(self) -> int | None:
        """None if they cannot be read."""
        try:
            return len(game_ids(self.file)) if size_of(self.file) >= SMALLEST_PAGE else None
        except (StoreError, sqlite3.DatabaseError):  # what was put aside may be damaged in any way
            return None


def dated_copies(folder: Path) -> list[Copy]:
    """The newest first."""
    numbered = [(int(found[1]), path) for path in (folder / COPIES).glob("*") if (found := _NAME.fullmatch(path.name))]
    return [Copy("dated", path) for _, path in sorted(numbered, reverse=True)]


def own_copies(folder: Path) -> list[Copy]:
    """Those that were taken of the present games, the newest first."""
    upgrades = [Copy("upgrade", path) for path in folder.glob("games.format-*.sqlite3")]
    return [*dated_copies(folder), *sorted(upgrades, key=lambda copy: -copy.time)]


def replaced_copies(folder: Path) -> list[Copy]:
    return [Copy("replaced", path.parent) for path in sorted((folder / REPLACED).glob(f"*/{FILE_NAME}"), reverse=True)]


def is_copied(folder: Path) -> bool:
    """Whether the file, leaving aside its log, is as it was at the newest copy. A copy is given the file's time."""
    return any(abs(copy.time - (folder / FILE_NAME).stat().st_mtime) < 1e-4 for copy in dated_copies(folder)[:1])


def make_copy(folder: Path, today: date) -> None:
    """Replace today's copy, and drop those that are no longer wanted. No copy is kept that is not sound."""
    path, draft = folder / FILE_NAME, folder / COPIES / "games.part"
    with explaining(draft):
        changed = path.stat().st_mtime_ns
        if not game_ids(path):
            return
        if shutil.disk_usage(folder).free < size_of(path) + ROOM_TO_LEAVE:
            raise StoreError(DISK_FULL)
        draft.parent.mkdir(exist_ok=True)
        try:
            copy_games(path, draft)
            if not is_sound(draft):
                raise DamagedError(path)
            os.utime(draft, ns=(changed, changed))
            number = max((int(copy.path.name.split("-")[1]) for copy in dated_copies(folder)), default=0) + 1
            draft.replace(draft.with_name(f"games-{number:04}-{today}.sqlite3"))
        finally:
            draft.unlink(missing_ok=True)
        _thin_out(dated_copies(folder))


def _thin_out(copies: list[Copy]) -> None:
    """Keep the last of a few days and of a few months; and the fullest, in case games have gone unnoticed."""
    by_day: dict[str, Copy] = {}
    by_month: dict[str, Copy] = {}
    for copy in copies:
        day = copy.path.stem.split("-", 2)[2]
        by_day.setdefault(day, copy)
        by_month.setdefault(day[:7], copy)
    fullest = max(copies, key=lambda copy: copy.count_games() or 0)
    for copy in set(copies) - {*list(by_day.values())[:DAYS_KEPT], *list(by_month.values())[:MONTHS_KEPT], fullest}:
        copy.path.unlink()
