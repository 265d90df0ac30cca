"""One reader for the camera and for photos, so that its weights are in memory once."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from vision import Reading
from vision.reader import CardReader, open_reader

if TYPE_CHECKING:
    from cv2.typing import MatLike


class SharedReader:
    """Opens its reader when first needed, and lets one thread use it at a time."""

    def __init__(self, model: Path | None) -> None:
        self._model = model
        self._reader: CardReader | None = None
        self._lock = threading.Lock()

    def open_another(self) -> CardReader:
        """A reader of the same kind, for long work that must not keep the camera waiting."""
        return open_reader(self._model)

    @contextmanager
    def borrow(self) -> Iterator[CardReader]:
        with self._lock:
            if self._reader is None:
                self._reader = self.open_another()
            yield self._reader

    def read(self, picture: MatLike, /, *, index_height: float | None = None, repeats: bool = False) -> Reading:
        with self.borrow() as reader:
            return reader.read(picture, index_height=index_height, repeats=repeats)
