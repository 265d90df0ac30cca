"""A pairing code in the terminal, for a kiosk that has no screen."""

from __future__ import annotations

import contextlib
import io

import click
import segno

from companion.kiosk import INVITATION_SECONDS, Invitation


def print_invitation(urls: list[str], invitation: Invitation) -> None:
    link = invitation.link(urls[0])
    blocks = io.StringIO()
    segno.make_qr(link).terminal(blocks, compact=True)
    # The blocks are the light squares, so set the colours: on a pale terminal the code would be a negative.
    rows = [click.style(row, fg="bright_white", bg="black") for row in blocks.getvalue().splitlines()]
    lines = [
        f"To add a phone, scan this within {INVITATION_SECONDS // 60} minutes. It works once.",
        *rows,
        link,
        f"Or open {' or '.join(urls)} and type {invitation.spaced}",
    ]
    with contextlib.suppress(OSError):  # a terminal that has gone away must not fail the phone that is pairing
        click.echo("\n" + "\n".join(lines))
