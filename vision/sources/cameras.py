"""The webcams that are plugged in, by name."""

from __future__ import annotations

import sys
from dataclasses import dataclass

import cv2

# OpenCV's own convention: a number of 100 or more is a backend plus that backend's index.
BACKEND_STEP = 100
BACKENDS = {"win32": (cv2.CAP_MSMF, cv2.CAP_DSHOW), "darwin": (cv2.CAP_AVFOUNDATION,), "linux": (cv2.CAP_V4L2,)}


@dataclass(frozen=True)
class Camera:
    spec: str  # what to give `--camera`
    name: str


def list_cameras() -> list[Camera]:
    """Every webcam, without opening any. Twins are told apart by a number."""
    first, *others = _backends()
    found = _enumerate(first)
    for backend in others:
        found |= {backend + index: name for index, name in _enumerate(backend).items() if name not in found.values()}
    cameras, names = [], []
    for number, name in found.items():
        names.append(name)
        cameras.append(Camera(str(number), name if names.count(name) == 1 else f"{name} ({names.count(name)})"))
    return cameras


def backends_for(number: int) -> list[tuple[int, int]]:
    """Each (index, backend) under which webcam `number` may open. Backends number the same cameras differently."""
    if number >= BACKEND_STEP:
        return [(number % BACKEND_STEP, number - number % BACKEND_STEP)]
    first, *others = _backends()
    ways = [(number, first)]
    for backend in others:
        wanted = _enumerate(first).get(number)
        namesakes = [index for index, name in _enumerate(backend).items() if name == wanted]
        ways.append((namesakes[0] if namesakes and number not in namesakes else number, backend))
    return ways


def _backends() -> tuple[int, ...]:
    return BACKENDS.get(sys.platform, (cv2.CAP_ANY,))


def _enumerate(backend: int) -> dict[int, str]:
    try:
        from cv2_enumerate_cameras import enumerate_cameras

        return dict(sorted((info.index, info.name or f"Camera {info.index}") for info in enumerate_cameras(backend)))
    except Exception:  # it calls into drivers; without names, a camera still opens by number
        return {}
