# PyInstaller's recipe. Its one argument is the unpacked wheel.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

wheel = Path(sys.argv[-1])
sys.path.insert(0, str(wheel))
packages = [door.parent for door in wheel.glob("*/__init__.py")]
files = [path.relative_to(wheel) for package in packages for path in package.rglob("*") if path.is_file()]
icon = None if sys.platform == "linux" else str(wheel / "companion/kiosk/static/devices/icon-512.png")

analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(wheel)],
    # Commands are imported by name, so every module is named, and none left to be found.
    hiddenimports=[".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files if file.suffix == ".py"],
    # The metadata has the version, and each library's licence.
    datas=[(str(wheel / file), str(file.parent)) for file in files if file.suffix != ".py"]
    + copy_metadata("fifteen-two", recursive=True),
    # What libraries import only if it is there.
    excludes=["hypothesis", "IPython", "matplotlib", "mypy", "pytest", "setuptools", "tkinter", "torch", "ultralytics"],
)
modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("Fifteen Two", False), ("fifteen-two", True))
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="Fifteen Two")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Fifteen Two.app",
        icon=icon,
        bundle_identifier="fifteen-two",
        version=version("fifteen-two"),
        info_plist={
            "CFBundleExecutable": "Fifteen Two",
            "LSBackgroundOnly": False,
            "LSUIElement": True,  # it has no window, so it would only bounce in the Dock
            "NSCameraUsageDescription": "Fifteen Two reads the cards on the table. No picture leaves your home.",
            "NSLocalNetworkUsageDescription": "Phones and tablets on your Wi-Fi can be cameras and boards.",
        },
    )
