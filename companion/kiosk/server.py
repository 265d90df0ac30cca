"""Runs a kiosk on loopback."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from companion.kiosk.errors import StartError
from companion.kiosk.http import Listener
from companion.kiosk.kiosk import Kiosk

LOOPBACK = "127.0.0.1"


@contextmanager
def running(kiosk: Kiosk, port: int) -> Iterator[str]:
    """Start `kiosk` and serve it on `port`, or on a free port if that is taken. Yields its URL."""
    with ExitStack() as cleanup:
        cleanup.callback(kiosk.stop)
        try:
            listener = kiosk.provide(Listener(kiosk.app, LOOPBACK, port))
        except OSError as error:
            raise StartError(f"Cannot listen on {LOOPBACK}. Check this computer's firewall.") from error
        cleanup.callback(listener.stop)
        cleanup.callback(kiosk.hub.close)
        kiosk.port = listener.port
        kiosk.start()
        listener.start()
        yield f"http://{LOOPBACK}:{listener.port}"
