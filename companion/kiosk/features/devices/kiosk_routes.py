"""“Add a phone” and the list of devices. All of it is for the kiosk's own machine."""

from __future__ import annotations

from collections.abc import Callable

from flask import Blueprint, Response, render_template

from companion.kiosk.features.devices.names import DeviceName
from companion.kiosk.features.devices.pairing import PAGE, TOPIC, DevicesView, Pairing
from companion.kiosk.features.devices.relay import CameraRelay
from companion.kiosk.http import Body, long_poll, parse_body, require_own_machine, with_revision
from companion.kiosk.hub import Hub
from companion.kiosk.limits import DEVICE_NAME_LENGTH


class TokenView(DevicesView):
    token: str


class Named(Body):
    name: DeviceName


class Listening(Body):
    open: bool


def kiosk_routes(pairing: Pairing, relay: CameraRelay, hub: Hub) -> Blueprint:
    routes = Blueprint("devices", __name__)

    def changed(view: Callable[[], DevicesView] = pairing.view) -> Response:
        pairing.changed()
        return with_revision(hub, (TOPIC,), view)

    @routes.before_request
    def only_at_the_kiosk() -> None:
        require_own_machine("Adding and removing devices")

    @routes.get("/devices")
    def page() -> str:
        return render_template("devices/devices.html", name_length=DEVICE_NAME_LENGTH)

    @routes.get("/_/devices")
    def view() -> Response:
        return long_poll(hub, (TOPIC,), pairing.view)

    @routes.post("/_/devices/invitation")
    def invite() -> Response:
        pairing.invite_on_page()
        return changed()

    @routes.delete("/_/devices/invitation")
    def withdraw() -> Response:
        pairing.invitations.withdraw(PAGE)
        return changed()

    @routes.post("/_/devices/network")
    def listen() -> Response:
        if parse_body(Listening).open:
            pairing.network.open()
        else:
            pairing.close()
        return changed()

    @routes.post("/_/devices/at-start")
    def listen_at_start() -> Response:
        pairing.network.opens_at_start = parse_body(Listening).open
        return changed()

    @routes.post("/_/devices/token")
    def add_script() -> Response:
        name = parse_body(Named).name
        pairing.network.open()
        _, token = pairing.registry.add(name, "token")
        return changed(lambda: TokenView(**pairing.view(), token=token))

    @routes.post("/_/devices/<device_id>/name")
    def rename(device_id: str) -> Response:
        pairing.registry.rename(device_id, parse_body(Named).name)
        return changed()

    @routes.delete("/_/devices/<device_id>")
    def remove(device_id: str) -> Response:
        pairing.registry.remove(device_id)
        relay.release(device_id)
        return changed()

    return routes
