"""Check that on each system that the manual names, what an installer would choose comes as a wheel.

Run it as `python -m tools.check_wheels`. It needs the `lint` extra and a package index.
"""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from run import FROM_WHEELS, NEWEST_PYTHON, OLDEST_GLIBC, OLDEST_MACOS, OLDEST_PYTHON, ROOT

GLIBC = "{}_{}".format(*OLDEST_GLIBC)
# uv's name for each system, and for a Mac its version.
SYSTEMS = {
    "Windows": ("x86_64-pc-windows-msvc", None),
    "Windows on ARM": ("aarch64-pc-windows-msvc", None),
    "macOS on Apple silicon": ("aarch64-apple-darwin", OLDEST_MACOS["arm64"]),
    "macOS on Intel": ("x86_64-apple-darwin", OLDEST_MACOS["x86_64"]),
    "Linux": (f"x86_64-manylinux_{GLIBC}", None),
    "Linux on ARM": (f"aarch64-manylinux_{GLIBC}", None),
}
PYTHONS = ["{}.{}".format(*version) for version in (OLDEST_PYTHON, NEWEST_PYTHON)]


def chosen(system: str, python: str, *options: str) -> set[str]:
    target, macos = SYSTEMS[system]
    resolve = (sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate")
    done = subprocess.run(
        (*resolve, "--python-platform", target, "--python-version", python, *options, ROOT / "pyproject.toml"),
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{macos}.0"} if macos else None,
        stdout=subprocess.PIPE,
        text=True,
    )
    if done.returncode:
        sys.exit(f"{system}, Python {python}: nothing can be installed, for the reason above.")
    return set(done.stdout.split())


def fault(system: str, python: str) -> str:
    compiled = chosen(system, python) - chosen(system, python, *FROM_WHEELS)
    return f"{system}, Python {python}: no wheel of {', '.join(sorted(compiled))}." if compiled else ""


def main() -> None:
    with ThreadPoolExecutor(4) as pool:
        faults = list(filter(None, pool.map(lambda pair: fault(*pair), product(SYSTEMS, PYTHONS))))
    if faults:
        sys.exit("\n".join([*faults, "Cap each for that system in pyproject.toml, or pip and uvx will compile it."]))
    print(f"There are wheels for Python {' and '.join(PYTHONS)} on: {', '.join(SYSTEMS)}.")


if __name__ == "__main__":
    main()
