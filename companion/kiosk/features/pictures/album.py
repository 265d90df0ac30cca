"""The pictures on disk: a folder for each game, kept within a size by dropping the oldest."""

from __future__ import annotations

import shutil
import threading
from collections.abc import Callable
from pathlib import Path

from companion.kiosk.files import StoredFileError, load_versioned, save_versioned, write_atomically
from companion.kiosk.limits import MEGABYTE

FORMAT = 1
MOST_BYTES = 200 * MEGABYTE


class Album:
    """Game ids and picture names come from the log, never from a request, so they are safe in a path."""

    def __init__(self, folder: Path, game_exists: Callable[[str], bool]) -> None:
        self._folder = folder
        self._game_exists = game_exists
        self._lock = threading.Lock()
        self._sizes: dict[Path, int] | None = None
        load_versioned(folder / "format.json", FORMAT)

    def keep(self, game_id: str, name: str, jpeg: bytes) -> None:
        """Store a picture, unless its game has been deleted meanwhile. Raises `StoredFileError`."""
        path = self._path(game_id, name)
        with self._lock:
            if not self._game_exists(game_id):
                return
            sizes = self._index()
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                while sizes and sum(sizes.values()) + len(jpeg) > MOST_BYTES:
                    oldest = next(iter(sizes))
                    oldest.unlink(missing_ok=True)
                    del sizes[oldest]
            except OSError as error:
                raise StoredFileError(f"Cannot keep a replay picture: {error.strerror or error}.") from error
            if not (self._folder / "format.json").exists():
                save_versioned(self._folder / "format.json", FORMAT, {})
            write_atomically(path, jpeg)
            sizes[path] = len(jpeg)

    def has(self, game_id: str, name: str) -> bool:
        return self._path(game_id, name).is_file()

    def read(self, game_id: str, name: str) -> bytes | None:
        try:
            return self._path(game_id, name).read_bytes()
        except OSError:
            return None

    def usage(self) -> tuple[int, int]:
        """How many pictures there are, and their bytes."""
        with self._lock:
            return len(self._index()), sum(self._index().values())

    def forget(self, game_id: str) -> None:
        self._remove(lambda each: each == game_id)

    def forget_all(self) -> None:
        self._remove(lambda _: True)

    def reload(self) -> None:
        """The folder has been replaced, as by a restore."""
        with self._lock:
            self._sizes = None

    def sweep(self) -> None:
        """Remove the pictures of games that are gone, as when the kiosk stopped in the middle of deleting one."""
        self._remove(lambda game_id: not self._game_exists(game_id))

    def _remove(self, unwanted: Callable[[str], bool]) -> None:
        with self._lock:
            for folder in self._folder.glob("*/"):
                if unwanted(folder.name):
                    shutil.rmtree(folder, ignore_errors=True)
                    self._sizes = None

    def _path(self, game_id: str, name: str) -> Path:
        return self._folder / game_id / f"{name}.jpg"

    def _index(self) -> dict[Path, int]:
        """Each picture's size, oldest first."""
        if self._sizes is None:
            stats = {path: path.stat() for path in self._folder.glob("*/*.jpg")}
            self._sizes = {path: stats[path].st_size for path in sorted(stats, key=lambda p: stats[p].st_mtime_ns)}
        return self._sizes
