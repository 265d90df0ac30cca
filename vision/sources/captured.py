"""Sources that OpenCV captures: webcams, streams and video files."""

from __future__ import annotations

import atexit
import threading
import time
import zlib
from abc import abstractmethod
from pathlib import Path

import cv2
import numpy as np

from vision.arrays import Picture
from vision.photos import LONGEST_SIDE, shrink
from vision.sources.cameras import list_cameras
from vision.sources.capture import SourceError, ask_permission, frame_seconds, open_stream, open_video, open_webcam
from vision.sources.frames import LIVE, STOPPED, Frame, Source, Status

RETRY_SECONDS = 1.0
SILENT_SECONDS = 5.0  # with no frame for this long, a source that has not failed outright counts as missing
FROZEN_SECONDS = 10.0  # a real sensor never repeats itself exactly, but the driver of an unplugged one may
STALE_SECONDS = 0.25
STOP_SECONDS = 0.2


class CapturedSource(Source):
    """A thread takes every frame so that none goes stale, converts only those asked for, and reopens after a fault."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._status = Status("opening", f"Opening {name}…")
        self._stopping = threading.Event()
        self._arrived = threading.Condition()
        self._wanted = False
        self._frame: Frame | None = None
        self._grabbed = 0
        self._grabbed_at = 0.0
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)

    @abstractmethod
    def _open(self) -> cv2.VideoCapture | None: ...

    @abstractmethod
    def _trouble(self) -> str:
        """What to tell the players while no frames come."""

    @property
    def status(self) -> Status:
        if self._stopping.is_set():
            return STOPPED
        if self._status == LIVE and time.monotonic() - self._grabbed_at > SILENT_SECONDS:
            return Status("missing", self._trouble())
        return self._status

    def start(self) -> None:
        self._thread.start()
        atexit.register(self.stop)

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self._stopping.set()
        with self._arrived:
            self._arrived.notify_all()
        if self._thread.is_alive():
            self._thread.join(STOP_SECONDS)

    def next_frame(self, timeout: float) -> Frame | None:
        with self._arrived:
            if self._frame and self._grabbed_at - self._frame.time > STALE_SECONDS:
                self._frame = None
            self._wanted = self._frame is None
            self._arrived.wait_for(lambda: self._frame or self._stopping.is_set(), timeout)
            frame, self._frame = self._frame, None
            return frame

    def _run(self) -> None:
        while not self._stopping.is_set() and self._status.state != "ended":
            began, grabbed = time.monotonic(), self._grabbed
            try:
                if (capture := self._open()) is not None:
                    try:
                        self._drain(capture)
                    finally:
                        capture.release()
            except (cv2.error, SourceError):
                pass  # no frames came, which is reported below
            if self._grabbed == grabbed:
                self._status = Status("missing", self._trouble())
            self._stopping.wait(max(0.0, began + RETRY_SECONDS - time.monotonic()))

    def _drain(self, capture: cv2.VideoCapture) -> None:
        while not self._stopping.is_set() and capture.grab():
            self._offer(capture)

    def _offer(self, capture: cv2.VideoCapture) -> Picture | None:
        """Note the frame just grabbed. If one is wanted, convert it, hand it over and return it."""
        self._grabbed += 1
        self._grabbed_at = time.monotonic()
        self._status = LIVE
        if not self._wanted:
            return None
        retrieved, raw = capture.retrieve()
        if not retrieved:
            return None
        picture = shrink(np.asarray(raw, np.uint8), LONGEST_SIDE)
        with self._arrived:
            self._frame, self._wanted = Frame(picture, self._grabbed, self._grabbed_at), False
            self._arrived.notify_all()
        return picture


class WebcamSource(CapturedSource):
    """Webcam `number`, or with None the first that opens."""

    kind = "webcam"

    def __init__(self, number: int | None) -> None:
        super().__init__("the camera" if number is None else _camera_names().get(number, f"Camera {number}"))
        self._number = number

    def start(self) -> None:
        if threading.current_thread() is threading.main_thread():
            ask_permission(self._number or 0)
        super().start()

    def _open(self) -> cv2.VideoCapture | None:
        names = _camera_names()
        for number in self._candidates(names):
            if (capture := open_webcam(number)) is not None:
                self.name = names.get(number, f"Camera {number}")
                return capture
        return None

    def _candidates(self, names: dict[int, str]) -> list[int]:
        # A camera that is plugged in again may come back under another number, and leave its old one to another.
        if same := [number for number, name in names.items() if name == self.name]:
            return same
        if not self._grabbed:
            return (list(names) or [0]) if self._number is None else [self._number]
        return [] if names else [self._number or 0]

    def _drain(self, capture: cv2.VideoCapture) -> None:
        last_checksum, changed_at = None, time.monotonic()
        while not self._stopping.is_set() and capture.grab():
            if (picture := self._offer(capture)) is None:
                continue
            checksum = zlib.crc32(picture[::16].tobytes())
            if checksum != last_checksum:
                last_checksum, changed_at = checksum, time.monotonic()
            elif time.monotonic() - changed_at > FROZEN_SECONDS:
                return

    def _trouble(self) -> str:
        if self._grabbed:
            return f"{self.name} has stopped. Check its cable, and it will be picked up again."
        if self._candidates(names := _camera_names())[0] in names:
            return "The camera will not open. Close any other program that uses it, and check that it is allowed."
        return "No camera found. Plug one in, and it will be picked up."


def _camera_names() -> dict[int, str]:
    return {int(camera.spec): camera.name for camera in list_cameras()}


class StreamSource(CapturedSource):
    kind = "stream"

    def __init__(self, url: str, name: str) -> None:
        super().__init__(name)
        self._url = url

    def _open(self) -> cv2.VideoCapture | None:
        return open_stream(self._url)

    def _trouble(self) -> str:
        return f"No picture from {self.name}. Check the address and that the camera is on. Still trying."


class VideoSource(CapturedSource):
    """A file, played at its own speed as if it were a camera."""

    kind = "video"

    def __init__(self, path: Path) -> None:
        super().__init__(path.name)
        open_video(path).release()
        self._path = path

    def _open(self) -> cv2.VideoCapture | None:
        return open_video(self._path)

    def _drain(self, capture: cv2.VideoCapture) -> None:
        began, seconds = time.monotonic(), None
        while capture.grab():
            seconds = frame_seconds(capture, seconds)
            if self._stopping.wait(max(0.0, began + seconds - time.monotonic())):
                return
            self._offer(capture)
        if seconds is not None:
            self._status = Status("ended", "The video has ended.")

    def _trouble(self) -> str:
        return f"{self.name} cannot be played."
