"""What the features share: the app, the hub, the settings and each other's services."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from flask import Flask, current_app

from companion.kiosk.hub import Hub
from companion.kiosk.settings import Settings

if TYPE_CHECKING:
    from vision.reader import CardReader

T = TypeVar("T")


@dataclass(frozen=True)
class Options:
    """How the kiosk was started."""

    data: Path
    camera: str | None = None  # a number, URL, file or "none"; None leaves the choice to the page
    demo: bool = False  # then `camera` is the demo's video
    model: Path | None = None
    lan_address: str = "0.0.0.0"  # where the home-network listener binds, once it is wanted
    reader: CardReader | None = None  # stands in for the trained reader


class Kiosk:
    def __init__(self, options: Options, app: Flask) -> None:
        self.options = options
        self.app = app
        self.hub = Hub()
        self.settings = Settings(options.data)
        self.port = 0  # of the loopback listener, once it is bound
        self._services: dict[type, object] = {}
        self._starts: list[Callable[[], object]] = []
        self._stops = ExitStack()
        app.extensions["kiosk"] = self

    def provide(self, service: T) -> T:
        """Offer `service` to routes and other features, under its own class."""
        self._services[type(service)] = service
        return service

    def get(self, kind: type[T]) -> T:
        return cast(T, self._services[kind])

    def on_start(self, start: Callable[[], object]) -> None:
        """Call `start` on the main thread, once every feature is installed."""
        self._starts.append(start)

    def on_stop(self, stop: Callable[[], object]) -> None:
        """Call `stop` at the end, latest first, even if the kiosk never got as far as starting."""
        self._stops.callback(stop)

    def open_reader(self) -> CardReader:
        """A reader of the kind that was asked for. Each is for one thread at a time."""
        if self.options.reader is not None:
            return self.options.reader
        from vision.reader import open_reader

        return open_reader(self.options.model)

    def start(self) -> None:
        while self._starts:
            self._starts.pop(0)()

    def stop(self) -> None:
        self.hub.close()
        self._stops.close()


def current_kiosk() -> Kiosk:
    """The kiosk that is answering this request."""
    return cast(Kiosk, current_app.extensions["kiosk"])


def service(kind: type[T]) -> T:
    """The service of class `kind` of the kiosk that is answering this request."""
    return current_kiosk().get(kind)
