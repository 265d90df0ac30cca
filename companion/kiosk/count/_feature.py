"""Installs the counting page."""

from __future__ import annotations

from companion.kiosk._kiosk import Kiosk
from companion.kiosk.camera._choice import NO_CAMERA
from companion.kiosk.camera._service import CameraService
from companion.kiosk.count._counter import Counter
from companion.kiosk.count._routes import routes


def install(kiosk: Kiosk) -> None:
    camera = kiosk.get(CameraService)
    camera_was_given = (kiosk.options.camera or NO_CAMERA).lower() != NO_CAMERA
    counter = kiosk.provide(Counter(camera, kiosk.settings, kiosk.hub, camera_was_given=camera_was_given))
    camera.subscribe(counter.see)
    kiosk.app.register_blueprint(routes)
