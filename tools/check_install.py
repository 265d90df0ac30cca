"""Install the project as a user would, from a wheel and from a git URL, and read a photo with each.

Run it as `python -m tools.check_install`. It needs git and a package index. The git URL gives the last commit.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PHOTO = ROOT / "samples" / "twenty-nine.jpg"
CARDS = {"5C", "5D", "5H", "5S", "JS"}

READ_OFFLINE = """
import importlib.metadata, importlib.util, sys

def forbid_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        raise SystemExit("reading a photo reached for the network")

sys.addaudithook(forbid_network)
assert importlib.util.find_spec("torch") is None, "PyTorch was installed"
importlib.metadata.entry_points(group="console_scripts")["fifteen-two"].load()()
"""

START_DEMO = """
import pathlib, sys, tempfile
from companion.cli.serve import demo_video
from companion.kiosk import Options, create_kiosk

assert demo_video().is_relative_to(pathlib.Path(sys.prefix)), "the demo is not the installed one"
with tempfile.TemporaryDirectory() as data:
    kiosk = create_kiosk(Options(pathlib.Path(data), camera=str(demo_video()), demo=True))
    kiosk.core.start()
    for path in ("/", "/game", "/static/common/theme.css", "/static/devices/icon-192.png"):
        assert kiosk.core.app.test_client().get(path, follow_redirects=True).status_code == 200, path
    kiosk.core.stop()
"""


def run(*command: str | Path, cwd: Path) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def make_users_folder(folder: Path) -> None:
    """A folder with a photo, and a `models` package that must never be touched."""
    (folder / "models").mkdir(parents=True)
    (folder / "models" / "__init__.py").write_text("raise SystemExit('the user\\'s own models/ was imported')\n")
    for weights in (ROOT / "models").glob("*.onnx"):
        (folder / "models" / weights.name).write_text("not ours")
    shutil.copy(PHOTO, folder / "hand.jpg")


def check(scripts: Path, requirement: str, folder: Path) -> None:
    pip = (scripts / "python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    run(*pip, "install", requirement, cwd=folder)
    for command in ((scripts / "fifteen-two",), (scripts / "python", "-c", READ_OFFLINE)):
        reading = json.loads(run(*command, "read", "--json", "hand.jpg", cwd=folder))
        if (found := {card["card"] for card in reading["cards"]}) != CARDS:
            sys.exit(f"Installed from {requirement}, it read {sorted(found)}, not {sorted(CARDS)}.")
    run(scripts / "python", "-c", START_DEMO, cwd=folder)
    run(*pip, "uninstall", "--yes", "fifteen-two", cwd=folder)
    print(f"Installed from {requirement}: it reads the photo and starts the demo.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        make_users_folder(scratch / "user")
        venv.create(scratch / "env", with_pip=True)
        scripts = scratch / "env" / ("Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", scratch, cwd=ROOT)
        check(scripts, str(next(scratch.glob("*.whl"))), scratch / "user")
        check(scripts, f"git+{ROOT.as_uri()}", scratch / "user")


if __name__ == "__main__":
    main()
