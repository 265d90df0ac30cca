"""One reader for the camera and for photos, so that its weights are in memory once."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from vision import Reading

if TYPE_CHECKING:
    from cv2.typing import MatLike

    from vision.reader import CardReader


class SharedReader:
    """Opens its reader when first needed, and lets one thread use it at a time."""

    def __init__(self, open_reader: Callable[[], CardReader]) -> None:
        self._open = open_reader
        self._reader: CardReader | None = None
        self._lock = threading.Lock()

    @contextmanager
    def borrow(self) -> Iterator[CardReader]:
        with self._lock:
            if self._reader is None:
                self._reader = self._open()
            yield self._reader

    def read(self, picture: MatLike, /, *, index_height: float | None = None) -> Reading:
        with self.borrow() as reader:
            return reader.read(picture, index_height=index_height)
