"""Photos that are sent to the kiosk."""

from __future__ import annotations

import threading

from companion.kiosk._errors import Refused
from companion.kiosk._kiosk import service
from companion.kiosk._requests import read_bytes
from companion.kiosk.camera._memory import release_spare_memory
from companion.kiosk.camera._service import CameraService
from vision._photos import PhotoError, Picture, open_photo
from vision._reading import Reading

# Decoding is the kiosk's largest use of memory, so photos take turns.
_one_at_a_time = threading.Lock()


def read_uploaded_photo() -> tuple[Picture, Reading]:
    """The photo of this request, and the cards in it."""
    content = read_bytes()
    with _one_at_a_time:
        release_spare_memory()
        try:
            picture = open_photo(content).picture
        except PhotoError as error:
            raise Refused(str(error)) from error
        return picture, service(CameraService).read(picture)
