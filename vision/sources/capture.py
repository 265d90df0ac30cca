"""Opening webcams and streams with OpenCV, around each platform's pitfalls."""

from __future__ import annotations

import ctypes
import os
import sys
import time

# FFmpeg and OpenCV would print a stream's address, password and all, with each failure.
os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"
if sys.platform == "win32":  # where FFmpeg uses another C runtime than Python, with its own copy of the environment
    ctypes.cdll.msvcrt._putenv(b"OPENCV_FFMPEG_LOGLEVEL=-8")

import cv2
import numpy as np

from vision.arrays import Picture
from vision.sources import macos
from vision.sources.cameras import index_and_backend, list_cameras

cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)

WEBCAM_SIZE = (1920, 1080)
# DirectShow and AVFoundation wait only a second for a frame, and a camera that is waking can take longer.
WAKING_TRIES, WAKING_SECONDS = 5, 5.0
STREAM_TIMEOUT_MS = 5000
MJPG = cv2.VideoWriter.fourcc(*"MJPG")


class SourceError(ValueError):
    """A source can never work as it was given. The message is one line, and holds no password."""


def has_ffmpeg() -> bool:
    """OpenCV's wheels for Windows on ARM and for Intel Macs lack it."""
    return bool(cv2.videoio_registry.hasBackend(cv2.CAP_FFMPEG))


def open_webcam(number: int) -> cv2.VideoCapture | None:
    """The webcam at its sharpest useful size, if it gives a picture."""
    index, backend = index_and_backend(number)
    # AVFoundation's failures are printed whatever the log level, so those that can be foreseen are not tried.
    if backend == cv2.CAP_AVFOUNDATION and (index >= len(list_cameras()) or webcam_refusal(number)):
        return None
    capture = cv2.VideoCapture(index, backend)
    if capture.isOpened():
        _ask_for_full_hd(capture)
        if _wakes(capture):
            return capture
    capture.release()
    return None


def webcam_refusal(number: int) -> str:
    """Why the system forbids the webcam, where it says so."""
    return macos.camera_refusal() if index_and_backend(number)[1] == cv2.CAP_AVFOUNDATION else ""


def grabs_nothing(number: int) -> bool:
    """DirectShow's `grab` returns at once. Its `retrieve` waits, and gives the first frame since the last call."""
    return index_and_backend(number)[1] == cv2.CAP_DSHOW


def _ask_for_full_hd(capture: cv2.VideoCapture) -> None:
    # Uncompressed 1080p overloads USB. Some backends want the format before the size, and DirectShow after it.
    capture.set(cv2.CAP_PROP_FOURCC, MJPG)
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, WEBCAM_SIZE[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, WEBCAM_SIZE[1])
    if int(capture.get(cv2.CAP_PROP_FOURCC)) != MJPG:
        capture.set(cv2.CAP_PROP_FOURCC, MJPG)


def _wakes(capture: cv2.VideoCapture) -> bool:
    deadline = time.monotonic() + WAKING_SECONDS
    return any(
        time.monotonic() < deadline and capture.grab() and retrieve_picture(capture) is not None
        for _ in range(WAKING_TRIES)
    )


def retrieve_picture(capture: cv2.VideoCapture) -> Picture | None:
    retrieved, raw = capture.retrieve()
    # Video4Linux calls it a success when a frame's JPEG does not decode, and DirectShow passes grey on as it is.
    if not retrieved or raw is None:
        return None
    return np.asarray(cv2.cvtColor(raw, cv2.COLOR_GRAY2BGR) if raw.ndim == 2 else raw, np.uint8)


def open_stream(url: str) -> cv2.VideoCapture | None:
    timeouts = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, STREAM_TIMEOUT_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, STREAM_TIMEOUT_MS]
    capture = cv2.VideoCapture(url, cv2.CAP_FFMPEG, timeouts)
    return capture if capture.isOpened() else None
