"""Why games cannot be read or saved. A fault of the program's own is none of these, and is raised as it is."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DISK_FULL = "The disk is full, so that was not saved. Free some space and try again: nothing is lost."

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OUR_OWN = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISUSE, sqlite3.SQLITE_RANGE)


class StoreError(Exception):
    """The message is one line, and whatever was on disk is still there."""


class AlreadyRunningError(StoreError):
    pass


class NewerFormatError(StoreError):
    pass


class BackupError(StoreError):
    """The file that was named will not do as a backup."""


class DamagedError(StoreError):
    """The file holds what no release could have written."""

    def __init__(self, path: Path, fault: str = "is damaged, and was left as it is") -> None:
        super().__init__(f"{path} {fault}. Fifteen Two’s History page offers to put it right.")


class StaleLogError(DamagedError):
    """The file is sound, but SQLite would write another file's log into it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, f"is sound, but {path.name}-wal beside it is stale. Both were left as they are")


class SpoiltRowError(Exception):
    """A row that no release could have written. `explaining` knows the file, and makes a `DamagedError` of it."""


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn what the disk or a file does wrong into a `StoreError`."""
    try:
        yield
    except SpoiltRowError as error:
        raise DamagedError(path) from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        # Python's own complaint that a text is not UTF-8 has no code.
        if code in _DAMAGE or (not code and isinstance(error, sqlite3.OperationalError)):
            raise DamagedError(path) from error
        if not code or code in _OUR_OWN:
            raise
        raise _cannot_use(path, str(error), is_full=code == sqlite3.SQLITE_FULL) from error
    except OSError as error:
        cause = error.strerror or str(error)
        raise _cannot_use(error.filename or path, cause, is_full=error.errno == errno.ENOSPC) from error


def _cannot_use(path: Path | str, cause: str, *, is_full: bool) -> StoreError:
    advice = "Check that the disk has space and can be written to, and that no other program has the file open."
    return StoreError(DISK_FULL if is_full else f"Cannot use {path}: {cause.rstrip('.')}. {advice}")
