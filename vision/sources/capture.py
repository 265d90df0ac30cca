"""Opening webcams, streams and video files with OpenCV, around each platform's pitfalls."""

from __future__ import annotations

import os
import sys
from pathlib import Path

# Without this, Media Foundation can take minutes to open a webcam.
os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
# FFmpeg and OpenCV would print a stream's address, password and all, with each failure.
os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"

import cv2

from vision.sources.cameras import backends_for

cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)

WEBCAM_SIZE = (1920, 1080)
STREAM_TIMEOUT_MS = 5000
VIDEO_PIXELS = 36_000_000  # 8K
MJPG = cv2.VideoWriter.fourcc(*"MJPG")
TEXT_CODEC = cv2.VideoWriter.fourcc(*"ansi")  # FFmpeg is willing to play a text file


class SourceError(ValueError):
    """A source can never work as it was given. The message is one line, and holds no password."""


def open_webcam(number: int) -> cv2.VideoCapture | None:
    """The webcam at its sharpest useful size, from the first backend that yields a frame."""
    for index, backend in backends_for(number):
        capture = cv2.VideoCapture(index, backend)
        if capture.isOpened():
            _ask_for_full_hd(capture)
            if capture.grab():
                return capture
        capture.release()
    return None


def _ask_for_full_hd(capture: cv2.VideoCapture) -> None:
    # Uncompressed 1080p overloads USB. Some backends want the format before the size, and DirectShow after it.
    capture.set(cv2.CAP_PROP_FOURCC, MJPG)
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, WEBCAM_SIZE[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, WEBCAM_SIZE[1])
    if int(capture.get(cv2.CAP_PROP_FOURCC)) != MJPG:
        capture.set(cv2.CAP_PROP_FOURCC, MJPG)


def ask_permission(number: int) -> None:
    """macOS shows its camera prompt only for the main thread. That attempt fails, and a later one succeeds."""
    if sys.platform == "darwin":
        cv2.VideoCapture(number, cv2.CAP_AVFOUNDATION).release()


def open_stream(url: str) -> cv2.VideoCapture | None:
    timeouts = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, STREAM_TIMEOUT_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, STREAM_TIMEOUT_MS]
    capture = cv2.VideoCapture(url, cv2.CAP_FFMPEG, timeouts)
    return capture if capture.isOpened() else None


def open_video(path: Path) -> cv2.VideoCapture:
    """The video, turned upright as phones ask. Raises SourceError."""
    if not os.path.isfile(path):
        raise SourceError(f"{path} is a folder, not a video." if os.path.isdir(path) else f"There is no file {path}.")
    name = str(path.absolute())  # so that FFmpeg never takes the name for an address
    try:
        name.encode()
    except UnicodeEncodeError:
        raise SourceError(f"The name of {path} is not valid text. Rename the file.") from None
    capture = cv2.VideoCapture(name, cv2.CAP_FFMPEG)
    if not capture.isOpened() or int(capture.get(cv2.CAP_PROP_FOURCC)) == TEXT_CODEC:
        raise SourceError(f"{path} is not a video, or is damaged.")
    width, height = int(capture.get(cv2.CAP_PROP_FRAME_WIDTH)), int(capture.get(cv2.CAP_PROP_FRAME_HEIGHT))
    if width * height > VIDEO_PIXELS:
        raise SourceError(f"{path} is too large at {width}×{height}: the limit is {VIDEO_PIXELS // 10**6} megapixels.")
    capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
    return capture


def frame_seconds(capture: cv2.VideoCapture, previous: float | None) -> float:
    """How far into a video the frame just grabbed lies. Where the file has no times, its frame rate is used."""
    stated = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
    if previous is None:
        return 0.0
    if stated > previous:
        return stated
    rate = capture.get(cv2.CAP_PROP_FPS)
    return previous + 1 / (rate if 0 < rate <= 240 else 25)
