from __future__ import annotations

from companion.kiosk._kiosk import Kiosk
from companion.kiosk.learn._routes import routes


def install(kiosk: Kiosk) -> None:
    kiosk.app.register_blueprint(routes)
