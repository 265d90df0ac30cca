"""“Add a phone” and the list of devices. All of it is for the kiosk's own machine."""

from __future__ import annotations

from flask import Blueprint, Response, jsonify, render_template

from companion.kiosk.features.devices.names import DeviceName
from companion.kiosk.features.devices.pairing import PAGE, TOPIC, Pairing
from companion.kiosk.features.devices.relay import CameraRelay
from companion.kiosk.http import Body, long_poll, parse_body, require_own_machine
from companion.kiosk.kiosk import current_kiosk, service
from companion.kiosk.limits import DEVICE_NAME_LENGTH

blueprint = Blueprint("devices", __name__)


class Named(Body):
    name: DeviceName


class Listening(Body):
    open: bool


@blueprint.before_request
def only_at_the_kiosk() -> None:
    require_own_machine("Adding and removing devices")


@blueprint.get("/devices")
def page() -> str:
    return render_template("devices/devices.html", name_length=DEVICE_NAME_LENGTH)


@blueprint.get("/_/devices")
def view() -> Response:
    return long_poll(TOPIC, service(Pairing).view)


@blueprint.post("/_/devices/invitation")
def invite() -> Response:
    service(Pairing).invite_on_page()
    return _changed()


@blueprint.delete("/_/devices/invitation")
def withdraw() -> Response:
    service(Pairing).invitations.withdraw(PAGE)
    return _changed()


@blueprint.post("/_/devices/network")
def listen() -> Response:
    if parse_body(Listening).open:
        service(Pairing).network.open()
    else:
        service(Pairing).close()
    return _changed()


@blueprint.post("/_/devices/token")
def add_script() -> Response:
    name = parse_body(Named).name
    service(Pairing).network.open()
    _, token = service(Pairing).registry.add(name, "token")
    return _changed(token=token)


@blueprint.post("/_/devices/<device_id>/name")
def rename(device_id: str) -> Response:
    service(Pairing).registry.rename(device_id, parse_body(Named).name)
    return _changed()


@blueprint.delete("/_/devices/<device_id>")
def remove(device_id: str) -> Response:
    service(Pairing).registry.remove(device_id)
    service(CameraRelay).release(device_id)
    return _changed()


def _changed(**more: object) -> Response:
    pairing = service(Pairing)
    pairing.changed()
    revision = current_kiosk().hub.revision([TOPIC])
    return jsonify({**pairing.view(), "revision": revision, **more})
