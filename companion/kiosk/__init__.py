"""The kiosk: a Flask app, built from its features in `app.py`. It exports what `serve` and `doctor` use."""

from companion.kiosk.app import Kiosk, create_kiosk
from companion.kiosk.core import Options
from companion.kiosk.errors import Refused, StartError
from companion.kiosk.features.camera import remembered_camera
from companion.kiosk.features.devices import (
    EVERYWHERE,
    INVITATION_SECONDS,
    Invitation,
    check_certificate,
    check_devices,
    home_addresses,
)
from companion.kiosk.files import StoredFileError
from companion.kiosk.server import LOOPBACK, running
from companion.kiosk.settings import check_settings

__all__ = [
    "EVERYWHERE",
    "INVITATION_SECONDS",
    "LOOPBACK",
    "Invitation",
    "Kiosk",
    "Options",
    "Refused",
    "StartError",
    "StoredFileError",
    "check_certificate",
    "check_devices",
    "check_settings",
    "create_kiosk",
    "home_addresses",
    "remembered_camera",
    "running",
]
