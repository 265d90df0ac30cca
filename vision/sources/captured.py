"""Sources that OpenCV captures: webcams, streams and video files."""

from __future__ import annotations

import atexit
import threading
import time
import zlib
from abc import abstractmethod
from pathlib import Path

import cv2

from vision.arrays import Picture
from vision.photos import LONGEST_SIDE, shrink
from vision.sources.cameras import list_cameras, listing_fault
from vision.sources.capture import (
    SourceError,
    grabs_nothing,
    open_stream,
    open_webcam,
    retrieve_picture,
    webcam_refusal,
)
from vision.sources.frames import LIVE, STOPPED, Frame, Source, Status
from vision.sources.video import grab_all, open_video

RETRY_SECONDS = 1.0
SILENT_SECONDS = 5.0  # with no picture for this long, a source that has not failed outright counts as missing
FROZEN_SECONDS = 10.0  # a real sensor never repeats itself exactly, but the driver of an unplugged one may
PROOF_SECONDS = 1.0  # a frame is converted this often even if none is wanted, to see that pictures still come
SHORTEST_TURN = 0.005  # so that a driver which never waits cannot spin a core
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
        self._retrieves_all = False
        self._grabbed = self._pictures = 0
        self._grabbed_at = self._pictured_at = 0.0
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
        if self._status == LIVE and time.monotonic() - self._pictured_at > SILENT_SECONDS:
            return Status("missing", self._trouble())
        return self._status

    def start(self) -> None:
        if self._thread.ident is None:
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
            began, pictures = time.monotonic(), self._pictures
            try:
                if (capture := self._open()) is not None:
                    try:
                        self._drain(capture)
                    finally:
                        capture.release()
            except (cv2.error, SourceError):
                pass  # no pictures came, which is reported below
            if self._pictures == pictures:
                self._status = Status("missing", self._trouble())
            self._stopping.wait(max(0.0, began + RETRY_SECONDS - time.monotonic()))

    def _drain(self, capture: cv2.VideoCapture) -> None:
        opened_at = time.monotonic()
        while not self._stopping.is_set():
            began = time.monotonic()
            if began - max(opened_at, self._pictured_at) > SILENT_SECONDS or not capture.grab():
                return
            self._offer(capture)
            self._stopping.wait(max(0.0, began + SHORTEST_TURN - time.monotonic()))

    def _offer(self, capture: cv2.VideoCapture) -> None:
        """Hand over the frame just grabbed, if one is wanted. Only a picture, never a grab, shows a source live."""
        self._grabbed += 1
        self._grabbed_at = time.monotonic()
        unproven = self._status != LIVE or self._grabbed_at - self._pictured_at > PROOF_SECONDS
        if not (self._wanted or unproven or self._retrieves_all) or (picture := self._retrieve(capture)) is None:
            return
        self._pictures += 1
        self._pictured_at = self._grabbed_at = time.monotonic()
        self._status = LIVE
        if self._wanted:
            frame = Frame(shrink(picture, LONGEST_SIDE), self._grabbed, self._grabbed_at)
            with self._arrived:
                self._frame, self._wanted = frame, False
                self._arrived.notify_all()

    def _retrieve(self, capture: cv2.VideoCapture) -> Picture | None:
        return retrieve_picture(capture)


class WebcamSource(CapturedSource):
    """Webcam `number`, or with None the first that opens."""

    kind = "webcam"

    def __init__(self, number: int | None) -> None:
        super().__init__("the camera" if number is None else _camera_names().get(number, f"Camera {number}"))
        self._number = number
        self._retrieves_all = grabs_nothing(number or 0)
        self._checksum: int | None = None
        self._changed_at = 0.0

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
        if not self._pictures:
            return (list(names) or [0]) if self._number is None else [self._number]
        # One that was asked for by a number that the system does not list has no other name.
        return [self._number or 0] if self.name == f"Camera {self._number or 0}" else []

    def _retrieve(self, capture: cv2.VideoCapture) -> Picture | None:
        if (picture := super()._retrieve(capture)) is None:
            return None
        if (checksum := zlib.crc32(picture[::16].tobytes())) != self._checksum:
            self._checksum, self._changed_at = checksum, time.monotonic()
        return picture if time.monotonic() - self._changed_at <= FROZEN_SECONDS else None

    def _trouble(self) -> str:
        if self._pictures:
            return f"{self.name} has stopped. Check its cable and its shutter, and it will be picked up again."
        if fault := listing_fault():
            return f"No camera opens. {fault}"
        names = _camera_names()
        if (number := self._candidates(names)[0]) not in names:
            return "No camera found. Plug one in, and it will be picked up."
        return webcam_refusal(number) or (
            "The camera gives no picture. Close any other program that uses it, and check that it is allowed."
        )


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
        began = time.monotonic()
        flaws: list[str] = []
        for seconds in grab_all(capture, self._path, flaws.append):
            if self._stopping.wait(max(0.0, began + seconds - time.monotonic())):
                return
            self._offer(capture)
        if self._pictures:
            self._status = Status("ended", " ".join(["The video has ended.", *flaws[-1:]]))

    def _trouble(self) -> str:
        return f"{self.name} cannot be played."
