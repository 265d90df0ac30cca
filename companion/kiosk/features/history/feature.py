from companion.kiosk.features.history.routes import pages
from companion.kiosk.kiosk import Kiosk


def install(kiosk: Kiosk) -> None:
    kiosk.app.register_blueprint(pages)
