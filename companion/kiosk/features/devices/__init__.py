"""Phones, tablets and button boxes: pairing them, letting them in, and using one as the camera."""

from companion.kiosk.features.devices.addresses import EVERYWHERE, home_addresses
from companion.kiosk.features.devices.certificate import CERTIFICATE_FILE, read_certificate
from companion.kiosk.features.devices.invitations import LIFE_SECONDS, Invitation
from companion.kiosk.features.devices.pairing import Pairing, pairing_link
from companion.kiosk.features.devices.registry import Registry

__all__ = [
    "CERTIFICATE_FILE",
    "EVERYWHERE",
    "LIFE_SECONDS",
    "Invitation",
    "Pairing",
    "Registry",
    "home_addresses",
    "pairing_link",
    "read_certificate",
]
