"""Installs the counting page."""

from __future__ import annotations

from companion.kiosk.core import Core
from companion.kiosk.features.camera import NO_CAMERA, CameraService
from companion.kiosk.features.count.counter import Counter
from companion.kiosk.features.count.routes import count_routes
from companion.kiosk.features.decks import DeckService
from companion.kiosk.features.game import GameService


def install_count(core: Core, camera: CameraService, games: GameService, decks: DeckService) -> Counter:
    camera_was_given = (core.options.camera or NO_CAMERA).lower() != NO_CAMERA
    counter = Counter(camera, games, core.settings, core.hub, decks, camera_was_given=camera_was_given)
    camera.subscribe(counter.see)
    core.app.register_blueprint(count_routes(counter, camera, core.hub))
    return counter
