"""The kiosk: a Flask app, built from its features in `app.py`. It exports what `serve` and `doctor` use."""

from companion.kiosk.app import Kiosk, create_kiosk
from companion.kiosk.core import Options
from companion.kiosk.errors import Refused, StartError
from companion.kiosk.features.computer import AlreadyRunning, Finding, examine, logging_to, sole_kiosk
from companion.kiosk.features.decks import Shelf
from companion.kiosk.features.devices import EVERYWHERE, INVITATION_SECONDS, Invitation
from companion.kiosk.files import StoredFileError
from companion.kiosk.server import page_url, running

__all__ = [
    "EVERYWHERE",
    "INVITATION_SECONDS",
    "AlreadyRunning",
    "Finding",
    "Invitation",
    "Kiosk",
    "Options",
    "Refused",
    "Shelf",
    "StartError",
    "StoredFileError",
    "create_kiosk",
    "examine",
    "logging_to",
    "page_url",
    "running",
    "sole_kiosk",
]
