"""Photos that are sent to the kiosk."""

from __future__ import annotations

import io
import tempfile
import threading
from contextlib import ExitStack, suppress
from typing import BinaryIO, cast

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera.memory import release_spare_memory
from companion.kiosk.features.camera.service import CameraService
from companion.kiosk.http import read_bytes
from vision import Reading
from vision.arrays import Picture
from vision.photos import PhotoError, open_photo

KEPT_IN_MEMORY = 8_000_000
# Decoding is the kiosk's largest use of memory, so photos take turns.
_one_at_a_time = threading.Lock()


def read_uploaded_photo(camera: CameraService) -> tuple[Picture, Reading]:
    """The photo of this request, and the cards in it."""
    with _set_aside(read_bytes()) as file, _one_at_a_time:
        release_spare_memory()
        try:
            picture = open_photo(file).picture
        except PhotoError as error:
            raise Refused(str(error)) from error
        return picture, camera.read(picture)


def _set_aside(content: bytes) -> BinaryIO:
    """A large upload waits on disk if there is room, which leaves its memory to the decoder."""
    if len(content) > KEPT_IN_MEMORY:
        with suppress(OSError), ExitStack() as on_failure:
            file = on_failure.enter_context(tempfile.TemporaryFile())
            file.write(content)
            file.seek(0)
            on_failure.pop_all()
            return cast(BinaryIO, file)
    return io.BytesIO(content)
