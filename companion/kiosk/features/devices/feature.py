"""Installs pairing and the phone pages."""

from __future__ import annotations

from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.devices import kiosk_routes, pair_routes, phone_routes
from companion.kiosk.features.devices.admission import install_door
from companion.kiosk.features.devices.pairing import Pairing
from companion.kiosk.features.devices.relay import CameraRelay
from companion.kiosk.kiosk import Kiosk


def install(kiosk: Kiosk) -> None:
    pairing = kiosk.provide(Pairing(kiosk))
    kiosk.provide(CameraRelay(kiosk.get(CameraService)))
    kiosk.on_stop(pairing.close)
    install_door(kiosk.app)
    for routes in (pair_routes, kiosk_routes, phone_routes):
        kiosk.app.register_blueprint(routes.blueprint)
