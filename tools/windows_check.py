"""Under Wine: score the demo to its end and read the samples, as this machine does, and run the tests that can run.

Run it as `python -m tools.windows_check [PYTEST ARGS]`. `tests/support/wine.py` lists the tests that are skipped.
"""

from __future__ import annotations

import io
import json
import subprocess
import sys
from typing import Any

from tools.windows import ROOT, run_python, set_up

FIFTEEN_TWO = ("-c", "from companion.cli import main; main()")
TESTS = ("tests/store", "tests/cli", "tests/vision", "tests/kiosk")
UNLESS_HUNG = ("-o", "faulthandler_timeout=600", "-o", "faulthandler_exit_on_timeout=true")
PHOTOS = sorted(f"samples/{photo.name}" for photo in (ROOT / "samples").glob("*.jpg"))


def on_both(*arguments: str) -> tuple[list[Any], list[Any]]:
    """The lines of JSON that a command gives here, and under Wine."""
    command = (*FIFTEEN_TWO, *arguments, "--json")
    here = subprocess.run((sys.executable, *command), cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    status = run_python(*command, output=(printed := io.BytesIO()))
    there = printed.getvalue()
    if status:
        sys.exit(f"{there.decode()[-2000:]}\nUnder Wine, `{arguments[0]}` ended with status {status}.")
    return [json.loads(line) for line in here.splitlines()], [json.loads(line) for line in there.splitlines()]


def require_same(what: str, here: object, there: object) -> None:
    if here != there:
        sys.exit(f"{what} differs.\nHere:       {here}\nUnder Wine: {there}")
    print(f"{what} is the same under Wine: {there}", flush=True)


def cards_in(readings: list[Any]) -> list[list[tuple[str, bool]]]:
    return [sorted((card["card"], card["sure"]) for card in reading["cards"]) for reading in readings]


def main() -> None:
    set_up()
    require_same("The reading of the samples", *map(cards_in, on_both("read", *PHOTOS)))
    require_same("The demo's result", *(lines[-1] for lines in on_both("watch", "samples/demo.mp4")))
    sys.exit(run_python("-m", "pytest", "-p", "no:cacheprovider", *UNLESS_HUNG, *TESTS, *sys.argv[1:]))


if __name__ == "__main__":
    main()
