from __future__ import annotations

from companion.kiosk.features.settle.routes import routes
from companion.kiosk.kiosk import Kiosk


def install(kiosk: Kiosk) -> None:
    kiosk.app.register_blueprint(routes)
