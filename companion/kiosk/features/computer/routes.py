"""The page “Help & Quit”. All of it is for the kiosk's own machine."""

from __future__ import annotations

import dataclasses

from flask import Blueprint, Response, jsonify, render_template

from companion.kiosk.core import Core
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.computer.checks import examine_running
from companion.kiosk.features.computer.log import describe_copy, read_log
from companion.kiosk.http import require_own_machine


def install_computer(core: Core, camera: CameraService) -> None:
    routes = Blueprint("computer", __name__)
    data = core.options.data

    @routes.before_request
    def only_at_the_kiosk() -> None:
        require_own_machine("Checking and quitting")

    @routes.get("/computer")
    def page() -> str:
        return render_template("computer/computer.html", copy=describe_copy(), data=data.absolute())

    @routes.get("/_/computer/findings")
    def findings() -> Response:
        report = examine_running(camera, data, core.options.model)
        return jsonify({topic: [dataclasses.asdict(finding) for finding in found] for topic, found in report.items()})

    @routes.get("/_/computer/log")
    def log() -> Response:
        return Response(read_log(data), mimetype="text/plain")

    @routes.post("/_/computer/quit")
    def quit_kiosk() -> Response:
        response = jsonify(quitting=True)
        # Stopping cuts every connection, so it waits until this reply has gone.
        response.call_on_close(core.asked_to_quit.set)
        return response

    core.app.register_blueprint(routes)
