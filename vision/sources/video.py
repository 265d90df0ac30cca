"""Video files: opening one, and reading on past its damage."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2

from vision.photos import LONGEST_SIDE, shrink
from vision.sources.capture import SourceError, has_ffmpeg, retrieve_picture
from vision.sources.frames import Frame

VIDEO_PIXELS = 36_000_000  # 8K
TEXT_CODEC = cv2.VideoWriter.fourcc(*"ansi")  # FFmpeg is willing to play a text file
USUAL_RATE, FASTEST_RATE = 25, 240
# `grab` fails alike for a damaged frame and at the end. So many failures in a row are the end.
MOST_BAD_FRAMES = 2000
GAP_SECONDS, GAP_FRAMES = 1.0, 3  # a stretch with no frame that is longer than both is worth a word
UNDECODED = -1  # as CAP_PROP_FORMAT

log = logging.getLogger(__name__)

Warn = Callable[[str], object]


def video_frames(path: Path, fps: float | None = None, warn: Warn = log.warning) -> Iterator[Frame]:
    """A video's frames as fast as they are taken: all of them, or `fps` for each second. Raises SourceError.

    `warn` is given a sentence for each stretch that is missing or damaged, and if the file is cut short.
    """
    capture = open_video(path)
    last_tick = -1
    try:
        for number, seconds in enumerate(grab_all(capture, path, warn), start=1):
            tick = int(seconds * fps + 1e-3) if fps else number
            if tick != last_tick and (picture := retrieve_picture(capture)) is not None:
                last_tick = tick
                yield Frame(shrink(picture, LONGEST_SIDE), number, seconds)
    except cv2.error as error:
        raise SourceError(f"{path} is damaged.") from error
    finally:
        capture.release()
    if last_tick < 0:
        raise SourceError(f"{path} has no frames that can be played.")


def open_video(path: Path) -> cv2.VideoCapture:
    """The video, turned upright as phones ask. Raises SourceError."""
    if not os.path.isfile(path):
        raise SourceError(f"{path} is a folder, not a video." if os.path.isdir(path) else f"There is no file {path}.")
    name = str(path.absolute())  # so that FFmpeg never takes the name for an address
    try:
        name.encode()
    except UnicodeEncodeError:
        raise SourceError(f"The name of {path} is not valid text. Rename the file.") from None
    # Without FFmpeg, OpenCV still has a Mac's own player, and one of its own for Motion JPEG.
    capture = cv2.VideoCapture(name, cv2.CAP_FFMPEG if has_ffmpeg() else cv2.CAP_ANY)
    if not capture.isOpened() and not has_ffmpeg():
        raise SourceError(f"{path} cannot be played here: OpenCV has no FFmpeg on this kind of computer.")
    if not capture.isOpened() or int(capture.get(cv2.CAP_PROP_FOURCC)) == TEXT_CODEC:
        raise SourceError(f"{path} is not a video, or is damaged.")
    width, height = int(capture.get(cv2.CAP_PROP_FRAME_WIDTH)), int(capture.get(cv2.CAP_PROP_FRAME_HEIGHT))
    if width * height > VIDEO_PIXELS:
        raise SourceError(f"{path} is too large at {width}×{height}: the limit is {VIDEO_PIXELS // 10**6} megapixels.")
    capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
    return capture


def grab_all(capture: cv2.VideoCapture, path: Path, warn: Warn) -> Iterator[float]:
    """Grab each frame that can be had, and give its time. Where the file has no times, its frame rate is used."""
    rate = capture.get(cv2.CAP_PROP_FPS)
    step = 1 / (rate if 0 < rate <= FASTEST_RATE else USUAL_RATE)
    last: float | None = None
    while (failures := _failures_before_grab(capture)) is not None:
        stated = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
        if last is None:
            seconds = stated if failures else 0.0
        elif stated > last:
            seconds = stated
        else:
            seconds = last + step
        began = last or 0.0
        if seconds - began > max(GAP_SECONDS, GAP_FRAMES * step):
            warn(f"{path.name} has no picture from {_clock(began)} to {_clock(seconds)}.")
        elif failures:
            warn(f"{path.name} is damaged at {_clock(began)}, and was played on from there.")
        last = seconds
        yield seconds
    frames = capture.get(cv2.CAP_PROP_FRAME_COUNT)
    if last is not None and rate > 0:
        length = frames / rate
        # A stated length may be the sound's, which runs a little longer.
        slack = max(GAP_FRAMES * step, min(GAP_SECONDS, length / 20))
        if last + step < length - slack and not _holds(path, frames):
            warn(f"{path.name} is cut short: it ends at {_clock(last + step)}, not {_clock(length)}.")


def _failures_before_grab(capture: cv2.VideoCapture) -> int | None:
    return next((failures for failures in range(MOST_BAD_FRAMES) if capture.grab()), None)


def _holds(path: Path, frames: float) -> bool:
    """Whether all those frames are in the file. A video that was trimmed counts some that it does not show."""
    packets = cv2.VideoCapture(str(path.absolute()), cv2.CAP_FFMPEG, [cv2.CAP_PROP_FORMAT, UNDECODED])
    try:
        return sum(iter(packets.grab, False)) >= frames
    except cv2.error:
        return False
    finally:
        packets.release()


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
