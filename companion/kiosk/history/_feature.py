from companion.kiosk._kiosk import Kiosk
from companion.kiosk.history._routes import pages


def install(kiosk: Kiosk) -> None:
    kiosk.app.register_blueprint(pages)
