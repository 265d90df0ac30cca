"""Installs the counting page."""

from __future__ import annotations

from companion.kiosk.features.camera import NO_CAMERA, CameraService
from companion.kiosk.features.count.counter import Counter
from companion.kiosk.features.count.routes import routes
from companion.kiosk.kiosk import Kiosk


def install(kiosk: Kiosk) -> None:
    camera = kiosk.get(CameraService)
    camera_was_given = (kiosk.options.camera or NO_CAMERA).lower() != NO_CAMERA
    counter = kiosk.provide(Counter(camera, kiosk.settings, kiosk.hub, camera_was_given=camera_was_given))
    camera.subscribe(counter.see)
    kiosk.app.register_blueprint(routes)
