"""Runs a kiosk on loopback."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from companion.kiosk._kiosk import Kiosk
from companion.kiosk._listener import Listener

LOOPBACK = "127.0.0.1"


@contextmanager
def running(kiosk: Kiosk, port: int) -> Iterator[str]:
    """Start `kiosk` and serve it on `port`, or on a free port if that is taken. Yields its URL."""
    with ExitStack() as cleanup:
        cleanup.callback(kiosk.stop)
        listener = Listener(kiosk.app, LOOPBACK, port)
        cleanup.callback(listener.stop)
        cleanup.callback(kiosk.hub.close)
        kiosk.port = listener.port
        kiosk.start()
        listener.start()
        yield f"http://{LOOPBACK}:{listener.port}"
