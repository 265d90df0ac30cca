"""The doctor's checks. None of them changes anything, or listens beyond loopback."""

from __future__ import annotations

import os
import shutil
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Literal

import numpy as np

from companion.kiosk.features.camera import CameraService, remembered_camera
from companion.kiosk.features.devices import check_certificate, check_devices, home_addresses
from companion.kiosk.files import StoredFileError
from companion.kiosk.http import LOOPBACK
from companion.kiosk.settings import check_settings
from companion.store import StoreError, check_games
from vision.arrays import Picture
from vision.reader import open_reader
from vision.sources import Source, SourceError, has_ffmpeg, is_url, list_cameras, listing_fault, open_source

CAMERA_SECONDS = 12.0
WARM_UP_SECONDS = 1.5  # a webcam's first frames are dark, until it has found its exposure
DARK_LEVEL = 12
ENOUGH_ROWS = 720
ENOUGH_BYTES = 100_000_000

CHOOSE_A_CAMERA = "To choose one, press Camera under “Count a hand”. Taps and photos need none."
X64_PYTHON = "On Windows on ARM, use Python's x64 build, which lacks nothing."
PERMISSION_FIXES = {
    "darwin": "allow Fifteen Two, or the terminal that it runs in, under System Settings > Privacy & Security > Camera",
    "win32": "allow desktop apps under Settings > Privacy & security > Camera",
    "linux": "join the video group (sudo usermod -aG video $USER) and log in again",
}


@dataclass(frozen=True)
class Finding:
    """A fault keeps something from working. A note is worth knowing, but the kiosk runs."""

    level: Literal["ok", "note", "fault"]
    text: str
    fix: str = ""


def examine(camera: str | None, model: Path | None, data: Path, port: int) -> dict[str, Iterator[Finding]]:
    """The findings on each topic, for a kiosk that is not running. Each check is made as its findings are taken."""
    return {
        "cameras": chain(_check_cameras(camera, data), _check_opencv()),
        "model": _check_model(lambda picture: open_reader(model).read(picture), model),
        "data": _check_data(data),
        "network": chain(_check_port(port), _check_addresses()),
    }


def examine_running(camera: CameraService, data: Path, model: Path | None) -> dict[str, Iterator[Finding]]:
    """As `examine`, from inside the kiosk, which has the camera and the port already."""
    return {
        "cameras": chain([_check_camera_in_use(camera)], _check_opencv()),
        "model": _check_model(camera.read, model),
        "data": _check_data(data),
        "network": _check_addresses(),
    }


def _check_camera_in_use(camera: CameraService) -> Finding:
    view = camera.view()
    if sight := camera.latest:
        return _judge(view["name"], sight.frame)
    if view["state"] in ("missing", "failed"):
        fix = _webcam_fix() if view["kind"] == "webcam" else CHOOSE_A_CAMERA
        return Finding("fault", view["message"], fix)
    fixes = {"off": CHOOSE_A_CAMERA, "paused": "Resume it on the page where it was paused."}
    return Finding("note", view["message"] or "The camera is starting.", fixes.get(view["state"], "Check again soon."))


def _check_opencv() -> Iterator[Finding]:
    another = "Webcams, phones and photos work." if sys.platform == "darwin" else X64_PYTHON
    if fault := listing_fault():
        yield Finding("note", fault, X64_PYTHON if sys.platform == "win32" else "Try each number in turn.")
    if not has_ffmpeg():
        yield Finding("note", "OpenCV has no FFmpeg here, so it plays no stream, and not every video.", another)


def _check_cameras(spec: str | None, data: Path) -> Iterator[Finding]:
    if spec is not None and spec.lower() == "none":
        yield Finding("ok", "No camera is wanted.")
        return
    webcams = ["auto"] if listing_fault() else [camera.spec for camera in list_cameras()]
    specs = [spec] if spec is not None else [*_remembered_stream(data), *webcams]
    if not specs:
        yield Finding("note", "No webcam was found.", "Plug one in, or press “Add a phone”. Taps and photos need none.")
    for each in specs:
        try:
            yield _check_source(open_source(each))
        except SourceError as error:
            yield Finding("fault", str(error), "Give --camera a webcam's number, a stream's address or a file.")


def _remembered_stream(data: Path) -> list[str]:
    try:
        spec = remembered_camera(data)
    except StoredFileError:  # the data folder's check reports it
        return []
    return [spec] if is_url(spec) else []


def _check_source(source: Source) -> Finding:
    picture = _sample(source)
    if picture is None:
        fix = (
            f"Quit the kiosk. {_webcam_fix()}" if source.kind == "webcam" else "Check that it plays in a video player."
        )
        return Finding("fault", f"{source.name} gives no picture.", fix)
    return _judge(source.name, picture)


def _webcam_fix() -> str:
    permission = PERMISSION_FIXES.get(sys.platform, "check that you may use it")
    return f"Check its cable, close any other program that uses it, and {permission}."


def _judge(name: str, picture: Picture) -> Finding:
    height, width = picture.shape[:2]
    text = f"{name} gives {width}×{height} pixels"
    if picture.mean() < DARK_LEVEL:
        return Finding("fault", f"{text}, but they are black.", "Open its shutter, or turn on a light.")
    if min(width, height) < ENOUGH_ROWS:
        return Finding("note", f"{text}, which covers only a small table.", "Bring it close, or use a phone.")
    return Finding("ok", f"{text}.")


def _sample(source: Source) -> Picture | None:
    picture, deadline = None, time.monotonic() + CAMERA_SECONDS
    source.start()
    try:
        while time.monotonic() < deadline and source.status.state in ("opening", "live"):
            if frame := source.next_frame(0.2):
                if picture is None:
                    deadline = time.monotonic() + WARM_UP_SECONDS
                picture = frame.picture
                if picture.mean() >= DARK_LEVEL:
                    break
    finally:
        source.stop()
    return picture


def _check_model(read: Callable[[Picture], object], model: Path | None) -> Iterator[Finding]:
    try:
        read(np.full((480, 640, 3), 128, np.uint8))
    except Exception as error:  # whatever stops it is the finding
        yield Finding("fault", str(error), "Leave --model out." if model else "Get a fresh copy. Your games are kept.")
    else:
        yield Finding("ok", f"{model.name if model else 'The card reader'} loads and runs.")


def _check_data(data: Path) -> Iterator[Finding]:
    existing = next(folder for folder in (data.absolute(), *data.absolute().parents) if os.path.exists(folder))
    try:
        with tempfile.TemporaryFile(dir=existing) as file:
            file.write(b"fifteen two")
    except OSError as error:
        yield Finding("fault", f"{data} cannot be written: {error.strerror}.", "Choose another folder with --data.")
        return
    yield Finding("ok", f"{data} can be written." if data.exists() else f"{data} will be made at the first start.")
    if (free := shutil.disk_usage(existing).free) < ENOUGH_BYTES:
        yield Finding(
            "fault", f"The disk has only {free // 10**6} MB free.", "Make room, or use another --data folder."
        )
    stored: list[tuple[Callable[[Path], None], str]] = [
        (check_games, "Keep a copy of the whole folder. For a damaged file, the kiosk offers the newest sound copy."),
        (check_settings, "Moving it away forgets the camera and other choices, but no game."),
        (check_devices, "Move it away, and pair each device again."),
        (check_certificate, "Move it away. Each phone will show its warning once more."),
    ]
    for check, fix in stored:
        try:
            check(data)
        except (StoredFileError, StoreError) as error:
            yield Finding("fault", str(error), fix)


def _check_port(port: int) -> Iterator[Finding]:
    if not _can_listen(0):
        yield Finding("fault", f"Nothing may listen on {LOOPBACK}.", "Allow Python in this computer's firewall.")
    elif _can_listen(port):
        yield Finding("ok", f"Port {port} is free." if port else "A free port can be had.")
    else:
        fix = "If that is not Fifteen Two itself, choose a port with --port, so that the address stays the same."
        yield Finding("note", f"Port {port} is taken, so the kiosk will use another.", fix)


def _check_addresses() -> Iterator[Finding]:
    if addresses := home_addresses():
        yield Finding("ok", f"This computer is {' and '.join(addresses)} on its network. No firewall was tested.")
    else:
        yield Finding("note", "This computer is on no network, so no phone can join.", "Join the phone's Wi-Fi.")


def _can_listen(port: int) -> bool:
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        return False
    return True
