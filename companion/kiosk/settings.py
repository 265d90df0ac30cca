"""Choices that the kiosk remembers, in `settings.json`."""

from __future__ import annotations

import copy
import threading
from pathlib import Path
from typing import Any, TypeVar

from companion.kiosk.files import damaged, load_versioned, save_versioned

FORMAT = 1

T = TypeVar("T")


class Settings:
    """JSON values by name. Names that this version does not know are kept."""

    def __init__(self, data: Path) -> None:
        self._path = data / "settings.json"
        self._lock = threading.Lock()
        stored = load_versioned(self._path, FORMAT) or {"settings": {}}
        if not isinstance(stored.get("settings"), dict):
            raise damaged(self._path)
        self._values: dict[str, Any] = stored["settings"]

    def get(self, name: str, default: T) -> T:
        """The stored value, or `default` if there is none of the same type as `default`."""
        value = self._values.get(name)
        return copy.deepcopy(value) if isinstance(value, type(default)) else default

    def names(self) -> list[str]:
        return list(self._values)

    def set(self, name: str, value: object) -> None:
        """Store `value`, which is on disk when this returns."""
        with self._lock:
            values = {**self._values, name: copy.deepcopy(value)}
            if values != self._values:
                save_versioned(self._path, FORMAT, {"settings": values})
                self._values = values


def check_settings(data: Path) -> None:
    """Raise `StoredFileError` if a data folder's settings could not be opened. Nothing is written."""
    Settings(data)
