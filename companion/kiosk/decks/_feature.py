"""Installs the decks."""

from __future__ import annotations

from companion.kiosk._kiosk import Kiosk
from companion.kiosk.count._counter import Counter
from companion.kiosk.decks._routes import routes
from companion.kiosk.decks._service import DeckService


def install(kiosk: Kiosk) -> None:
    decks = kiosk.provide(DeckService(kiosk))
    kiosk.get(Counter).teach = decks.teach
    kiosk.app.register_blueprint(routes)
    kiosk.on_start(decks.start)
