"""The camera's state, its preview, and choosing another."""

from __future__ import annotations

import json

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera.choice import ANY_WEBCAM, NO_CAMERA, CameraChoice
from companion.kiosk.features.camera.overlay import marks
from companion.kiosk.features.camera.service import CameraService
from companion.kiosk.http import Body, at_own_machine, long_poll, parse_body, require_own_machine
from companion.kiosk.kiosk import service
from vision.sources import SourceError, is_url, list_cameras

LONGEST_ADDRESS = 2000
HIDDEN = "A deal is being played, so the camera's picture is hidden: it could give a hand away."

routes = Blueprint("camera", __name__, url_prefix="/_/camera")


class Pause(Body):
    paused: bool


class Chosen(Body):
    camera: str = Field(max_length=LONGEST_ADDRESS)


@routes.errorhandler(SourceError)
def _unusable(error: SourceError) -> tuple[Response, int]:
    return jsonify(error=str(error)), 400


@routes.get("")
def status() -> Response:
    return long_poll(["camera", "game"], service(CameraService).view)


@routes.get("/preview.jpg")
def preview() -> Response:
    """The newest frame, with its marks in a header so that the two cannot drift apart. 204 if there is no newer."""
    camera = service(CameraService)
    sight = camera.latest
    if camera.hidden:
        raise Refused(HIDDEN, 403)
    if sight is None or request.args.get("after") == repr(sight.table.time):
        return Response(status=204)
    table = sight.table
    in_sight = (card.seen for card in table.cards if not card.covered)
    drawn = marks(table.width, table.height, in_sight, table.unread)
    headers = {"X-Frame": repr(table.time), "X-Marks": json.dumps(drawn, separators=(",", ":"))}
    return Response(sight.preview, mimetype="image/jpeg", headers=headers)


@routes.get("/choices")
def choices() -> Response:
    webcams = [{"camera": camera.spec, "name": camera.name} for camera in list_cameras()]
    return jsonify(webcams=webcams, current=service(CameraService).view(), own_machine=at_own_machine())


@routes.post("/choose")
def choose() -> Response:
    spec = parse_body(Chosen).camera.strip()
    names = {camera.spec: camera.name for camera in list_cameras()}
    if is_url(spec):
        require_own_machine("Setting a stream's address")
    elif spec not in (*names, ANY_WEBCAM, NO_CAMERA):
        raise Refused("Choose a camera that is plugged in, or give a stream's whole address, such as rtsp://….")
    camera = service(CameraService)
    camera.choose(CameraChoice(spec, names.get(spec, "")))
    return jsonify(camera.view())


@routes.post("/pause")
def pause() -> Response:
    camera = service(CameraService)
    camera.pause(parse_body(Pause).paused)
    return jsonify(camera.view())


@routes.post("/restore")
def restore() -> Response:
    camera = service(CameraService)
    camera.restore()
    return jsonify(camera.view())
