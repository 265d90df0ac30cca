"""What a terminal would otherwise be needed for: the doctor's checks, the log, quitting, and starting twice."""

from companion.kiosk.features.computer.checks import Finding, examine
from companion.kiosk.features.computer.instance import AlreadyRunning, sole_kiosk
from companion.kiosk.features.computer.log import logging_to
from companion.kiosk.features.computer.routes import install_computer

__all__ = ["AlreadyRunning", "Finding", "examine", "install_computer", "logging_to", "sole_kiosk"]
