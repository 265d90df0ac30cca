"""The kiosk: a Flask app, built from its features in `app.py`."""

from companion.kiosk.app import create_kiosk
from companion.kiosk.errors import Refused, StartError
from companion.kiosk.features.camera import CameraChoice
from companion.kiosk.features.devices import (
    CERTIFICATE_FILE,
    EVERYWHERE,
    LIFE_SECONDS,
    Invitation,
    Pairing,
    Registry,
    home_addresses,
    pairing_link,
    read_certificate,
)
from companion.kiosk.files import StoredFileError
from companion.kiosk.kiosk import Kiosk, Options
from companion.kiosk.limits import OPEN_STREAMS
from companion.kiosk.server import LOOPBACK, running
from companion.kiosk.settings import Settings

__all__ = [
    "CERTIFICATE_FILE",
    "EVERYWHERE",
    "LIFE_SECONDS",
    "LOOPBACK",
    "OPEN_STREAMS",
    "CameraChoice",
    "Invitation",
    "Kiosk",
    "Options",
    "Pairing",
    "Refused",
    "Registry",
    "Settings",
    "StartError",
    "StoredFileError",
    "create_kiosk",
    "home_addresses",
    "pairing_link",
    "read_certificate",
    "running",
]
