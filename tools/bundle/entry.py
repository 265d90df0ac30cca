"""Where both of the bundle's programs begin. Each knows itself by its name."""

import os
import subprocess
import sys
from pathlib import Path

from companion.cli import main
from companion.cli.double_click import main as main_without_terminal

DETACHED = "FIFTEEN_TWO_DETACHED"

if sys.platform == "linux":
    # PyInstaller points this at the bundle's libraries, which would then be given to the browser in place of its own.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

if Path(sys.executable).stem == "fifteen-two":
    main()
elif sys.platform == "darwin" and DETACHED not in os.environ:
    # Finder does not start an app that is running, so a second double click would open no page.
    detached = {**os.environ, DETACHED: "1", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    subprocess.Popen([sys.executable, *sys.argv[1:]], env=detached, start_new_session=True)
else:
    main_without_terminal()
