"""Installs the decks."""

from __future__ import annotations

from companion.kiosk.features.count import Counter
from companion.kiosk.features.decks.routes import routes
from companion.kiosk.features.decks.service import DeckService
from companion.kiosk.kiosk import Kiosk


def install(kiosk: Kiosk) -> None:
    decks = kiosk.provide(DeckService(kiosk))
    kiosk.get(Counter).teach = decks.teach
    kiosk.app.register_blueprint(routes)
    kiosk.on_start(decks.start)
