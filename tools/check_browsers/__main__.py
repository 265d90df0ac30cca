"""Run as `python -m tools.check_browsers`. It needs npm."""

import sys

from tools.check_browsers.check import check
from tools.check_js import ROOT, install


def main() -> None:
    install()
    static = ROOT / "companion" / "kiosk" / "static"
    files = sorted([*static.rglob("*.js"), *static.rglob("*.css")])
    findings = check(files)
    for finding in findings:
        print(f"{finding.file.relative_to(ROOT)}:{finding.line}: {finding.feature} is not in {finding.lacked_by}")
    if findings:
        sys.exit("Do without it, give it a fallback, or say in tools/check_browsers/check.py why it is not missed.")
    print(f"Browsers: {len(files)} scripts and styles use nothing too new.")


if __name__ == "__main__":
    main()
