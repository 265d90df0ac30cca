"""Who is let in: codes are shown at the kiosk, and traded for a device's own key."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypedDict

import segno

from companion.kiosk.errors import Refused
from companion.kiosk.features.devices.invitations import Invitation, Invitations
from companion.kiosk.features.devices.network import HomeNetwork
from companion.kiosk.features.devices.registry import Channel, Device, Registry
from companion.kiosk.features.devices.throttle import Throttle
from companion.kiosk.files import StoredFileError
from companion.kiosk.hub import Hub

TOPIC = "devices"
PAGE = "page"
TERMINAL = "terminal"
RETRY_SECONDS = 3.0

log = logging.getLogger(__name__)


class WayView(TypedDict):
    url: str
    link: str
    qr: str


class InvitationView(TypedDict):
    code: str
    seconds: float
    ways: list[WayView]


class DeviceView(TypedDict):
    id: str
    name: str
    paired: str
    script: bool


class DevicesView(TypedDict):
    urls: list[str]
    at_start: bool
    moved_from: int | None
    https_fault: str | None
    invitation: InvitationView | None
    devices: list[DeviceView]


class Pairing:
    def __init__(self, registry: Registry, network: HomeNetwork, hub: Hub) -> None:
        self._hub = hub
        self.registry = registry
        self.network = network
        self.invitations = Invitations()
        self._code_guesses = Throttle()
        self._key_guesses = Throttle()
        self._print: Callable[[list[str], Invitation], None] | None = None
        self._shutting = threading.Lock()
        self._shut_out = threading.Event()

    def changed(self) -> None:
        self._hub.publish(TOPIC)

    def invite_on_page(self, *, as_camera: bool = False) -> None:
        self.network.open()
        self.invitations.issue(PAGE, as_camera=as_camera)
        self.changed()

    def invite_in_terminal(self, show: Callable[[list[str], Invitation], None]) -> None:
        """Call `show` with the addresses and a code now, and again whenever a phone needs a fresh one."""
        self.network.open()
        self._print = show
        self._refresh_terminal()

    def let_in_as_chosen(self) -> None:
        """At the start. A computer that has just been turned on may not have found its network yet."""
        if self.network.opens_at_start and self.registry.all() and not self._tries_to_open():
            log.info("Paired devices will be let in when this computer is on their network.")
            threading.Thread(target=self._await_network, name="network", daemon=True).start()

    def close(self) -> None:
        with self._shutting:
            self._shut_out.set()
            self.invitations.withdraw_all()
            self.network.close()
        self.changed()

    def identify(self, address: str, channel: Channel, key: str) -> Device | None:
        return self._key_guesses.attempt(address, key, lambda: self.registry.holder(channel, key))

    def pair(self, address: str, code: str, name: str, channel: Channel, known: Device | None) -> str:
        """Trade a code for a key. A device that is `known` already stays the one device."""
        secure = channel == "https"
        invitation = self._code_guesses.attempt(address, code, lambda: self.invitations.redeem(code, secure=secure))
        self._refresh_terminal()
        if invitation is None:
            where = "The kiosk's terminal shows a fresh one." if self._print else "Press “Add a phone” for a new one."
            raise Refused(f"That code is wrong, used or too old. {where}", 403)
        try:
            if device_id := invitation.device_id or (known and known.id):
                return self.registry.issue_key(device_id, channel)
            return self.registry.add(name, channel)[1]
        finally:
            self.changed()

    def view(self) -> DevicesView:
        return {
            "urls": self.network.urls(),
            "at_start": self.network.opens_at_start,
            "moved_from": self.network.moved_from,
            "https_fault": self.network.https_fault,
            "invitation": self._invitation_view(),
            "devices": [
                {"id": d.id, "name": d.name, "paired": d.paired.isoformat(), "script": "token" in d.digests}
                for d in self.registry.all()
            ],
        }

    def _await_network(self) -> None:
        while not self._shut_out.wait(RETRY_SECONDS) and self.network.opens_at_start and not self._tries_to_open():
            pass
        self.changed()

    def _tries_to_open(self) -> bool:
        with self._shutting, suppress(Refused, StoredFileError):
            if not self._shut_out.is_set():
                self.network.open()
        return self.network.listener is not None

    def _invitation_view(self) -> InvitationView | None:
        if not (invitation := self.invitations.current(PAGE)):
            return None
        links = {url: invitation.link(url) for url in self.network.urls()}
        return {
            "code": invitation.spaced,
            "seconds": self.invitations.seconds_left(invitation),
            "ways": [{"url": url, "link": link, "qr": _qr_picture(link)} for url, link in links.items()],
        }

    def _refresh_terminal(self) -> None:
        if self._print and not self.invitations.current(TERMINAL) and (urls := self.network.urls()):
            self._print(urls, self.invitations.issue(TERMINAL))


def _qr_picture(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(scale=8, light="white")
