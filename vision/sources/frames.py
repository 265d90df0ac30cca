"""What every source of frames has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from vision.arrays import Picture

Kind = Literal["webcam", "stream", "video", "photo", "pushed"]


@dataclass(frozen=True)
class Frame:
    """A BGR picture. `time` is `time.monotonic()` from a source, and seconds into the video from `video_frames`."""

    picture: Picture
    number: int
    time: float


@dataclass(frozen=True)
class Status:
    """`message` is a sentence for the players, and is empty while all is well."""

    state: Literal["opening", "live", "missing", "ended"]
    message: str = ""


LIVE = Status("live")
STOPPED = Status("ended", "The camera is off.")


class Source(ABC):
    """Gives one consumer its newest frame, and never queues older ones. Once stopped, it stays so."""

    kind: Kind
    name: str  # safe to show: it holds no password

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def next_frame(self, timeout: float) -> Frame | None:
        """The newest frame that has not been returned yet, or None if none comes in `timeout` seconds."""
