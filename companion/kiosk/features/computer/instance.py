"""One kiosk to a data folder, which tells a second where its page is."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from companion.kiosk.core import unusable_folder
from companion.kiosk.errors import StartError
from companion.kiosk.files import StoredFileError, write_atomically

LOCK_FILE, PORT_FILE = "running.lock", "running.port"
PATIENCE = 60.0  # seconds, for a kiosk that is still starting or stopping
NAP = 0.1


class AlreadyRunning(Exception):
    def __init__(self, port: int) -> None:
        self.port = port


@dataclass(frozen=True)
class Tenure:
    port_file: Path
    follows_crash: bool  # the last kiosk here ended without stopping

    @contextmanager
    def serving(self, port: int) -> Iterator[None]:
        """Meanwhile, send any other start to this port."""
        with suppress(StoredFileError):  # on a full disk, the game can still be looked at
            write_atomically(self.port_file, str(port).encode())
        try:
            yield
        finally:
            with suppress(OSError):
                self.port_file.unlink()


@contextmanager
def sole_kiosk(data: Path) -> Iterator[Tenure]:
    """Hold the data folder. Raises `AlreadyRunning` if another kiosk serves from it, or else `StartError`."""
    lock, port_file = FileLock(data / LOCK_FILE), data / PORT_FILE
    try:
        data.mkdir(parents=True, exist_ok=True)
        _acquire(lock, port_file)
        follows_crash = port_file.exists()
        port_file.unlink(missing_ok=True)
    except OSError as error:
        raise unusable_folder(data, error) from error
    try:
        yield Tenure(port_file, follows_crash)
    finally:
        lock.release()


def _acquire(lock: BaseFileLock, port_file: Path) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(Timeout):
            lock.acquire(timeout=NAP)
            return
        with suppress(OSError, ValueError):
            raise AlreadyRunning(int(port_file.read_bytes()))
    raise StartError(f"Another Fifteen Two is using {port_file.parent}, and does not answer. Restart the computer.")
