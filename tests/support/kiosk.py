"""Fixtures for a kiosk: behind a test client, or live on loopback."""

import time
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from companion.kiosk import Kiosk, Options, create_kiosk, running

PATIENCE = 60  # seconds; only a failing test waits this long


def wait_until(condition, timeout=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


def loopback_options(data, **options):
    """Options under which nothing listens beyond loopback, and no real camera is opened."""
    return Options(**{"data": data, "camera": "none", "lan_address": "127.0.0.1", **options})


@dataclass
class LiveKiosk:
    kiosk: Kiosk
    url: str
    stop: object


@pytest.fixture
def make_kiosk(tmp_path):
    """Starts kiosks with the given `Options`, on one data folder. To restart: stop one, and make another."""
    with ExitStack() as cleanup:

        def make(**options):
            kiosk = create_kiosk(loopback_options(**{"data": tmp_path / "data", **options}))
            cleanup.callback(kiosk.stop)
            kiosk.app.testing = True
            kiosk.start()
            return kiosk

        yield make


@pytest.fixture
def kiosk(make_kiosk):
    return make_kiosk()


@pytest.fixture
def client(kiosk):
    """A client at the kiosk's own machine."""
    return kiosk.app.test_client()


@pytest.fixture
def serve(tmp_path):
    """Like `make_kiosk`, but each is served on a real port."""
    with ExitStack() as cleanup:

        def start(port=0, **options):
            kiosk = create_kiosk(loopback_options(**{"data": tmp_path / "data", **options}))
            serving = cleanup.enter_context(ExitStack())
            return LiveKiosk(kiosk, serving.enter_context(running(kiosk, port)), serving.close)

        yield start


@pytest.fixture
def live(serve):
    return serve()
