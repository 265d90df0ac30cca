"""One listening socket with its own threads."""

from __future__ import annotations

import threading
from wsgiref.types import WSGIApplication

from cheroot import wsgi

from companion.kiosk._limits import HEADER_BYTES, OPEN_STREAMS

# Keys that a listener adds to the WSGI environment. No header can forge them.
HOME_NETWORK = "fifteen_two.home_network"
CLIENT_LEFT = "fifteen_two.client_left"


class Listener:
    def __init__(self, app: WSGIApplication, address: str, port: int) -> None:
        self._server = wsgi.Server(
            (address, port), app, numthreads=OPEN_STREAMS + 16, request_queue_size=128, shutdown_timeout=1
        )
        self._server.max_request_header_size = HEADER_BYTES
        self._server.keep_alive_conn_limit = 200
        self._server.expiration_interval = 0.1
        self._server.prepare()
        self.port = int(self._server.bind_addr[1])

    def start(self) -> None:
        threading.Thread(target=self._server.serve, daemon=True).start()

    def stop(self) -> None:
        self._server.stop()
