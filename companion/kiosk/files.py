"""Small versioned JSON files in the data folder."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any


class StoredFileError(Exception):
    """A stored file cannot be read or written. Whatever was on disk is still there."""


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` whole or not at all, with a file that only its owner can read."""
    try:
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise StoredFileError(f"Cannot save {path.name}: {error.strerror or error}.") from error


def save_versioned(path: Path, version: int, content: Mapping[str, object]) -> None:
    write_atomically(path, json.dumps({"format": version, **content}, indent=2).encode() + b"\n")


def load_versioned(path: Path, version: int) -> dict[str, Any] | None:
    """The content of `path`, of format `version` or older, or None if there is no such file."""
    try:
        content = json.loads(path.read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StoredFileError(f"Cannot read {path}: {error.strerror or error}.") from error
    except (ValueError, RecursionError) as error:
        raise damaged(path) from error
    if not isinstance(content, dict) or type(content.get("format")) is not int:
        raise damaged(path)
    if content["format"] > version:
        raise StoredFileError(f"{path} was written by a newer Fifteen Two. Upgrade, or choose another --data folder.")
    return content


def damaged(path: Path) -> StoredFileError:
    return StoredFileError(f"{path} is damaged, and was left as it is. Mend it, or move it away to start afresh.")
