"""The parts of one line of a record: its key and value, its quotes, its tags and its comment."""

import json
import re
from collections.abc import Iterable

QUOTED = r'(?<!\\)"(?:[^"\\]|\\.)*"|[“„][^“”"]*[”“"]'
NUMBER = r"\d{1,6}"
KEY = re.compile(rf"({QUOTED}|[^:\uff1a]*)\s*[:\uff1a]\s*(.*)")
_TAG = rf"(?:event {NUMBER}|camera|joined|let stand|assumed|late|shared)"
_TAGS = re.compile(rf"\[ ?({_TAG}(?: ?, ?{_TAG})*) ?\]$", re.IGNORECASE)
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a "


def tidy(line: str) -> str:
    """Single spaces, except between quotes."""
    return re.sub(rf"({QUOTED})|\s+", lambda found: found[1] or " ", line).strip(_INVISIBLE)


def without_comment(line: str, names: Iterable[str] = (), *, numbered: bool = False) -> str:
    """A `#` begins no comment between quotes, in one of `names`, or, where things may be `numbered`, before a digit."""
    kept = [QUOTED, *(re.escape(name) for name in names if "#" in name), *[r"#\d"] * numbered]
    for found in re.finditer(f"(?:{'|'.join(kept)})|(#)", line, re.IGNORECASE):
        if found[1]:
            return line[: found.start()].rstrip()
    return line


def split_tags(line: str) -> tuple[str, set[str]]:
    """A line without the tags in brackets at its end, and those tags."""
    found = _TAGS.search(line)
    if not found:
        return line, set()
    return line[: found.start()].rstrip(), {tag.strip().lower() for tag in found[1].split(",")}


def split_key(line: str) -> tuple[str, str]:
    """What comes before the colon and after it. A line with no colon is split after its first word."""
    if found := KEY.fullmatch(line):
        return found[1].strip(), found[2]
    key, _, value = line.partition(" ")
    return key, value


def unquote(text: str) -> str:
    if not re.fullmatch(QUOTED, text):
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        return text[1:-1]
