from __future__ import annotations

from companion.kiosk.features.learn.routes import routes
from companion.kiosk.kiosk import Kiosk


def install(kiosk: Kiosk) -> None:
    kiosk.app.register_blueprint(routes)
