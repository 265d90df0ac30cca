"""Installs pairing and the phone pages."""

from __future__ import annotations

from companion.kiosk.core import Core
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.devices.admission import install_admission
from companion.kiosk.features.devices.kiosk_routes import kiosk_routes
from companion.kiosk.features.devices.network import HomeNetwork
from companion.kiosk.features.devices.pair_routes import pair_routes
from companion.kiosk.features.devices.pairing import Pairing
from companion.kiosk.features.devices.phone_routes import phone_routes
from companion.kiosk.features.devices.registry import Registry
from companion.kiosk.features.devices.relay import CameraRelay


def install_devices(core: Core, camera: CameraService) -> Pairing:
    pairing = Pairing(Registry(core.options.data), HomeNetwork(core), core.hub)
    relay = CameraRelay(camera)
    if not core.options.demo:
        core.on_start(pairing.let_in_as_chosen)
    core.on_stop(pairing.close)
    install_admission(core.app, pairing)
    core.app.register_blueprint(pair_routes(pairing))
    core.app.register_blueprint(kiosk_routes(pairing, relay, core.hub))
    core.app.register_blueprint(phone_routes(pairing, relay, camera))
    return pairing
