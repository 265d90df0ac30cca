"""What every feature is built on: the Flask app, the hub, the settings, and the order of starting and stopping."""

from __future__ import annotations

import mimetypes
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from flask import Flask

from companion.kiosk.errors import StartError
from companion.kiosk.files import StoredFileError
from companion.kiosk.http import check_own_machine_routes, install_error_replies, install_guard
from companion.kiosk.hub import Hub
from companion.kiosk.limits import UPLOAD_BYTES
from companion.kiosk.settings import Settings
from companion.kiosk.variants import standard_variants

# The Windows registry can call a script text/plain, and browsers then refuse it as a module.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class Options:
    """How the kiosk was started."""

    data: Path
    camera: str | None = None  # a number, URL, file or "none"; None leaves the choice to the page
    demo: bool = False  # then `camera` is the demo's video
    model: Path | None = None
    lan_address: str = "0.0.0.0"  # where the home-network listener binds, once it is wanted


class Core:
    """It holds no feature's service: `app.py` hands those from one feature to the next."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.app = _create_app()
        self.hub = Hub()
        self.settings = Settings(options.data)
        self.port = 0  # of the loopback listener, once it is bound
        self.asked_to_quit = threading.Event()  # by the page; whoever runs the kiosk then stops it
        self._starts: list[Callable[[], object]] = []
        self._stops = ExitStack()

    def on_start(self, start: Callable[[], object]) -> None:
        """Call `start` on the main thread, once every feature is installed."""
        self._starts.append(start)

    def on_stop(self, stop: Callable[[], object]) -> None:
        """Call `stop` at the end, latest first, even if the kiosk never got as far as starting."""
        self._stops.callback(stop)

    def start(self) -> None:
        while self._starts:
            self._starts.pop(0)()

    def stop(self) -> None:
        self.hub.close()
        self._stops.close()


@contextmanager
def building(options: Options) -> Iterator[Core]:
    """A core to install features on. If one fails, those before it are stopped. Raises `StartError`."""
    try:
        options.data.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unusable_folder(options.data, error) from error
    try:
        with ExitStack() as on_failure:
            core = Core(options)
            on_failure.callback(core.stop)
            yield core
            # Last, so that a device that is not paired is told that first.
            core.app.before_request(check_own_machine_routes)
            on_failure.pop_all()
    except StoredFileError as error:
        raise StartError(str(error)) from error


def unusable_folder(data: Path, error: OSError) -> StartError:
    return StartError(f"Cannot use {data} as the data folder: {error.strerror or error}.")


def _create_app() -> Flask:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask("companion.kiosk")
    app.config["MAX_CONTENT_LENGTH"] = UPLOAD_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_env.globals["standard_variants"] = standard_variants()
    install_guard(app)
    install_error_replies(app)
    return app
