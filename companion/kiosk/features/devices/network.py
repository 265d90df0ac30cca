"""The listener for the home network, which is closed until someone at the kiosk asks for it, now or for every start."""

from __future__ import annotations

import threading

from companion.kiosk.core import Core
from companion.kiosk.errors import Refused
from companion.kiosk.features.devices.addresses import home_addresses
from companion.kiosk.features.devices.certificate import tls_context
from companion.kiosk.files import StoredFileError
from companion.kiosk.http import Listener

PORT_SETTING = "home_port"
AT_START_SETTING = "let_in_at_start"


class HomeNetwork:
    """Speaks HTTP and HTTPS on one port, so that a firewall needs one opening."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._lock = threading.Lock()
        self.listener: Listener | None = None
        self.addresses: list[str] = []
        self.moved_from: int | None = None  # the port that paired devices know, if it was taken
        self.https_fault: str | None = None

    @property
    def opens_at_start(self) -> bool:
        return self._core.settings.get(AT_START_SETTING, False)

    @opens_at_start.setter
    def opens_at_start(self, chosen: bool) -> None:
        self._core.settings.set(AT_START_SETTING, chosen)

    def open(self) -> None:
        """Listen, if that is not so already, and catch up with any change of address."""
        bind_to = self._core.options.lan_address
        with self._lock:
            if not (addresses := home_addresses(bind_to)):
                raise Refused("This computer is on no network. Join the phone's Wi-Fi, then try again.", 409)
            listener = self.listener or self._listen(bind_to)
            try:
                listener.use_tls(tls_context(self._core.options.data, addresses))
                self.https_fault = None
            except StoredFileError as error:
                self.https_fault = str(error)
            listener.start()
            self.listener, self.addresses = listener, addresses

    def close(self) -> None:
        with self._lock:
            listener, self.listener = self.listener, None
            if listener:
                listener.stop()

    def urls(self) -> list[str]:
        listener = self.listener
        return [f"http://{address}:{listener.port}" for address in self.addresses] if listener else []

    def _listen(self, bind_to: str) -> Listener:
        """Paired devices come back to the port that they know, so the first one used is remembered."""
        known = self._core.settings.get(PORT_SETTING, 0)
        known = known if 0 < known <= 65535 else 0
        next_port = self._core.port + 1 if 0 < self._core.port < 65535 else 0
        try:
            listener = Listener(self._core.app, bind_to, known or next_port, home_network=True)
        except OSError as error:
            raise Refused(f"Cannot listen on {bind_to}. Is that an address of this computer?", 409) from error
        self.moved_from = known if known and known != listener.port else None
        if not known:
            try:
                self._core.settings.set(PORT_SETTING, listener.port)
            except StoredFileError:
                listener.stop()
                raise
        return listener
