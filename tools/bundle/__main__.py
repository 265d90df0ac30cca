"""Build the bundle for this system. It is made from the wheel, so it holds whatever the wheel does."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tools.bundle import NAME, ROOT


def build(destination: Path) -> Path:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        _python("hatchling", "build", "--target", "wheel", "--directory", scratch)
        with zipfile.ZipFile(next(scratch.glob("*.whl"))) as wheel:
            wheel.extractall(scratch / "wheel")
        folders = ("--workpath", scratch / "work", "--distpath", destination)
        spec = Path(__file__).with_name("bundle.spec")
        _python("PyInstaller", "--noconfirm", "--log-level", "WARN", *folders, spec, "--", scratch / "wheel")
    return destination / (f"{NAME}.app" if sys.platform == "darwin" else NAME)


def _python(module: str, *arguments: str | Path) -> None:
    subprocess.run((sys.executable, "-P", "-m", module, *arguments), cwd=ROOT, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bundle", description=__doc__)
    parser.add_argument("destination", nargs="?", type=Path, default=ROOT / "dist", help="the folder to put it in")
    print(f"Built {build(parser.parse_args().destination.absolute())}")


if __name__ == "__main__":
    main()
