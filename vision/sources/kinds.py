"""Where frames come from: a webcam, a stream, a video, a photo, or a browser that sends them."""

from __future__ import annotations

import re
import threading
import time
from pathlib import Path

from vision.arrays import Picture
from vision.photos import NotAPhoto, PhotoError, open_photo
from vision.sources.capture import SourceError, has_ffmpeg
from vision.sources.captured import SILENT_SECONDS, StreamSource, VideoSource, WebcamSource
from vision.sources.frames import LIVE, STOPPED, Frame, Source, Status

URL = re.compile(r"\s*([a-z][a-z0-9+.-]+)://(.*)", re.IGNORECASE | re.DOTALL)
HOST = re.compile(r"([\w.-]+|\[[0-9a-fA-F:.]+\])(:[0-9]{1,5})?")
SCHEMES = ("rtsp", "rtsps", "http", "https", "rtmp", "udp", "tcp")
PHOTO_SECONDS = 0.2
FRAME_PIXELS = 9_000_000  # of a pushed frame: 4K


def is_url(spec: str) -> bool:
    return URL.fullmatch(spec) is not None


def hide_password(spec: str) -> str:
    """A stream's scheme and host alone, since cameras also take passwords in the path and the query."""
    if not (match := URL.fullmatch(spec)):
        return spec.rpartition("@")[2] if re.search(":.*@", spec) else spec
    scheme, rest = match[1].lower(), match[2].strip()
    authority = re.split("[/?#]", rest)[0]
    host = authority.rpartition("@")[2]
    # An @ further on may end a password that has a slash in it, and then this is no host.
    is_host = HOST.fullmatch(host) and "@" not in rest[len(authority) :]
    return f"{scheme}://{host if is_host else '…'}"


def open_source(spec: str) -> Source:
    """The source for a webcam's number, "auto", a URL or a file, not yet started. Raises SourceError."""
    if spec == "auto":
        return WebcamSource(None)
    if re.fullmatch("[0-9]{1,4}", spec.strip()):
        return WebcamSource(int(spec))
    if not spec.strip() or re.search("[\0\ud800-\udfff]", spec):
        raise SourceError("A camera is a number, a stream's address, or a video or photo file.")
    if match := URL.fullmatch(spec):
        return _open_stream(match[1].lower(), match[2].strip())
    path = Path(spec)
    try:
        return PhotoSource(open_photo(path).picture, path.name)
    except NotAPhoto:
        return VideoSource(path)
    except PhotoError as error:
        raise SourceError(f"{hide_password(spec)}: {error}") from error


def _open_stream(scheme: str, rest: str) -> Source:
    if scheme not in SCHEMES:
        raise SourceError(f"A stream's address starts with one of {', '.join(f'{s}://' for s in SCHEMES)}.")
    if not re.split("[/?#]", rest)[0].rpartition("@")[2]:
        raise SourceError(f"That address names no camera. The camera's name or number goes after {scheme}://.")
    if not has_ffmpeg():
        raise SourceError("No stream can be played here: OpenCV has no FFmpeg on this kind of computer.")
    url = f"{scheme}://{rest}"
    return StreamSource(url, hide_password(url))


class PhotoSource(Source):
    """A photo, as a camera over a table where nothing moves."""

    kind = "photo"

    def __init__(self, picture: Picture, name: str) -> None:
        self.name = name
        self._picture = picture
        self._stopping = threading.Event()
        self._number = 0
        self._due = 0.0

    @property
    def status(self) -> Status:
        return STOPPED if self._stopping.is_set() else LIVE

    def start(self) -> None:
        """There is nothing to open."""

    def stop(self) -> None:
        self._stopping.set()

    def next_frame(self, timeout: float) -> Frame | None:
        wait = max(0.0, self._due - time.monotonic())
        if self._stopping.wait(min(wait, timeout)) or wait > timeout:
            return None
        self._number += 1
        self._due = time.monotonic() + PHOTO_SECONDS
        return Frame(self._picture, self._number, time.monotonic())


class PushedSource(Source):
    """Frames that a browser sends. A new one replaces any that has not been taken."""

    kind = "pushed"

    def __init__(self, name: str) -> None:
        self.name = name
        self._arrived = threading.Condition()
        self._frame: Frame | None = None
        self._number = 0
        self._pushed_at = time.monotonic()
        self._stopped = False

    @property
    def status(self) -> Status:
        if self._stopped:
            return STOPPED
        if time.monotonic() - self._pushed_at > SILENT_SECONDS:
            return Status("missing", f"No picture from {self.name}. Wake it, and keep its camera page open.")
        return LIVE if self._number else Status("opening", f"Waiting for {self.name}…")

    def start(self) -> None:
        """There is nothing to open."""

    def stop(self) -> None:
        with self._arrived:
            self._stopped = True
            self._arrived.notify_all()

    def push(self, encoded: bytes) -> None:
        """Take an encoded picture. Raises PhotoError, so that the sender hears of a bad one."""
        picture = open_photo(encoded, pixels=FRAME_PIXELS).picture
        with self._arrived:
            self._number += 1
            self._pushed_at = time.monotonic()
            self._frame = Frame(picture, self._number, self._pushed_at)
            self._arrived.notify_all()

    def next_frame(self, timeout: float) -> Frame | None:
        with self._arrived:
            self._arrived.wait_for(lambda: self._frame or self._stopped, timeout)
            frame, self._frame = self._frame, None
            return frame
