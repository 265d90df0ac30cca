"""Installs pairing and the phone pages."""

from __future__ import annotations

from companion.kiosk._kiosk import Kiosk
from companion.kiosk.camera._service import CameraService
from companion.kiosk.devices import _kiosk_routes, _pair_routes, _phone_routes
from companion.kiosk.devices._door import install_door
from companion.kiosk.devices._pairing import Pairing
from companion.kiosk.devices._relay import CameraRelay


def install(kiosk: Kiosk) -> None:
    pairing = kiosk.provide(Pairing(kiosk))
    kiosk.provide(CameraRelay(kiosk.get(CameraService)))
    kiosk.on_stop(pairing.close)
    install_door(kiosk.app)
    for routes in (_pair_routes, _kiosk_routes, _phone_routes):
        kiosk.app.register_blueprint(routes.blueprint)
