"""Fixtures for a kiosk: behind a test client, or live on loopback."""

import time
from contextlib import ExitStack
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from companion.kiosk import Kiosk, Options, create_kiosk, running
from companion.kiosk.features.camera import shared_reader

PATIENCE = 60  # seconds; only a failing test waits this long


def wait_until(condition, timeout=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


def open_streams(kiosk):
    """How many requests are waiting for news."""
    return sum(list(kiosk.core.hub._streams.values()))


def set_clock(monkeypatch, module, seconds):
    """Stop the clocks at `seconds`, for `module` alone."""
    monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: seconds, monotonic=lambda: seconds))


def loopback_options(data, **options):
    """Options under which nothing listens beyond loopback, and no real camera is opened."""
    return Options(**{"data": data, "camera": "none", "lan_address": "127.0.0.1", **options})


@dataclass
class LiveKiosk:
    kiosk: Kiosk
    url: str
    stop: object


@pytest.fixture
def build_kiosk(tmp_path, monkeypatch):
    """Creates kiosks with the given `Options`, on one data folder. A `reader` stands in for the trained one."""

    def build(reader=None, **options):
        if reader is not None:
            monkeypatch.setattr(shared_reader, "open_reader", lambda model: reader)
        return create_kiosk(loopback_options(**{"data": tmp_path / "data", **options}))

    return build


@pytest.fixture
def make_kiosk(build_kiosk):
    """Like `build_kiosk`, but each is started. To restart: stop one, and make another."""
    with ExitStack() as cleanup:

        def make(**options):
            kiosk = build_kiosk(**options)
            cleanup.callback(kiosk.core.stop)
            kiosk.core.app.testing = True
            kiosk.core.start()
            return kiosk

        yield make


@pytest.fixture
def kiosk(make_kiosk):
    return make_kiosk()


@pytest.fixture
def client(kiosk):
    """A client at the kiosk's own machine."""
    return kiosk.core.app.test_client()


@pytest.fixture
def serve(build_kiosk):
    """Like `make_kiosk`, but each is served on a real port."""
    with ExitStack() as cleanup:

        def start(port=0, **options):
            kiosk = build_kiosk(**options)
            serving = cleanup.enter_context(ExitStack())
            return LiveKiosk(kiosk, serving.enter_context(running(kiosk, port)), serving.close)

        yield start


@pytest.fixture
def live(serve):
    return serve()
