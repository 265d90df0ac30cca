"""Writing a table as a module of the coach, which reads no files."""

import textwrap
from collections.abc import Iterable
from pathlib import Path

COACH = Path(__file__).parents[2] / "companion" / "coach"
WIDTH = 120


def filled(entries: Iterable[str], between: str = "  ") -> str:
    """Lines of as many entries as fit, none of them split."""
    lines = [""]
    for entry in entries:
        if lines[-1] and len(lines[-1]) + len(between) + len(entry) > WIDTH:
            lines.append("")
        lines[-1] += between + entry if lines[-1] else entry
    return "\n".join(lines)


def tuple_block(name: str, numbers: Iterable[float]) -> str:
    return textwrap.fill(f"{name}: tuple[float, ...] = {tuple(numbers)}", WIDTH, subsequent_indent="    ")


def text_block(name: str, text: str) -> str:
    return f'{name} = """\n{text}\n"""'


def write_module(path: Path, docstring: str, *parts: str) -> None:
    path.write_text("\n\n".join([f'"""{docstring.strip()}\n"""', *parts]) + "\n", encoding="utf-8", newline="\n")
