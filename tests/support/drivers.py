"""Simulated cameras. Each system's webcams behave as its backend does in OpenCV's `modules/videoio/src`."""

import contextlib
import sys
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.support.kiosk import wait_until
from tests.support.pictures import grey_jpeg
from vision.sources import cameras, macos

FRAME_SECONDS = 0.01
TIMEOUT = 0.04  # stands for the second that DirectShow and AVFoundation wait, and Video4Linux's ten
NOT_ASKED, DENIED, ALLOWED = 0, 2, 3


@dataclass(eq=False)
class Webcam:
    """Its picture is grey of the `level` at the time of capture, with a little noise."""

    name: str
    level: int = 100
    busy: bool = False  # another program has it
    silent: bool = False  # it opens, and sends nothing
    garbled: bool = False  # it sends frames that make no picture
    frozen: bool = False
    grey: bool = False
    waking: int = 0  # how many waits for a frame run out after each opening


class Capture:
    def __init__(self, computer, webcam):
        self.computer, self.webcam, self.waking = computer, webcam, webcam.waking if webcam else 0

    def isOpened(self):
        return self.webcam is not None

    def set(self, name, value):
        return True

    def get(self, name):
        return 0.0

    def release(self):
        self.webcam = None

    def grab(self):
        self.computer.grabs += 1
        return self._grab()

    def retrieve(self):
        self.computer.retrieves += 1
        return self._retrieve()

    @property
    def _unplugged(self):
        return self.webcam not in self.computer.plugged.values()

    def _await_frame(self, fails=False):
        self.waking -= 1
        fails = fails or self.waking >= 0 or self._unplugged or self.webcam.silent
        time.sleep(TIMEOUT if fails else FRAME_SECONDS)
        return None if fails else self._expose()

    def _expose(self):
        picture = np.full((48, 64, 3), self.webcam.level, np.uint8)
        picture[0, 0] = 0 if self.webcam.frozen else self.computer.grabs % 251
        return picture


class Video4Linux(Capture):
    """`grab` waits, and fails at once if the camera is gone or busy. A JPEG that fails is retrieved as empty."""

    def _grab(self):
        self.frame = None if self._unplugged or self.webcam.busy else self._await_frame()
        return self.frame is not None

    def _retrieve(self):
        return True, None if self.webcam.garbled else self.frame


class AVFoundation(Capture):
    """`grab` waits and converts, and knows of no fault but a timeout."""

    def _grab(self):
        self.frame = self._await_frame(fails=self.webcam.garbled or self.webcam.busy)
        return self.frame is not None

    def _retrieve(self):
        return True, self.frame


class DirectShow(Capture):
    """`grab` only reads the event queue. `retrieve` waits, and frames are dropped while one is there to be fetched."""

    told_of_loss = False
    held, held_from = None, 0.0

    def isOpened(self):
        return super().isOpened() and not self.webcam.busy

    def _grab(self):
        lost = self._unplugged and not self.told_of_loss
        self.told_of_loss |= lost
        return not lost

    def _retrieve(self):
        is_held = self.held is not None and time.monotonic() > self.held_from
        frame = self.held if is_held else self._await_frame(fails=self.webcam.garbled)
        sends = not (frame is None or self._unplugged or self.webcam.silent or self.webcam.garbled)
        self.held, self.held_from = self._expose() if sends else None, time.monotonic() + FRAME_SECONDS
        if frame is None:
            return False, np.zeros((48, 64, 3), np.uint8)
        return True, frame[..., 0] if self.webcam.grey else frame


DRIVERS = {
    "linux": (cv2.CAP_V4L2, Video4Linux),
    "darwin": (cv2.CAP_AVFOUNDATION, AVFoundation),
    "win32": (cv2.CAP_DSHOW, DirectShow),
}


class Computer:
    """`plugged` maps each number to its `Webcam`. On a Mac, the list is stale until the main run loop turns."""

    def __init__(self, monkeypatch, system):
        self.system, self.plugged, self.listed = system, {}, {}
        self.opens = self.grabs = self.retrieves = self.questions = 0
        self.permission, self.printed, self.can_list = ALLOWED, [], True
        monkeypatch.setattr(cameras, "sys", SimpleNamespace(platform=system))
        monkeypatch.setattr(cv2, "VideoCapture", self._open)
        monkeypatch.setitem(sys.modules, "cv2_enumerate_cameras", SimpleNamespace(enumerate_cameras=self._enumerate))
        monkeypatch.setitem(sys.modules, "AVFoundation", self._avfoundation())
        macos._ask.cache_clear()

    def plug(self, *webcams):
        """Have these, numbered from 0, and no others."""
        self.plugged = dict(enumerate(webcams))
        cameras.attend_to_cameras()

    def _known(self):
        return self.listed if self.system == "darwin" else self.plugged

    def _enumerate(self, backend):
        if not self.can_list:
            raise ModuleNotFoundError("No module named 'cv2_enumerate_cameras._windows_backend'")
        assert backend == DRIVERS[self.system][0]
        return [SimpleNamespace(index=index, name=webcam.name) for index, webcam in self._known().items()]

    def _open(self, index, backend):
        self.opens += 1
        own_backend, driver = DRIVERS[self.system]
        webcam = self._known().get(index) if backend == own_backend else None
        if self.system == "darwin" and (self.permission != ALLOWED or webcam is None):
            self.printed.append("OpenCV: camera failed to properly initialize!")
            webcam = None
        return driver(self, webcam)

    def _avfoundation(self):
        def turn(date):
            if threading.current_thread() is threading.main_thread():
                self.listed = dict(self.plugged)

        def ask(media, handler):
            self.questions += 1

        return SimpleNamespace(
            AVMediaTypeVideo="vide",
            AVCaptureDevice=SimpleNamespace(
                authorizationStatusForMediaType_=lambda media: self.permission,
                requestAccessForMediaType_completionHandler_=ask,
            ),
            NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
            NSRunLoop=SimpleNamespace(currentRunLoop=lambda: SimpleNamespace(runUntilDate_=turn)),
        )


@pytest.fixture(params=DRIVERS)
def computer(request, monkeypatch):
    """A computer of each system in turn. `only_on` narrows it."""
    return Computer(monkeypatch, request.param)


def only_on(*systems):
    return pytest.mark.parametrize("computer", systems, indirect=True)


def level(frame):
    return round(frame.picture.mean() / 10) * 10


def reaches(source, state):
    return wait_until(lambda: (status := source.status).state == state and status)


class Mjpeg(BaseHTTPRequestHandler):
    def do_GET(self):
        if not self.server.on:
            return self.send_error(503)
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        frame = grey_jpeg(self.server.level)
        part = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(frame), frame)
        with contextlib.suppress(OSError):
            while self.server.on:
                self.wfile.write(part)
                time.sleep(FRAME_SECONDS)

    def log_message(self, *_):
        pass


@pytest.fixture
def network_camera():
    """A camera on loopback at `host`. While it is `on`, it streams grey of its `level`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Mjpeg) as server:
        server.on, server.level, server.host = True, 50, f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.on = False
        server.shutdown()
