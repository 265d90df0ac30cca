"""Starting with no terminal, where a failure has to be shown in the browser."""

from __future__ import annotations

import html
import os
import sys
import threading
import traceback
import webbrowser
from collections.abc import Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NoReturn

import click

from companion.cli.group import group
from companion.cli.output import REFUSED, prepare_streams

BROWSER_SECONDS = 120
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fifteen Two could not start</title>
<body style="margin: 0; padding: 2rem 1rem; background: #14523a; font: 1.3rem/1.5 system-ui, sans-serif">
<main style="max-width: 44rem; margin: auto; padding: 1rem 2rem; border-radius: 0.7rem; background: #fbf6e9">
<h1 style="font-family: Georgia, serif">Fifteen Two could not start</h1>
<p style="white-space: pre-wrap; overflow-wrap: anywhere">{cause}</p>
<p>Then start Fifteen Two again.</p>
</main>
"""


def main(args: Sequence[str] | None = None) -> NoReturn:
    """As `companion.cli.main`, but whatever stops the kiosk from starting is shown on a page."""
    # A program with no console on Windows has no streams at all.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    prepare_streams()
    try:
        group.main(args, prog_name="fifteen-two", standalone_mode=False)
    except click.Abort:
        pass
    except click.ClickException as refusal:
        _fail(refusal.format_message())
    except Exception as error:  # a library that will not load, most likely
        cause = "".join(traceback.format_exception_only(error))
        _fail(f"{cause}\nPut a fresh copy of Fifteen Two in this one's place. Your games are kept elsewhere.")
    sys.exit(0)


def _fail(cause: str) -> NoReturn:
    """The page is served, not saved, as the disk may be the trouble, and some browsers may not open files."""
    content = PAGE.format(cause=html.escape(cause)).encode(errors="replace")
    shown = threading.Event()

    class Page(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)
            shown.set()

        def log_message(self, format: str, *args: object) -> None:
            """Nobody is there to read it."""

    click.echo(cause, err=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        threading.Thread(target=webbrowser.open, args=(f"http://127.0.0.1:{server.server_port}/",), daemon=True).start()
        shown.wait(BROWSER_SECONDS)
        server.shutdown()
    sys.exit(REFUSED)
