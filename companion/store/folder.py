"""What the store keeps where in the data folder, and the lock on it."""

import os
from pathlib import Path

from filelock import FileLock, Timeout

from companion.store.errors import AlreadyRunningError, StoreError

FILE_NAME = "games.sqlite3"
LOG_NAME = f"{FILE_NAME}-wal"
DECKS = "decks"
PICTURES = "replay-pictures"
COPIES = "copies"
REPLACED = "replaced"
BACKUP_DRAFT = "backup.part"


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which holds the changes that are not yet in the file itself."""
    return path.with_name(f"{path.name}-wal")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def flush(path: Path) -> None:
    """See a file onto the disk, before it is given the name by which it counts as whole."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def lock_folder(folder: Path) -> FileLock:
    """The system lets go of this lock when its process dies, however it dies."""
    lock = FileLock(folder / "games.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise AlreadyRunningError(
            f"Fifteen Two is already running on {folder}. Use that one, or choose another --data folder."
        ) from None
    except OSError as error:
        raise StoreError(f"Cannot use {folder} as the data folder: {error.strerror or error}.") from error
    return lock
