"""The camera's state, its preview, and choosing another."""

from __future__ import annotations

import json
from typing import TypedDict

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera.choice import ANY_WEBCAM, NO_CAMERA, CameraChoice
from companion.kiosk.features.camera.overlay import marks
from companion.kiosk.features.camera.service import CameraService, CameraView
from companion.kiosk.http import Body, at_own_machine, long_poll, parse_body, require_own_machine
from companion.kiosk.hub import Hub
from vision.sources import SourceError, is_url, list_cameras, listing_fault

LONGEST_ADDRESS = 2000
HIDDEN = "A deal is being played, so the camera's picture is hidden: it could give a hand away."


class WebcamView(TypedDict):
    camera: str
    name: str


class ChoicesView(TypedDict):
    webcams: list[WebcamView]
    listing_fault: str
    current: CameraView
    own_machine: bool


class Pause(Body):
    paused: bool


class ChosenCamera(Body):
    camera: str = Field(max_length=LONGEST_ADDRESS)


def camera_routes(camera: CameraService, hub: Hub) -> Blueprint:
    routes = Blueprint("camera", __name__, url_prefix="/_/camera")

    @routes.errorhandler(SourceError)
    def _unusable(error: SourceError) -> tuple[Response, int]:
        return jsonify(error=str(error)), 400

    @routes.get("")
    def status() -> Response:
        return long_poll(hub, ("camera", "game"), camera.view)

    @routes.get("/preview.jpg")
    def preview() -> Response:
        """The newest frame, with its marks in a header so that the two cannot drift apart. 204 if there is no newer."""
        sight = camera.latest
        if camera.hidden:
            raise Refused(HIDDEN, 403)
        if sight is None or request.args.get("after") == repr(sight.table.time):
            return Response(status=204)
        table = sight.table
        lying = (card.seen for card in table.cards if card.lies and not card.covered)
        drawn = marks(table.width, table.height, lying, table.unread)
        headers = {"X-Frame": repr(table.time), "X-Marks": json.dumps(drawn, separators=(",", ":"))}
        return Response(sight.preview, mimetype="image/jpeg", headers=headers)

    @routes.get("/choices")
    def choices() -> ChoicesView:
        webcams = [WebcamView(camera=webcam.spec, name=webcam.name) for webcam in list_cameras()]
        return ChoicesView(
            webcams=webcams, listing_fault=listing_fault(), current=camera.view(), own_machine=at_own_machine()
        )

    @routes.post("/choose")
    def choose() -> CameraView:
        spec = parse_body(ChosenCamera).camera.strip()
        names = {webcam.spec: webcam.name for webcam in list_cameras()}
        if is_url(spec):
            require_own_machine("Setting a stream's address")
        elif spec not in (*names, ANY_WEBCAM, NO_CAMERA):
            raise Refused("Choose a camera that is plugged in, or give a stream's whole address, such as rtsp://….")
        camera.choose(CameraChoice(spec, names.get(spec, "")))
        return camera.view()

    @routes.post("/pause")
    def pause() -> CameraView:
        camera.pause(parse_body(Pause).paused)
        return camera.view()

    @routes.post("/restore")
    def restore() -> CameraView:
        camera.restore()
        return camera.view()

    return routes
