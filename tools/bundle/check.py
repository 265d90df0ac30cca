"""Copy a bundle out of the checkout, start it as a double click would, count photos, and quit from the page."""

from __future__ import annotations

import argparse
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path

import pillow_heif
from PIL import Image

from tools.bundle import COMMAND, NAME, ROOT

PHOTO = ROOT / "samples" / "twenty-nine.jpg"
PATIENCE = 120
LARGE = (8000, 4500)  # such photos have decoders of their own
LOOPBACK_ONLY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def photos() -> Iterator[tuple[str, bytes]]:
    yield "JPEG", PHOTO.read_bytes()
    pillow_heif.register_heif_opener()
    with Image.open(PHOTO) as photo:
        for kind, picture in (("HEIF", photo), ("PNG", photo.resize(LARGE, Image.Resampling.NEAREST))):
            picture.save(content := io.BytesIO(), kind)
            yield kind, content.getvalue()


def without_python() -> dict[str, str]:
    """This environment, less whatever could lend the bundle a module or a library."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "WINEPATH"))}
    return {**environment, "PATH": os.path.expandvars(r"%SystemRoot%\System32") if os.name == "nt" else os.defpath}


def fetch(url: str, content: bytes | None = None) -> bytes:
    with LOOPBACK_ONLY.open(url, content, PATIENCE) as reply:
        return bytes(reply.read())


def wait_for(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"The bundle did not {what}.")
        time.sleep(0.02)


def check_kiosk(program: Path, data: Path) -> None:
    options = ("--no-browser", "--camera", "none", "--port", "0", "--data", data)
    port_file, began = data / "running.port", time.monotonic()
    process = subprocess.Popen((program, *options), cwd=data.parent, env=without_python())
    try:
        wait_for("start", port_file.exists)
        url = f"http://127.0.0.1:{port_file.read_text()}"
        page = fetch(url).decode()
        print(f"It served its page after {time.monotonic() - began:.1f} s.")
        for path in re.findall(r'(?:href|src)="(/[^"]*)"', page):
            fetch(url + path)
        for kind, content in photos():
            if (points := json.loads(fetch(f"{url}/_/count/photo", content))["count"]["points"]) != 29:
                sys.exit(f"It counted the {kind} photo as {points}, not 29.")
        findings = json.loads(fetch(f"{url}/_/computer/findings"))
        if faults := [finding for found in findings.values() for finding in found if finding["level"] == "fault"]:
            sys.exit(f"It finds fault with itself: {faults}")
        fetch(f"{url}/_/computer/quit", b"")
        wait_for("quit", lambda: not port_file.exists() and process.poll() == 0)
    finally:
        process.kill()
    print("It counted 29 from a JPEG, a HEIC and a large PNG, and quit.")


def check_commands(program: Path, folder: Path) -> None:
    def run(*arguments: str | Path) -> str:
        command = (program, *arguments)
        return subprocess.check_output(command, cwd=folder, env=without_python(), encoding="utf-8", timeout=600)

    commands = re.findall(r"^  ([a-z-]+) ", run("--help").partition("Commands:")[2], re.MULTILINE)
    for command in commands:
        run(command, "--help")
    run("discard", "6D", "7H", "8S", "9C", "KD", "2C", "--dealer")  # which needs the coach's tables
    demo = next(folder.rglob("demo.mp4"))
    if json.loads(run("doctor", "--json", "--camera", demo, "--data", folder, "--port", "0"))["cameras"] == []:
        sys.exit("It did not try the demo's video.")
    print(f"{run('--version').strip()} plays the demo's video, and has {', '.join(commands)}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle.check", description=__doc__)
    parser.add_argument("destination", nargs="?", type=Path, default=ROOT / "dist", help="the folder it was built in")
    name = f"{NAME}.app" if sys.platform == "darwin" else NAME
    built = parser.parse_args().destination / name
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = Path(shutil.copytree(built, Path(scratch, "Bésigue & cribbage", name), symlinks=True))
        size = sum(path.lstat().st_size for path in copy.rglob("*") if not path.is_dir())
        print(f"The bundle takes {size / 1e6:.0f} MB.")
        programs = copy / "Contents" / "MacOS" if sys.platform == "darwin" else copy
        suffix = ".exe" if os.name == "nt" else ""
        check_kiosk(programs / f"{NAME}{suffix}", copy.parent / "data")
        check_commands(programs / f"{COMMAND}{suffix}", copy.parent)


if __name__ == "__main__":
    main()
