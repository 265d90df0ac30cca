"""Carries a browser's camera frames to the camera service."""

from __future__ import annotations

import threading
import time
from collections import deque
from dataclasses import dataclass

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService
from companion.kiosk.limits import FRAMES_PER_SECOND
from vision.sources import PushedSource, SourceError


@dataclass(frozen=True)
class CameraClaim:
    sender: str
    tab: str
    source: PushedSource


class CameraRelay:
    """One browser tab at a time is the camera: the last that claimed it."""

    def __init__(self, camera: CameraService) -> None:
        self._camera = camera
        self._lock = threading.Lock()
        self._claim: CameraClaim | None = None
        self._ever_claimed = False
        self._recent: deque[float] = deque(maxlen=FRAMES_PER_SECOND)

    def claim(self, sender: str, tab: str, name: str) -> None:
        with self._lock:
            self._claim, self._ever_claimed = CameraClaim(sender, tab, PushedSource(name)), True
            self._camera.use_source(self._claim.source)

    def release(self, sender: str, tab: str | None = None) -> None:
        """If this sender is the camera, go back to the kiosk's usual one."""
        with self._lock:
            claim = self._claim
            if claim and claim.sender == sender and tab in (None, claim.tab):
                self._claim = None
                if self._camera.source is claim.source:
                    self._restore()

    def source_for(self, sender: str, tab: str) -> PushedSource:
        """Where this sender's next frame goes, if it is the camera and is not sending too fast."""
        with self._lock:
            claim, now = self._claim, time.monotonic()
            if not self._ever_claimed:
                raise Refused("The kiosk has started again, and has no camera yet.", 410)
            if not claim or (claim.sender, claim.tab) != (sender, tab) or self._camera.source is not claim.source:
                raise Refused("The kiosk is using another camera now.", 409)
            if len(self._recent) == FRAMES_PER_SECOND and now - self._recent[0] < 1:
                raise Refused(f"Too many frames: the limit is {FRAMES_PER_SECOND} a second.", 429)
            self._recent.append(now)
            return claim.source

    def _restore(self) -> None:
        try:
            self._camera.restore()
        except SourceError:  # the usual one was a file, which has gone
            self._camera.use_source(None)
