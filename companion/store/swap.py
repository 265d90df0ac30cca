"""Putting restored files in place of the present ones: all of them or none, even if the process is killed.

They are gathered in a draft. Renaming the draft to `READY` decides the matter, and whoever next takes the folder's
lock finishes what is left of the moves.
"""

import contextlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from companion.history import local_time
from companion.store.errors import explaining
from companion.store.folder import BACKUP_DRAFT, DECKS, FILE_NAME, LOG_NAME, PICTURES, REPLACED, flush, lock_folder

DRAFT = "restore.part"
READY = "restore.ready"
ASIDE_NOTE = "aside"

# Each new item, and the old ones that must make way for it.
DISPLACES = {
    FILE_NAME: (FILE_NAME, LOG_NAME, f"{FILE_NAME}-shm", f"{FILE_NAME}-journal"),
    DECKS: (DECKS,),
    PICTURES: (PICTURES,),
}


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """An empty folder for what is to be restored. Unless it is swapped in, it is thrown away."""
    draft = folder / DRAFT
    with explaining(draft):
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        try:
            yield draft
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def new_aside(folder: Path, now: float) -> Path:
    """A name for a folder of what is replaced."""
    stamp = f"{local_time(now):%Y-%m-%d-%H%M%S}"
    names = (stamp if attempt == 1 else f"{stamp}-{attempt}" for attempt in count(1))
    return next(aside for name in names if not (aside := folder / REPLACED / name).exists())


def swap_in(draft: Path, now: float) -> Path | None:
    """Returns the folder in which the old files are kept, if there were any."""
    folder, ready = draft.parent, draft.with_name(READY)
    aside = new_aside(folder, now)
    (draft / ASIDE_NOTE).write_text(aside.name, encoding="utf-8")
    flush(draft / ASIDE_NOTE)
    draft.rename(ready)
    moved: list[tuple[Path, Path]] = []
    try:
        _move_all(folder, aside, moved)
    except OSError:  # on Windows, a file that another program has open cannot be moved
        for source, target in reversed(moved):
            target.rename(source)
        ready.rename(draft)
        with contextlib.suppress(OSError):
            aside.rmdir()
        raise
    shutil.rmtree(ready, ignore_errors=True)
    return aside if aside.exists() else None


def finish_swap(folder: Path) -> None:
    """Finish a restore that was cut short, and clear away unfinished drafts. The caller has the lock."""
    note = folder / READY / ASIDE_NOTE
    with explaining(folder):
        if note.exists():
            _move_all(folder, folder / REPLACED / note.read_text(encoding="utf-8"), [])
    for leftover in (READY, DRAFT, BACKUP_DRAFT):
        shutil.rmtree(folder / leftover, ignore_errors=True)


def settled_file(folder: Path) -> Path:
    """The games file, for a reader that holds no lock and must not meet half a restore."""
    if (folder / READY).exists():
        lock = lock_folder(folder)
        try:
            finish_swap(folder)
        finally:
            lock.release()
    return folder / FILE_NAME


def _move_all(folder: Path, aside: Path, moved: list[tuple[Path, Path]]) -> None:
    for name, displaced in DISPLACES.items():
        new = folder / READY / name
        if new.exists():
            moves = [(folder / old, aside / old) for old in displaced if (folder / old).exists()]
            for source, target in [*moves, (new, folder / name)]:
                target.parent.mkdir(parents=True, exist_ok=True)
                source.rename(target)
                moved.append((source, target))
