"""Takes frames from the source through the tracker, and hands each table to the subscribers."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypedDict

from companion.kiosk.features.camera.choice import NO_CAMERA, CameraChoice
from companion.kiosk.features.camera.shared_reader import SharedReader
from companion.kiosk.hub import Hub
from companion.kiosk.settings import Settings
from vision import Reading, Table
from vision.arrays import Picture
from vision.photos import encode_jpeg
from vision.sources import Source, SourceError
from vision.tracking import Tracker

PREVIEW_SIDE = 960
FRAME_WAIT = 0.25  # seconds
NAP = 0.02
RETRY = 2.0  # after a fault, and between looks for a camera that is not plugged in
STOP_WAIT = 0.2
STREAM_WAIT = 15.0  # for the first picture from an address

log = logging.getLogger(__name__)

State = Literal["off", "opening", "live", "paused", "missing", "failed", "ended"]
Subscriber = Callable[[Table, Picture], object]


class CameraStatus(TypedDict):
    name: str
    kind: str
    state: State
    message: str
    paused: bool


class CameraView(CameraStatus):
    hidden: bool


@dataclass(frozen=True)
class Sight:
    """A frame, and the table that was seen in it."""

    frame: Picture
    table: Table

    @cached_property
    def preview(self) -> bytes:
        return encode_jpeg(self.frame, PREVIEW_SIDE, quality=72)


class CameraService:
    def __init__(self, choice: CameraChoice, reader: SharedReader, settings: Settings, hub: Hub) -> None:
        self.reader = reader
        self.choice = choice
        self.source: Source | None = None
        self.paused = False
        self._settings = settings
        self._hub = hub
        self._tracker = Tracker(reader)
        self._subscribers: list[Subscriber] = []
        self._reasons_to_hide: list[Callable[[], bool]] = []
        self._sight: tuple[Source, Sight] | None = None
        self._look_afresh = False
        self._fault = ""
        self._published: CameraStatus | None = None
        self._switching = threading.RLock()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)

    def subscribe(self, subscriber: Subscriber) -> None:
        """Call `subscriber(table, frame)` on the camera's thread for every frame that is looked at."""
        self._subscribers.append(subscriber)

    def hide_when(self, is_secret: Callable[[], bool]) -> None:
        self._reasons_to_hide.append(is_secret)

    @property
    def hidden(self) -> bool:
        """Whether the picture, and the cards in it, must be kept from every screen."""
        return any(is_secret() for is_secret in self._reasons_to_hide)

    @property
    def latest(self) -> Sight | None:
        """What the camera sees now. Ask `hidden` before showing any of it."""
        if self._sight is None or self.paused:
            return None
        source, sight = self._sight
        return sight if source is self.source and source.status.state in ("live", "ended") else None

    def read(self, picture: Picture) -> Reading:
        return self.reader.read(picture)

    def look_afresh(self) -> None:
        """Forget what lies on the table and read it all again, as the reader has changed."""
        self._look_afresh = True

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._publish()

    def choose(self, choice: CameraChoice) -> None:
        """Change camera, for the next start too. Raises SourceError, and then nothing has changed."""
        source, replacing = choice.open(), self.choice
        with ExitStack() as unless_used:
            if source is not None and source.kind == "stream":
                unless_used.callback(source.stop)
                self._await_picture(source)
                if self.choice is not replacing:
                    raise SourceError("Another camera was chosen meanwhile.")
            with self._switching:
                choice.remember(self._settings)
                self.choice, self.paused = choice, False
                self.use_source(source)
                unless_used.pop_all()

    def use_source(self, source: Source | None) -> None:
        """Start `source` and watch it, until `restore`."""
        with self._switching:
            if source is self.source or (source is not None and self._stopping.is_set()):
                self._publish()
                return
            if self.source is not None:
                self.source.stop()
            if source is not None:
                source.start()
            self.source = source
        self._publish()

    def restore(self) -> None:
        """Go back to the chosen camera. A video starts again. Raises SourceError."""
        with self._switching:
            self.use_source(self.choice.open())

    def view(self) -> CameraView:
        return {**self._status(), "hidden": self.hidden}

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self.use_source(None)
        if self._thread.is_alive():
            self._thread.join(STOP_WAIT)

    def _await_picture(self, stream: Source) -> None:
        """An address is easily mistyped, so the camera in use is kept until the new one has given a picture."""
        stream.start()
        deadline = time.monotonic() + STREAM_WAIT
        while stream.status.state == "opening" and time.monotonic() < deadline and not self._stopping.wait(NAP):
            pass
        if stream.status.state != "live":
            raise SourceError(f"No picture from {stream.name}, so nothing was changed. Check the address and camera.")

    def _status(self) -> CameraStatus:
        source = self.source
        state: State
        if source is None and self.choice.name:
            state, message = "missing", f"{self.choice.name} is not plugged in. It will be picked up when it is."
        elif source is None:
            state, message = "off", "No camera is in use."
        elif self.paused:
            state, message = "paused", "The camera is paused."
        elif self._fault:
            state, message = "failed", self._fault
        else:
            state, message = source.status.state, source.status.message
        name, kind = (source.name, source.kind) if source else (self.choice.name, NO_CAMERA)
        return {"name": name, "kind": kind, "state": state, "message": message, "paused": self.paused}

    def _publish(self) -> None:
        if (status := self._status()) != self._published:
            self._published = status
            log.info("Camera: %s", status["message"] or f"{status['name']} is live.")
            self._hub.publish("camera")

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._step()
            except Exception as error:  # whatever went wrong with one frame, the next deserves a try
                fault = f"The cards cannot be read: {error}"
                if fault != self._fault:
                    log.exception("Reading the table failed.")
                self._fault, self._look_afresh = fault, True
                self._publish()
                self._stopping.wait(RETRY)
            self._publish()

    def _step(self) -> None:
        source = self.source
        if source is None and self.choice.name:
            self._await_camera()
        elif source is None or self.paused:
            self._stopping.wait(FRAME_WAIT)
        elif not self._tracker.wants(time.monotonic()):
            self._stopping.wait(NAP)
        elif frame := source.next_frame(FRAME_WAIT):
            self._see(source, frame.picture, frame.time)
        elif source.status.state == "ended" and (last := self.latest):
            # The table stays as the video left it, so that its last cards still come to rest.
            self._see(source, last.frame, time.monotonic())
        else:
            self._stopping.wait(NAP)

    def _await_camera(self) -> None:
        with self._switching:
            if self.source is None:
                self.restore()
        if self.source is None:
            self._stopping.wait(RETRY)

    def _see(self, source: Source, frame: Picture, when: float) -> None:
        if self._look_afresh or (self._sight and self._sight[0] is not source):
            self._look_afresh = False
            self._tracker.reset()
        table = self._tracker.see(frame, when)
        self._sight, self._fault = (source, Sight(frame, table)), ""
        for subscriber in self._subscribers:
            if self.paused or source is not self.source:
                return
            try:
                subscriber(table, frame)
            except Exception:  # one feature's fault must not blind the others
                log.exception("A table could not be handled.")
