#!/usr/bin/env python3
"""Run Fifteen Two from a checkout, with nothing installed but Python.

    python run.py                 start the kiosk
    python run.py ARGS...         the same as `fifteen-two ARGS...`
    python run.py test [ARGS...]  run the tests, passing ARGS to pytest

The first run makes an environment in `.venv-run` and installs into it, which needs the internet. Later runs do not.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv-run"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# -P keeps the current folder off the import path, where a user's own `vision` or `companion` would shadow ours.
FIFTEEN_TWO = ["-P", "-c", "from companion.cli import main; main()"]


def refuse(message: str) -> NoReturn:
    print(f"run.py: {message}", file=sys.stderr)
    sys.exit(2)


def fingerprint() -> str:
    """Changes when the dependencies do, or the checkout moves."""
    return hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def stamp(extra: str) -> Path:
    return ENVIRONMENT / f"installed-{extra or 'kiosk'}"


def is_installed(extra: str) -> bool:
    return PYTHON.exists() and stamp(extra).exists() and stamp(extra).read_text() == fingerprint()


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def install(extra: str) -> None:
    """An install that is cut short leaves no stamp, so the next run finishes it."""
    print("Setting up Fifteen Two. This happens once, and takes a minute or two.", file=sys.stderr, flush=True)
    has_pip = succeeds(PYTHON, "-m", "pip", "--version")
    if not has_pip and not succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
        refuse(f"Cannot make {ENVIRONMENT}. Is the folder writable? On Debian and Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if subprocess.run([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr).returncode:
        refuse("Installing failed, for the reason above. The first run needs the internet.")
    for installed in {extra, ""}:
        stamp(installed).write_text(fingerprint())


def hand_over(arguments: list[str]) -> NoReturn:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. The console sends Ctrl-C to both, and it is the child's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info[:2] < OLDEST_PYTHON:
        refuse(f"Fifteen Two needs Python 3.11 or newer, and this is {sys.version.split()[0]}. See python.org.")
    extra = "test" if arguments[:1] == ["test"] else ""
    if not is_installed(extra):
        install(extra)
    if extra:
        os.chdir(ROOT)
        hand_over(["-m", "pytest", *arguments[1:]])
    hand_over([*FIFTEEN_TWO, *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
