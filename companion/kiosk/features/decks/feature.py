"""Installs the decks."""

from __future__ import annotations

from companion.kiosk.core import Core
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.decks.routes import decks_routes
from companion.kiosk.features.decks.service import DeckService
from companion.kiosk.features.decks.shelf import Shelf


def install_decks(core: Core, camera: CameraService) -> DeckService:
    decks = DeckService(Shelf(core.options.data), camera, core.settings, core.hub, can_learn=core.options.model is None)
    core.app.register_blueprint(decks_routes(decks, camera, core.hub))
    core.on_start(decks.start)
    return decks
