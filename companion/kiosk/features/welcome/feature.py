"""Installs the welcome."""

from __future__ import annotations

from companion.kiosk.core import Core
from companion.kiosk.features.count import Counter
from companion.kiosk.features.devices import Pairing
from companion.kiosk.features.follow import Follower
from companion.kiosk.features.welcome.guide import Guide
from companion.kiosk.features.welcome.routes import welcome_routes
from companion.store import Store


def install_welcome(core: Core, store: Store, counter: Counter, follower: Follower, pairing: Pairing) -> None:
    core.app.register_blueprint(welcome_routes(Guide(core, store, counter, follower, pairing), core.hub))
