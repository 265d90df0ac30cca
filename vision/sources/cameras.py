"""The webcams that are plugged in, by name."""

from __future__ import annotations

import sys
from dataclasses import dataclass

import cv2

from vision.sources import macos

# OpenCV's own convention: a number of 100 or more is a backend plus that backend's index.
BACKEND_STEP = 100
# OpenCV's headless wheels for Windows have no Media Foundation.
BACKENDS = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION, "linux": cv2.CAP_V4L2}
UNNAMED_CAMERAS = 3


@dataclass(frozen=True)
class Camera:
    spec: str  # what to give `--camera`
    name: str


def list_cameras() -> list[Camera]:
    """Every webcam, without opening any. Twins are told apart by a number. See also `listing_fault`."""
    found, _ = _enumerate()
    cameras, names = [], []
    for number, name in sorted(found.items()):
        names.append(name)
        cameras.append(Camera(str(number), name if names.count(name) == 1 else f"{name} ({names.count(name)})"))
    return cameras


def listing_fault() -> str:
    """Why this computer's webcams cannot be listed, if so. `list_cameras` then offers a few numbers to try."""
    return _enumerate()[1]


def attend_to_cameras() -> None:
    """Call this every second or so on the main thread. Only there does macOS tell of a camera being plugged in."""
    if _own_backend() == cv2.CAP_AVFOUNDATION:
        macos.take_notifications()


def index_and_backend(number: int) -> tuple[int, int]:
    index = number % BACKEND_STEP
    return index, number - index or _own_backend()


def _own_backend() -> int:
    return BACKENDS.get(sys.platform, cv2.CAP_ANY)


def _enumerate() -> tuple[dict[int, str], str]:
    try:
        from cv2_enumerate_cameras import enumerate_cameras

        return {info.index: info.name or f"Camera {info.index}" for info in enumerate_cameras(_own_backend())}, ""
    except Exception as error:  # it calls into drivers, and for Windows on ARM it has no compiled part
        numbered = {number: f"Camera {number}" for number in range(UNNAMED_CAMERAS)}
        return numbered, f"This computer's webcams cannot be listed, so they go by number ({error})."
