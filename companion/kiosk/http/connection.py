"""What the kiosk changes in cheroot's connections, so that a slow or vanished client costs next to nothing.

Cheroot's own TLS shakes hands inside its accept loop, where one stalled client blocks all the others. Here the
handshake goes forward only when bytes have arrived, and between times the connection holds no thread.
"""

from __future__ import annotations

import contextlib
import selectors
import socket
import ssl
import time
from typing import Any

from cheroot import server, wsgi
from cheroot.makefile import MakeFile

from companion.kiosk.limits import JSON_BYTES, UPLOAD_BYTES

# Keys that a listener adds to the WSGI environment. No header can forge them.
HOME_NETWORK = "fifteen_two.home_network"
CLIENT_LEFT = "fifteen_two.client_left"

TLS_HANDSHAKE = b"\x16"  # the first byte of TLS, and of no HTTP request
LINGER_SECONDS = 2.0


class Request(server.HTTPRequest):
    rfile: Any
    conn: Connection

    def send_headers(self) -> None:
        # Before it replied, cheroot would read all of a refused body into memory.
        unread = not self.rfile.closed if self.chunked_read else self.rfile.remaining > JSON_BYTES
        if unread:
            self.close_connection = self.conn.still_sending = True
        super().send_headers()


class Connection(server.HTTPConnection):
    """Speaks HTTP, or HTTPS if the client opens with a handshake and the listener has a certificate."""

    RequestHandlerClass = Request
    server: Any
    socket: Any

    admitted = False
    still_sending = False
    _greeted = False
    _handshake_deadline = 0.0

    def communicate(self) -> bool:
        """Serve what has arrived. True keeps the connection until more does."""
        try:
            if not self._greeted:
                return self._greet()
        except OSError:
            return False
        keep = bool(super().communicate())  # type: ignore[no-untyped-call]
        if self.still_sending:
            self._discard_the_rest()
        return keep

    def close(self) -> None:
        self.server.forget(self)
        with contextlib.suppress(OSError):
            self.wfile.close()
        with contextlib.suppress(OSError):
            super().close()
        self.socket.close()

    def has_left(self) -> bool:
        """Whether the client has hung up. One that awaits a reply has no other reason to send anything."""
        with selectors.DefaultSelector() as selector:
            selector.register(self.socket, selectors.EVENT_READ)
            return bool(selector.select(0))

    def _greet(self) -> bool:
        if not isinstance(self.socket, ssl.SSLSocket):
            if self.socket.recv(1, socket.MSG_PEEK) != TLS_HANDSHAKE:
                self._greeted = True
                return self.communicate()
            if self.server.tls is None:
                return False
            self._begin_tls(self.server.tls)
        self.socket.settimeout(0)
        try:
            self.socket.do_handshake()
        except ssl.SSLWantReadError:
            return time.monotonic() < self._handshake_deadline
        self.socket.settimeout(self.server.timeout)
        self._greeted = True
        return True

    def _begin_tls(self, context: ssl.SSLContext) -> None:
        self.rfile.close()
        self.wfile.close()
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.rfile = MakeFile(self.socket, "rb", self.rbufsize)
        self.wfile = MakeFile(self.socket, "wb", self.wbufsize)
        self._handshake_deadline = time.monotonic() + self.server.timeout

    def _discard_the_rest(self) -> None:
        """Closing on a client that is still sending would reset the connection before it had read the refusal."""
        deadline = time.monotonic() + LINGER_SECONDS
        with contextlib.suppress(OSError):
            self.socket.settimeout(LINGER_SECONDS)
            while time.monotonic() < deadline and self.socket.recv(1 << 18):
                pass


class Gateway(wsgi.Gateway_10):
    def get_environ(self) -> dict[str, Any]:  # type: ignore[override]  # cheroot's stub says None
        environ: dict[str, Any] = super().get_environ()  # type: ignore[no-untyped-call]
        connection = self.req.conn
        environ["wsgi.url_scheme"] = "https" if isinstance(connection.socket, ssl.SSLSocket) else "http"
        environ[HOME_NETWORK] = self.req.server.home_network
        environ[CLIENT_LEFT] = connection.has_left
        if self.req.chunked_read:
            self.req.rfile.maxlen = 2 * UPLOAD_BYTES  # a chunk is read whole, before the app can count it
        else:
            del environ["wsgi.input_terminated"]  # Werkzeug takes the key's mere presence for a yes
        return environ
