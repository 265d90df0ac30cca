#!/usr/bin/env python3
"""Run Fifteen Two from a checkout, with nothing installed but Python.

    python run.py                 start the kiosk
    python run.py ARGS...         the same as `fifteen-two ARGS...`
    python run.py test [ARGS...]  run the tests, passing ARGS to pytest
    python run.py bundle          build a folder that holds the whole app and needs no Python

The first run makes an environment in `.venv-run` and installs into it, which needs the internet. Later runs do not.
It keeps to the syntax of Python 3.7, so that an old Python can be told what is needed.
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NoReturn

# Where the dependencies have wheels. `tools/check_wheels.py` holds these to the index.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
OLDEST_MACOS = {"arm64": 13, "x86_64": 14}
OLDEST_GLIBC = (2, 28)
# Compiling would take an hour and then fail. pyvips has no wheel, but is plain Python.
FROM_WHEELS = ("--only-binary=:all:", "--no-binary=pyvips")

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv-run"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# -P keeps the current folder off the import path, where a user's own `vision` or `companion` would shadow ours.
FIFTEEN_TWO = ["-P", "-c", "from companion.cli import main; main()"]
TASKS = {"test": "pytest", "bundle": "tools.bundle"}  # each has the extra of its name


def refuse(message: str) -> NoReturn:
    print(f"run.py: {message}", file=sys.stderr)
    sys.exit(2)


def unsupported() -> str:
    """Why the dependencies cannot be installed with this Python on this computer, where that is known beforehand."""
    system, machine = platform.system(), platform.machine().lower()
    if sys.version_info[:2] < OLDEST_PYTHON:
        return f"needs Python 3.11 or newer, and this is {platform.python_version()}. See python.org."
    if system not in ("Windows", "Darwin", "Linux"):
        return f"runs on Windows, macOS and Linux, and this is {system}."
    if sys.maxsize < 2**32:
        return "needs a 64-bit system and a 64-bit Python, and this Python is 32-bit. Install the 64-bit one."
    if machine not in ("amd64", "x86_64", "arm64", "aarch64"):
        return f"needs an Intel, AMD or ARM processor, and this is {machine}."
    if platform.python_implementation() != "CPython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "needs the ordinary Python of python.org, and this is another kind."
    if system == "Darwin":
        # Some Pythons are told that every macOS is 10.16. The kernel of macOS 13 is 22, and of 14 is 23.
        if int(platform.release().partition(".")[0]) - 9 < OLDEST_MACOS[machine]:
            kind = "Apple silicon" if machine == "arm64" else "an Intel Mac, or with a Python made for one"
            return f"needs macOS {OLDEST_MACOS[machine]} or later on {kind}, and this macOS is older."
    elif system == "Linux":
        library, version = platform.libc_ver()
        if library != "glibc" or tuple(map(int, version.split(".")[:2])) < OLDEST_GLIBC:
            found = f"{library} {version}".strip() or "another C library"
            return "needs a Linux with glibc {}.{} or later, and this has {}.".format(*OLDEST_GLIBC, found)
    return ""


def why_pip_failed(output: str) -> str:
    if re.search("No space left|not enough space", output):
        return "The disk is full. Setting up needs about 500 MB."
    if re.search("ConnectionError|ConnectTimeout|ReadTimeout|ProxyError|SSLError|connection broken", output):
        return "Setting up needs the internet, once, and could not reach it. Connect, and try again."
    lacking = re.search(r"No matching distribution found for ([\w.-]+)", output)
    if lacking:
        newest = "{}.{}".format(*NEWEST_PYTHON)
        advice = f" Install Python {newest} instead." if sys.version_info[:2] > NEWEST_PYTHON else ""
        return f"There is no ready-made {lacking[1]} for Python {platform.python_version()} on this system.{advice}"
    return f"{output}\nSetting up failed, for the reason above."


def fingerprint() -> str:
    """Changes when the dependencies do, or the checkout moves."""
    return hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def stamp(extra: str) -> Path:
    return ENVIRONMENT / f"installed-{extra or 'kiosk'}"


def is_installed(extra: str) -> bool:
    # On Windows the environment's Python outlives the one that it was made from, and then fails.
    has_python = succeeds(PYTHON, "-c", "") if os.name == "nt" else PYTHON.exists()
    return has_python and stamp(extra).exists() and stamp(extra).read_text() == fingerprint()


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def install(extra: str) -> None:
    """An install that is cut short leaves no stamp, so the next run finishes it."""
    cause = unsupported()
    if cause:
        refuse(f"Fifteen Two {cause}")
    print("Setting up Fifteen Two. This happens once, and takes a minute or two.", file=sys.stderr, flush=True)
    has_pip = succeeds(PYTHON, "-m", "pip", "--version")
    if not has_pip and not succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
        refuse(f"Cannot make {ENVIRONMENT}. Is the folder writable? On Debian and Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *FROM_WHEELS]
    project = ["--editable", f".[{extra}]" if extra else "."]
    done = subprocess.run([*pip, *project], cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        refuse(why_pip_failed(done.stdout + done.stderr))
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
    extra = arguments[0] if arguments and arguments[0] in TASKS else ""
    if not is_installed(extra):
        install(extra)
    if extra:
        os.chdir(ROOT)
        hand_over(["-m", TASKS[extra], *arguments[1:]])
    hand_over([*FIFTEEN_TWO, *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
