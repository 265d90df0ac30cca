"""Phones, tablets and button boxes: pairing them, letting them in, and using one as the camera."""

from companion.kiosk.features.devices.addresses import EVERYWHERE, home_addresses
from companion.kiosk.features.devices.certificate import check_certificate
from companion.kiosk.features.devices.feature import install_devices
from companion.kiosk.features.devices.invitations import INVITATION_SECONDS, Invitation
from companion.kiosk.features.devices.pairing import Pairing
from companion.kiosk.features.devices.registry import check_devices

__all__ = [
    "EVERYWHERE",
    "INVITATION_SECONDS",
    "Invitation",
    "Pairing",
    "check_certificate",
    "check_devices",
    "home_addresses",
    "install_devices",
]
