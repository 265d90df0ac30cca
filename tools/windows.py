"""Run Windows' own Python, with the Windows wheels and this checkout, under Wine.

Run it as `python -m tools.windows ARGS`, where ARGS are Python's: `-m pytest tests/store`, or `-m tools.bundle`. It
needs micromamba, the `lint` extra, and Debian's wine, wine64 and binutils-mingw-w64-x86-64. What it sets up is kept in
the user's cache folder, or in the one that FIFTEEN_TWO_WINDOWS names.
"""

from __future__ import annotations

import os
import select
import shutil
import subprocess
import sys
import time
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import BinaryIO

import platformdirs

ROOT = Path(__file__).resolve().parents[1]
HOME = Path(os.environ.get("FIFTEEN_TWO_WINDOWS") or platformdirs.user_cache_path("fifteen-two") / "windows")
PYTHON = HOME / "python"
PYTHON_VERSION = "3.11"  # later ones query WMI at start-up for what Wine 8 does not have
LINKER = "x86_64-w64-mingw32-ld"
PROGRAMS = ("wine", "micromamba", LINKER)


def on_drive(path: Path) -> str:
    """A path of this machine as Wine's programs know it."""
    return "Z:" + str(path.absolute()).replace("/", "\\")


def environment() -> dict[str, str]:
    return {
        **os.environ,
        "LC_ALL": "C.UTF-8",  # or Wine cannot make a file whose name is not ASCII
        "WINEPREFIX": str(HOME / "wine"),
        "WINEDEBUG": "-all",
        # Microsoft's own C runtime; no debugger to wait on a crash; no offer to download Mono or Gecko;
        # no mount manager, which every `stat` would otherwise ask for the disk's serial number.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,mscoree,mshtml,mountmgr.sys=d",
        "WINEPATH": f"{on_drive(PYTHON)};{on_drive(PYTHON / 'Library' / 'bin')}",
        "PYTHONPATH": on_drive(ROOT),
        "PYTHONDONTWRITEBYTECODE": "",  # uv compiles none, so each start would compile all that it imports
        "PYTHONPYCACHEPREFIX": on_drive(HOME / "bytecode"),
    }


def set_up() -> None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Windows' Python cannot be run without {' and '.join(missing)}.")
    if not (made := HOME / "made").exists():
        shutil.rmtree(PYTHON, ignore_errors=True)
        HOME.mkdir(parents=True, exist_ok=True)
        create = ("micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge", "--platform", "win-64")
        _run(*create, "--prefix", PYTHON, f"python={PYTHON_VERSION}")
        _supply_random_numbers()
        _run("wine", "winecfg", "-v", "win10", env=environment())
        # Wine's own lacks functions that NumPy calls, and a bundle looks for it where Windows keeps it.
        shutil.copy(PYTHON / "ucrtbase.dll", HOME / "wine" / "drive_c" / "windows" / "system32")
        made.touch()
    _run(
        *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--target", PYTHON / "Lib" / "site-packages"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION),
        *("--editable", f"{ROOT}[test,bundle]"),
    )


def _supply_random_numbers() -> None:
    """Wheels written in Rust import `ProcessPrng`, which Wine 8 lacks. `RtlGenRandom` does the same job."""
    exports = HOME / "bcryptprimitives.def"
    exports.write_text("EXPORTS ProcessPrng = advapi32.SystemFunction036\n")
    _run(LINKER, "--shared", "--entry=0", "--output", PYTHON / "bcryptprimitives.dll", exports)


def _run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    subprocess.run(command, check=True, stdout=sys.stderr, env=env)


def run_python(*arguments: str, output: BinaryIO = sys.stdout.buffer) -> int:
    """Its exit status, having passed on all that it printed. It has pipes, as it does not start with files."""
    command = ("wine", str(PYTHON / "python.exe"), *arguments)
    with subprocess.Popen(command, cwd=ROOT, env=environment(), stdin=PIPE, stdout=PIPE, stderr=STDOUT) as process:
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.close()
        # Wine's services inherit the pipe, and keep it open for as long as any program needs them.
        while (status := process.poll()) is None:
            _pass_on(process.stdout.fileno(), output)
            time.sleep(0.05)
        _pass_on(process.stdout.fileno(), output)
    return status


def _pass_on(pipe: int, output: BinaryIO) -> None:
    while select.select([pipe], [], [], 0)[0] and (printed := os.read(pipe, 65536)):
        output.write(printed)
        output.flush()


if __name__ == "__main__":
    set_up()
    sys.exit(run_python(*sys.argv[1:]))
