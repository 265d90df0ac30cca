"""The log of what went wrong: small, and safe to send to someone else."""

from __future__ import annotations

import logging
import platform
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import version
from logging.handlers import RotatingFileHandler
from pathlib import Path

from vision.sources import hide_password

LOG_FILE = "log.txt"
FILE_BYTES = 250_000  # of the log, and of the one before it
ENTRY_LENGTH = 10_000
QUIET_SECONDS = 60  # for which the same entry is not written again

ADDRESS = re.compile(r"\b[a-z][a-z0-9+.-]{1,20}://[^\n]*", re.IGNORECASE)
SECRETS = re.compile(
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:KEY-----|\Z)"
    r"|(?<![\w-])(?=[\w-]{0,42}[A-Z0-9])[\w-]{43}(?![\w-])"  # a device's key
    r"|(?<=/pair#)\w+",
    re.DOTALL,
)

log = logging.getLogger(__name__)


class SafeFormatter(logging.Formatter):
    """No code means to log a secret, but the text of an exception can hold anything."""

    def format(self, record: logging.LogRecord) -> str:
        text = SECRETS.sub("…", ADDRESS.sub(_host_alone, super().format(record)))
        half = ENTRY_LENGTH // 2
        return text if len(text) <= ENTRY_LENGTH else f"{text[:half]}\n…\n{text[-half:]}"


def _host_alone(match: re.Match[str]) -> str:
    """An address ends at a space, unless a later @ shows that the space was in its password."""
    line = match[0]
    end = line.find(" ", max(line.rfind("@"), 0))
    address, rest = (line, "") if end < 0 else (line[:end], line[end:])
    return hide_password(address) + ADDRESS.sub(lambda other: hide_password(other[0]), rest)


class Repeats(logging.Filter):
    """A fault in every frame would soon push the first one out of the log."""

    def __init__(self) -> None:
        self._written: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        entry = f"{record.getMessage()} {record.exc_info and record.exc_info[0]}"
        recent = {text: when for text, when in list(self._written.items()) if record.created - when < QUIET_SECONDS}
        self._written = {entry: record.created, **recent}
        return entry not in recent


@contextmanager
def logging_to(data: Path) -> Iterator[None]:
    """Meanwhile, write the log in a data folder, and its warnings on standard error as well."""
    logging.raiseExceptions = False  # a log that cannot be written must trouble nobody
    with suppress(OSError):
        data.mkdir(parents=True, exist_ok=True)
    file = RotatingFileHandler(data / LOG_FILE, "a", FILE_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
    file.setFormatter(SafeFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    terminal = logging.StreamHandler()
    terminal.setFormatter(SafeFormatter())
    terminal.setLevel(logging.WARNING)
    logging.getLogger("companion").setLevel(logging.INFO)
    with ExitStack() as cleanup:
        for handler in (file, terminal):
            handler.addFilter(Repeats())
            logging.root.addHandler(handler)
            cleanup.callback(handler.close)
            cleanup.callback(logging.root.removeHandler, handler)
        cleanup.callback(setattr, threading, "excepthook", threading.excepthook)
        threading.excepthook = lambda failure: log.error("A thread failed.", exc_info=failure.exc_value)
        log.info("Starting %s", describe_copy())
        yield


def describe_copy() -> str:
    system = f"{platform.system()} {platform.release()} ({platform.machine()})"
    return f"Fifteen Two {version('fifteen-two')} on {system}, with Python {platform.python_version()}."


def read_log(data: Path) -> str:
    text = ""
    for name in (f"{LOG_FILE}.1", LOG_FILE):
        with suppress(OSError):
            text += (data / name).read_text(encoding="utf-8", errors="replace")
    return text
