"""One listening socket, with threads of its own."""

from __future__ import annotations

import contextlib
import logging
import os
import socket
import ssl
import threading
from concurrent.futures import Future
from typing import Any
from wsgiref.types import WSGIApplication

from cheroot import wsgi

from companion.kiosk.http.connection import Connection, Gateway
from companion.kiosk.limits import DEVICE_CONNECTIONS, HEADER_BYTES, HOME_CONNECTIONS, THREADS

LOOPBACK = "127.0.0.1"
QUIET_SECONDS = 10  # a connection that neither sends nor takes anything for this long is closed

log = logging.getLogger(__name__)


class Server(wsgi.Server):
    ConnectionClass = Connection
    max_request_header_size = HEADER_BYTES
    keep_alive_conn_limit = HOME_CONNECTIONS
    expiration_interval = 0.2  # also the longest that stopping waits for the accept loop

    def __init__(self, app: WSGIApplication, address: str, port: int, home_network: bool) -> None:
        super().__init__((address, port), app, THREADS, "Fifteen Two", request_queue_size=128, timeout=QUIET_SECONDS)
        self.gateway = Gateway
        self.home_network = home_network
        self.tls: ssl.SSLContext | None = None
        self._open: set[Connection] = set()
        self._open_lock = threading.Lock()

    def bind(self, family: Any, type: Any, proto: int = 0) -> Any:
        bound = super().bind(family, type, proto)
        # Cheroot leaves this off a port that the system chose, and a restart could then not have it for a minute.
        if os.name != "nt":
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        return bound

    def process_conn(self, conn: Any) -> None:
        if conn.admitted:
            super().process_conn(conn)
        elif self._admit(conn):
            self.put_conn(conn)  # it gets a thread when it has something to say
        else:
            conn.close()

    def _admit(self, connection: Connection) -> bool:
        with self._open_lock:
            same_device = sum(other.remote_addr == connection.remote_addr for other in self._open)
            if self.home_network and (len(self._open) >= HOME_CONNECTIONS or same_device >= DEVICE_CONNECTIONS):
                return False
            self._open.add(connection)
        connection.admitted = True
        return True

    def forget(self, connection: Connection) -> None:
        with self._open_lock:
            self._open.discard(connection)

    def hang_up(self) -> None:
        """Cut every connection, so that no thread stays blocked on a client."""
        with self._open_lock:
            for connection in self._open:
                with contextlib.suppress(OSError):
                    socket.socket.shutdown(connection.socket, socket.SHUT_RDWR)

    def error_log(self, msg: str = "", level: int = logging.INFO, traceback: bool = False) -> None:
        """Dropped and garbled connections are everyday matters on Wi-Fi. Flask reports the app's own faults."""
        log.log(logging.DEBUG if level < logging.CRITICAL else level, "%s", msg, exc_info=traceback)


class Listener:
    """Binds at once, to `port` or else to a free one, and serves from `start` until `stop`. Raises OSError."""

    def __init__(self, app: WSGIApplication, address: str, port: int, *, home_network: bool = False) -> None:
        self._started = threading.Event()
        try:
            self._server = self._bind(Server(app, address, port, home_network))
        except OSError:
            self._server = self._bind(Server(app, address, 0, home_network))
        self.port = int(self._server.bind_addr[1])

    def _bind(self, server: Server) -> Server:
        bound: Future[Server] = Future()

        def run() -> None:
            try:
                server.prepare()
            except Exception as error:
                bound.set_exception(error)
                return
            bound.set_result(server)
            self._started.wait()
            server.serve()

        # Cheroot's threads inherit being daemons, so none of them can keep the process alive.
        threading.Thread(target=run, name="listener", daemon=True).start()
        return bound.result()

    def use_tls(self, context: ssl.SSLContext | None) -> None:
        """Answer HTTPS as well as HTTP, on the same port."""
        self._server.tls = context

    def start(self) -> None:
        self._started.set()

    def stop(self) -> None:
        self._server.hang_up()
        self._server.stop()
        self._started.set()
