"""What the commands share: refusing, and printing on any console."""

from __future__ import annotations

import io
import json
import sys

import click

REFUSED = 2

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")


class Refusal(click.ClickException):
    """Bad input: the command exits with status 2, and the message is its one line on standard error."""

    exit_code = REFUSED


def prepare_streams() -> None:
    """Make suit signs and any file name printable, even where Windows gives a pipe a legacy code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    spaced = (" " if character.isspace() else character for character in text)
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in spaced)


def complain(message: str) -> None:
    click.echo(f"fifteen-two: {printable(message)}", err=True)


def print_json(value: object) -> None:
    """Print one line of ASCII-only JSON, which survives every shell's idea of an encoding."""
    click.echo(json.dumps(value))
