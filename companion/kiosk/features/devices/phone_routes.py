"""What a paired device can be, and the routes by which a browser is the camera."""

from __future__ import annotations

from typing import TypedDict

from flask import Blueprint, render_template, request
from pydantic import Field

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.devices.admission import current_device
from companion.kiosk.features.devices.pairing import Pairing
from companion.kiosk.features.devices.relay import CameraRelay
from companion.kiosk.http import Body, parse_body, read_bytes
from companion.kiosk.limits import FRAME_BYTES
from vision.photos import PhotoError

OWN_BROWSER = "own browser"


class LinkView(TypedDict):
    link: str


class ProgressView(TypedDict):
    hidden: bool
    paused: bool
    cards: int | None


class Tab(Body):
    tab: str = Field(min_length=1, max_length=64)


def _sender() -> str:
    device = current_device()
    return device.id if device else OWN_BROWSER


def _progress(camera: CameraService) -> ProgressView:
    """Enough for the sender to tell its owner how it is going, and to hide its own picture during a deal."""
    hidden, sight = camera.hidden, camera.latest
    cards = None if hidden or sight is None else len(sight.table.cards)
    return {"hidden": hidden, "paused": camera.paused, "cards": cards}


def phone_routes(pairing: Pairing, relay: CameraRelay, camera: CameraService) -> Blueprint:
    routes = Blueprint("phone", __name__)

    @routes.get("/phone")
    def roles() -> str:
        return render_template("devices/phone.html", device=current_device())

    @routes.get("/phone/camera")
    def camera_page() -> str:
        return render_template("devices/camera.html")

    @routes.post("/_/phone/secure")
    def cross_to_https() -> LinkView:
        """A link that gets this same device its separate cookie over HTTPS."""
        if (device := current_device()) is None:
            raise Refused("The kiosk's own browser needs no HTTPS.", 409)
        if pairing.network.https_fault:
            raise Refused("The kiosk cannot make a private connection. Its “Add a phone” page says why.", 409)
        invitation = pairing.invitations.issue(device.id, device.id, as_camera=True)
        return {"link": invitation.link(f"https://{request.host}")}

    @routes.post("/_/phone/camera/start")
    def start() -> ProgressView:
        device = current_device()
        relay.claim(_sender(), parse_body(Tab).tab, device.name if device else "This browser's camera")
        return _progress(camera)

    @routes.post("/_/phone/camera/stop")
    def stop() -> ProgressView:
        relay.release(_sender(), parse_body(Tab).tab)
        return _progress(camera)

    @routes.post("/_/phone/camera/frame")
    def frame() -> ProgressView:
        source = relay.source_for(_sender(), request.args.get("tab", ""))
        try:
            source.push(read_bytes(FRAME_BYTES))
        except PhotoError as error:
            raise Refused(str(error)) from error
        return _progress(camera)

    return routes
