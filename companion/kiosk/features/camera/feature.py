"""Installs the camera."""

from __future__ import annotations

from flask import jsonify

from companion.kiosk.core import Core
from companion.kiosk.errors import StartError
from companion.kiosk.features.camera.choice import CameraChoice
from companion.kiosk.features.camera.memory import share_one_heap
from companion.kiosk.features.camera.routes import camera_routes
from companion.kiosk.features.camera.service import CameraService
from companion.kiosk.features.camera.shared_reader import SharedReader
from vision import ReaderError
from vision.sources import SourceError


def install_camera(core: Core) -> CameraService:
    share_one_heap()
    given = core.options.camera
    choice = CameraChoice.remembered(core.settings) if given is None else CameraChoice(given)
    camera = CameraService(choice, SharedReader(core.options.model), core.settings, core.hub)
    core.app.register_blueprint(camera_routes(camera, core.hub))
    core.app.register_error_handler(ReaderError, lambda error: (jsonify(error=str(error)), 409))

    def start() -> None:
        if core.options.model is not None:
            _check_model(camera.reader)
        try:
            camera.restore()
        except SourceError as error:
            # A remembered camera that will not open is mended on the page, so it must not keep the page away.
            if given is not None:
                raise StartError(str(error)) from error
        camera.start()

    core.on_start(start)
    core.on_stop(camera.stop)
    return camera


def _check_model(reader: SharedReader) -> None:
    try:
        with reader.borrow():
            pass
    except ReaderError as error:
        raise StartError(str(error)) from error
