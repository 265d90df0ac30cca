"""The one connection that writes to the games file."""

import contextlib
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from companion.store.errors import DamagedError, StoreError, explaining
from companion.store.folder import FILE_NAME, lock_folder, log_of, size_of
from companion.store.inspection import connect_to_read, copy_games, examine, game_ids, is_sound
from companion.store.schema import latest_format, migrate
from companion.store.swap import finish_swap, new_aside


class Database:
    """The file of one data folder, or with None a database in memory. Any thread may use it.

    Once `damage` is found, at the start or later, every use raises it, until the file has been replaced.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.path = (folder or Path()) / FILE_NAME
        self.damage: DamagedError | None = None
        self.turn = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._folder_lock = lock_folder(folder) if folder else None
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self.turn:
            self._disconnect()
            if self._folder_lock:
                self._folder_lock.release()

    @contextmanager
    def closed(self) -> Iterator[None]:
        """Let go of the file, so that another can be put in its place."""
        with self.turn:
            self._disconnect()
            try:
                yield
            finally:
                self._open()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self.turn:
            if self.damage:
                raise self.damage.with_traceback(None)
            if self._connection is None:
                raise StoreError("The games are closed. Start Fifteen Two again.")
            try:
                with explaining(self.path):
                    yield self._connection
            except DamagedError as damage:
                self.damage = damage
                raise

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.reading() as sql:
            sql.execute("BEGIN IMMEDIATE")
            with sql:
                yield sql

    def empty_log(self) -> None:
        """Move the log into the file. Then the file is whole by itself, and a crash leaves no log to go stale."""
        if self.folder and size_of(log_of(self.path)):
            with self.reading() as sql:
                # A backup that is being read would hold this up, and every tap with it.
                sql.executescript(
                    "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000"
                )

    def _open(self) -> None:
        version, self.damage = 0, None
        try:
            if self.folder:
                finish_swap(self.folder)
                version = examine(self.path)
                self._keep_what_opening_changes(version)
        except DamagedError as damage:
            self.damage = damage
            return
        with explaining(self.path):
            name = self.path if self.folder else ":memory:"
            sql = self._connection = sqlite3.connect(name, isolation_level=None, check_same_thread=False)
            # With a write-ahead log, only FULL keeps the latest commit through a power cut. macOS also needs fullfsync.
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
                sql.execute(f"PRAGMA {pragma}")
            migrate(sql, version)

    def _keep_what_opening_changes(self, version: int) -> None:
        path = self.path
        if version and size_of(log_of(path)) and _log_drops_games(path):
            _keep_copy(path, new_aside(path.parent, time.time()) / FILE_NAME, with_log=False)
        if 0 < version < latest_format():
            marks = (f"format-{version}" + (f".{attempt}" if attempt > 1 else "") for attempt in count(1))
            names = (path.with_stem(f"{path.stem}.{mark}") for mark in marks)
            _keep_copy(path, next(name for name in names if not name.exists()), with_log=True)

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is None:
            return
        with contextlib.ExitStack() as others, contextlib.suppress(sqlite3.Error):
            if self.damage and self.folder:
                # The last connection to close writes the log into the file, unless it may only read.
                others.enter_context(closing(connect_to_read(self.path))).execute("PRAGMA schema_version")
            connection.close()
        connection.close()


def _log_drops_games(path: Path) -> bool:
    """Either they were deleted just before a crash, or the log is another file's and happens to fit. Nothing tells."""
    try:
        return bool(game_ids(path, with_log=False) - game_ids(path)) and is_sound(path)
    except DamagedError:  # a checkpoint was cut short, and the file is nothing without its log
        return False


def _keep_copy(path: Path, copy: Path, *, with_log: bool) -> None:
    draft = copy.with_suffix(".part")
    with explaining(copy):
        copy.parent.mkdir(parents=True, exist_ok=True)
        try:
            copy_games(path, draft, with_log=with_log)
            draft.replace(copy)
        finally:
            draft.unlink(missing_ok=True)
