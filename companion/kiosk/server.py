"""Runs a kiosk on loopback."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from companion.kiosk.app import Kiosk
from companion.kiosk.errors import StartError
from companion.kiosk.http import LOOPBACK, Listener


def page_url(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


@contextmanager
def running(kiosk: Kiosk, port: int) -> Iterator[str]:
    """Start `kiosk` and serve it on `port`, or on a free port if that is taken. Yields its URL."""
    core = kiosk.core
    with ExitStack() as cleanup:
        cleanup.callback(core.stop)
        try:
            listener = Listener(core.app, LOOPBACK, port)
        except OSError as error:
            raise StartError(f"Cannot listen on {LOOPBACK}. Check this computer's firewall.") from error
        cleanup.callback(listener.stop)
        cleanup.callback(core.hub.close)
        core.port = listener.port
        core.start()
        listener.start()
        yield page_url(listener.port)
