"""Check the JavaScript with Biome and `tsc --checkJs`, except the scripts that `.ci/exempt-js.txt` lists.

Run it as `python -m tools.check_js`, or with `--fix` to let Biome format and mend what it can. It needs git and npm.
"""

from __future__ import annotations

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
EXEMPT = ROOT / ".ci" / "exempt-js.txt"
MODULES = ROOT / "node_modules"

# Safari 15.0 has all of ES2021, and of ES2022 `await` at a module's top level. The DOM's types know no versions.
LANGUAGE = ("--target", "es2021", "--module", "es2022", "--lib", "es2021,dom")
TSC_FLAGS = ("--checkJs", "--noEmit", "--strict", "--moduleDetection", "force", *LANGUAGE)
EXPORT = re.compile(r"^export (?:async )?(?:function\*?|class|const|let) (\w+)", re.MULTILINE)


def scripts() -> list[str]:
    listing = ("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.js", "*.mjs")
    names = subprocess.run(listing, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.split("\0")
    return [name for name in names if (ROOT / name).is_file()]


def install() -> None:
    wanted = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    if any(_installed_version(package) != version for package, version in wanted.items()):
        npm = shutil.which("npm") or sys.exit("The JavaScript checks need Node.js and npm.")
        subprocess.run((npm, "ci", "--no-audit", "--no-fund"), cwd=ROOT, check=True)


def passes_biome(checked: list[str], *, fix: bool) -> bool:
    return _passes("biome", "check", "--error-on-warnings", *(["--write"] if fix else []), *checked, cwd=ROOT)


def passes_tsc(checked: list[str], exempt: list[str]) -> bool:
    """It runs on a copy, in which an exempt script is only the names that it exports, each of type `any`.

    Otherwise tsc would report on whatever exempt script is imported, and guess types from its default values.
    """
    with tempfile.TemporaryDirectory() as folder:
        for name in (*checked, *exempt):
            copy, source = Path(folder, name), (ROOT / name).read_text(encoding="utf-8")
            copy.parent.mkdir(parents=True, exist_ok=True)
            if name in exempt:
                declared = (f"export const {each}: any; export type {each} = any;\n" for each in EXPORT.findall(source))
                copy, source = copy.with_suffix(".d.ts"), "".join(declared) + "export {};\n"
            copy.write_text(source, encoding="utf-8")
        return _passes("tsc", *TSC_FLAGS, *checked, cwd=Path(folder))


def _installed_version(package: str) -> str | None:
    manifest = MODULES / package / "package.json"
    return str(json.loads(manifest.read_bytes())["version"]) if manifest.exists() else None


def _passes(tool: str, *arguments: str, cwd: Path) -> bool:
    program = shutil.which(tool, path=MODULES / ".bin") or sys.exit(f"{tool} is missing. Run `npm ci`.")
    return subprocess.run((program, *arguments), cwd=cwd).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fix", action="store_true", help="format, and apply Biome's safe fixes")
    fix = parser.parse_args().fix
    listed, found = set(EXEMPT.read_text(encoding="utf-8").splitlines()), scripts()
    checked, exempt = [name for name in found if name not in listed], [name for name in found if name in listed]
    # Given no files, each tool would look for its own.
    if checked:
        install()
        results = {"Biome": passes_biome(checked, fix=fix), "tsc": passes_tsc(checked, exempt)}
        if failed := [tool for tool, passed in results.items() if not passed]:
            sys.exit(f"Failed: {' and '.join(failed)}.")
    print(f"JavaScript: {len(checked)} checked, {len(exempt)} exempt.")


if __name__ == "__main__":
    main()
