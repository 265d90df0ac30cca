"""Run the project as `uvx --from` does, from a wheel and from a git URL, and read a photo with each.

Run it as `python -m tools.check_install`. It needs git, the `lint` extra and a package index. The git URL gives the
last commit.
"""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.bundle.check import PATIENCE, fetch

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


def run(*command: str | Path, cwd: Path) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def make_users_folder(folder: Path) -> None:
    """A folder with a photo, and a `models` package that must never be touched."""
    (folder / "models").mkdir(parents=True)
    (folder / "models" / "__init__.py").write_text("raise SystemExit('the user\\'s own models/ was imported')\n")
    for weights in (ROOT / "models").glob("*.onnx"):
        (folder / "models" / weights.name).write_text("not ours")
    shutil.copy(PHOTO, folder / "hand.jpg")


def check_demo(command: tuple[str, ...], folder: Path) -> None:
    options = ("--demo", "--no-browser", "--port", "0")
    with subprocess.Popen((*command, *options), cwd=folder, stdout=subprocess.PIPE, text=True) as kiosk:
        assert kiosk.stdout is not None
        url = kiosk.stdout.readline().partition(" is at ")[2].strip() or sys.exit("The demo did not start.")
        try:
            for path in ("/", "/game", "/static/common/theme.css", "/static/devices/icon-192.png"):
                fetch(url + path)
            fetch(f"{url}/_/computer/quit", b"")
            if kiosk.wait(PATIENCE):
                sys.exit(f"The demo ended with status {kiosk.returncode}.")
        finally:
            kiosk.terminate()


def check(requirement: str, folder: Path) -> None:
    uvx = (sys.executable, "-m", "uv", "tool", "run", "--quiet", "--python", sys.executable, "--from", requirement)
    for command in ((*uvx, "fifteen-two"), (*uvx, "python", "-c", READ_OFFLINE)):
        reading = json.loads(run(*command, "read", "--json", "hand.jpg", cwd=folder))
        if (found := {card["card"] for card in reading["cards"]}) != CARDS:
            sys.exit(f"Installed from {requirement}, it read {sorted(found)}, not {sorted(CARDS)}.")
    check_demo((*uvx, "fifteen-two"), folder)
    print(f"Installed from {requirement}: it reads the photo and starts the demo.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        make_users_folder(scratch / "user")
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", scratch, cwd=ROOT)
        check(str(next(scratch.glob("*.whl"))), scratch / "user")
        check(f"git+{ROOT.as_uri()}", scratch / "user")


if __name__ == "__main__":
    main()
