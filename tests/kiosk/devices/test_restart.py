"""Whether paired devices are let in when the kiosk starts again."""

import pytest

from companion.kiosk.features.devices import network, pairing
from tests.support.devices import Remote, paired_remote
from tests.support.kiosk import wait_until


@pytest.fixture
def first_run(serve):
    """Pairs a phone, makes the owner's choices in turn, and stops. Gives the phone."""

    def run(*choices):
        live = serve()
        phone = paired_remote(live.kiosk)
        for chosen in choices:
            assert Remote(live.kiosk.core.port).post("/_/devices/at-start", {"open": chosen}).json["at_start"] is chosen
        live.stop()
        phone.close()
        return phone

    return run


@pytest.mark.parametrize("choices", [(), (True, False)])
def test_they_are_shut_out_unless_the_owner_chose_otherwise(first_run, serve, choices):
    first_run(*choices)
    assert serve().kiosk.pairing.network.listener is None


def test_they_come_back_to_the_same_address_and_no_stranger_with_them(first_run, serve):
    phone = first_run(True)
    serve()
    assert phone.get("/api/state").status == 200
    assert Remote(phone.connection.port).get("/api/state").status == 401


def test_a_computer_that_finds_its_network_late_lets_them_in_then(first_run, serve, monkeypatch):
    phone, addresses = first_run(True), []
    monkeypatch.setattr(network, "home_addresses", lambda bound_to: list(addresses))
    monkeypatch.setattr(pairing, "RETRY_SECONDS", 0.02)
    home = serve().kiosk.pairing.network
    assert home.listener is None
    addresses.append("127.0.0.1")
    wait_until(lambda: home.listener)
    assert phone.get("/api/state").status == 200
