"""What a device is called in the kiosk's list."""

from __future__ import annotations

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from companion.kiosk.limits import DEVICE_NAME_LENGTH

# An Android tablet's browser leaves "Mobile" out, and an iPad's passes for a Mac's.
KINDS = (
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Mobile", "Phone"),
    ("Android", "Tablet"),
    ("Macintosh", "iPad or Mac"),
)


def name_from_browser(user_agent: str) -> str:
    return next((name for word, name in KINDS if word in user_agent), "Computer")


def _tidy(name: str) -> str:
    spaced = "".join(" " if unicodedata.category(character) == "Cc" else character for character in name)
    name = unicodedata.normalize("NFC", " ".join(spaced.split()))
    if not 0 < len(name) <= DEVICE_NAME_LENGTH:
        raise ValueError(f"A device's name has from 1 to {DEVICE_NAME_LENGTH} characters")
    return name


DeviceName = Annotated[str, AfterValidator(_tidy)]
