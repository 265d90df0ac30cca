"""Installs the camera."""

from __future__ import annotations

from flask import jsonify

from companion.kiosk.errors import StartError
from companion.kiosk.features.camera.choice import CameraChoice
from companion.kiosk.features.camera.memory import share_one_heap
from companion.kiosk.features.camera.routes import routes
from companion.kiosk.features.camera.service import CameraService
from companion.kiosk.features.camera.shared_reader import SharedReader
from companion.kiosk.kiosk import Kiosk
from vision import ReaderError
from vision.sources import SourceError


def install(kiosk: Kiosk) -> None:
    share_one_heap()
    given = kiosk.options.camera
    choice = CameraChoice.remembered(kiosk.settings) if given is None else CameraChoice(given)
    camera = kiosk.provide(CameraService(choice, SharedReader(kiosk.open_reader), kiosk.settings, kiosk.hub))
    kiosk.app.register_blueprint(routes)
    kiosk.app.register_error_handler(ReaderError, lambda error: (jsonify(error=str(error)), 409))

    def start() -> None:
        if kiosk.options.model is not None:
            _check_model(camera.reader)
        try:
            camera.restore()
        except SourceError as error:
            # A remembered camera that will not open is mended on the page, so it must not keep the page away.
            if given is not None:
                raise StartError(str(error)) from error
        camera.start()

    kiosk.on_start(start)
    kiosk.on_stop(camera.stop)


def _check_model(reader: SharedReader) -> None:
    try:
        with reader.borrow():
            pass
    except ReaderError as error:
        raise StartError(str(error)) from error
