import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import ifaddr
import pytest

from companion.kiosk import Refused
from companion.kiosk.features.devices import home_addresses, invitations, registry, throttle
from tests.support.devices import PAGE_REQUEST, Remote, fresh_code, home_listener, paired, stranger
from tests.support.kiosk import PATIENCE, open_streams, set_clock, wait_until

STATE = "/api/state"
VIEW = "/_/camera"
HTTPS = "https://127.0.0.1"


def trade(client, code, **options):
    return client.post("/_/pair", json={"code": code}, **options)


def devices(kiosk):
    return kiosk.pairing.registry.all()


def test_nothing_listens_for_devices_until_a_phone_is_added(kiosk, client):
    assert client.get("/devices").status_code == 200
    assert client.get("/_/devices").json["urls"] == []
    (way,) = client.post("/_/devices/invitation").json["invitation"]["ways"]
    address = ("127.0.0.1", urlsplit(way["url"]).port)
    socket.create_connection(address).close()
    assert trade(stranger(kiosk), urlsplit(way["link"]).fragment).status_code == 200
    assert client.post("/_/devices/network", json={"open": False}).json["urls"] == []
    assert kiosk.pairing.network.listener is None


def test_a_code_is_traded_for_a_cookie_that_scripts_cannot_read(kiosk):
    phone = stranger(kiosk)
    assert phone.get(VIEW).status_code == 401
    assert phone.get("/", headers=PAGE_REQUEST).location == "/pair"
    trade(phone, fresh_code(kiosk), headers={"User-Agent": "Mozilla/5.0 (iPhone) Mobile"})
    cookie = phone.get_cookie("fifteen-two-device", domain="127.0.0.1")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", False)
    assert phone.get(VIEW).status_code == 200
    assert [device.name for device in devices(kiosk)] == ["iPhone"]
    assert cookie.value not in (kiosk.core.options.data / "devices.json").read_text()


def test_a_code_works_once_even_in_a_race(kiosk):
    code, phones = fresh_code(kiosk), [stranger(kiosk) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda phone: trade(phone, code).status_code, phones))
    assert statuses == [200] + [403] * 7
    assert len(devices(kiosk)) == 1


@pytest.mark.parametrize(("seconds", "status"), [(299, 200), (301, 403)])
def test_a_code_lives_five_minutes(kiosk, seconds, status, monkeypatch):
    set_clock(monkeypatch, invitations, 0)
    code = fresh_code(kiosk)
    set_clock(monkeypatch, invitations, seconds)
    assert trade(stranger(kiosk), code).status_code == status


def test_a_replaced_or_cancelled_code_is_dead(kiosk, client):
    old, new = fresh_code(kiosk), fresh_code(kiosk)
    assert trade(stranger(kiosk), old).status_code == 403
    client.delete("/_/devices/invitation")
    assert trade(stranger(kiosk), new).status_code == 403


def test_a_code_may_be_typed_loosely(kiosk):
    code = fresh_code(kiosk).lower().replace("0", "O").replace("1", "l")
    assert trade(stranger(kiosk), f" {code[:5]} – {code[5:]}\n").status_code == 200


def test_guessing_codes_is_cut_off_for_that_address_alone(kiosk):
    friend, guesser, code = paired(kiosk), stranger(kiosk), fresh_code(kiosk)
    assert [trade(guesser, f"wrong{n}").status_code for n in range(12)] == [403] * 10 + [429] * 2
    assert trade(guesser, code).status_code == 429
    assert friend.get(VIEW).status_code == 200
    assert trade(stranger(kiosk, "127.0.0.2"), code).status_code == 200


def test_guessing_tokens_is_cut_off_but_one_stale_token_is_no_guessing(kiosk):
    def ask(token):
        return stranger(kiosk).get(STATE, headers={"Authorization": f"Bearer {token}"}).status_code

    assert {ask("stale") for _ in range(20)} == {401}
    assert [ask(n) for n in range(10)] == [401] * 9 + [429]


def test_a_guesser_may_try_again_after_a_minute(monkeypatch):
    set_clock(monkeypatch, throttle, 0)
    guesses = throttle.Throttle()
    for n in range(10):
        guesses.attempt("a", str(n), lambda: None)
    set_clock(monkeypatch, throttle, 45)
    with pytest.raises(Refused, match="Wait 15 seconds"):
        guesses.attempt("a", "right", lambda: True)
    set_clock(monkeypatch, throttle, 60)
    assert guesses.attempt("a", "right", lambda: True)


def test_https_has_a_separate_secure_cookie_for_the_same_device(kiosk):
    phone = paired(kiosk)
    assert phone.get(VIEW, base_url=HTTPS).status_code == 401
    code = urlsplit(phone.post("/_/phone/secure").json["link"]).fragment
    assert trade(stranger(kiosk), code).status_code == 403, "that code is for HTTPS only"
    assert trade(phone, code, base_url=HTTPS).status_code == 200
    assert phone.get(VIEW, base_url=HTTPS).status_code == 200
    assert len(devices(kiosk)) == 1

    plain, secure = (phone.get_cookie(f"{p}fifteen-two-device", domain="127.0.0.1") for p in ("", "__Host-"))
    assert secure.secure
    other = stranger(kiosk)
    other.set_cookie(secure.key, plain.value, domain="127.0.0.1")
    assert other.get(VIEW, base_url=HTTPS).status_code == 401


def test_a_removed_device_cannot_come_back_by_its_https_link(kiosk, client):
    phone = paired(kiosk)
    code = urlsplit(phone.post("/_/phone/secure").json["link"]).fragment
    client.delete(f"/_/devices/{devices(kiosk)[0].id}")
    assert trade(phone, code, base_url=HTTPS).status_code == 404
    assert devices(kiosk) == []


def test_a_token_keeps_score_and_does_nothing_else(kiosk, client):
    token = client.post("/_/devices/token", json={"name": "Button box"}).json["token"]
    box, headers = stranger(kiosk), {"Authorization": f"Bearer {token}"}
    box.post("/api/game", json={"players": ["North", "South"]}, headers=headers)
    box.post("/api/peg", json={"player": "North", "points": 2}, headers=headers)
    assert box.get(STATE, headers=headers).json["scores"] == {"North": 2, "South": 0}
    assert box.get("/_/camera/preview.jpg", headers=headers).status_code == 403
    assert token not in client.get("/_/devices").text


def test_devices_survive_a_restart_and_find_the_same_port(make_kiosk):
    first = make_kiosk()
    port = home_listener(first).port
    assert Remote(port).get("/pair", {"Connection": "close"}).status == 200  # which leaves the port in TIME_WAIT
    key = paired(first).get_cookie("fifteen-two-device", domain="127.0.0.1")
    first.core.stop()

    second = make_kiosk()
    assert second.pairing.network.listener is None
    view = second.core.app.test_client().post("/_/devices/network", json={"open": True}).json
    assert view["urls"] == [f"http://127.0.0.1:{port}"]
    phone = stranger(second)
    phone.set_cookie(key.key, key.value, domain="127.0.0.1")
    assert phone.get(VIEW).status_code == 200


def test_a_taken_port_is_reported_and_tried_again_next_time(kiosk, client):
    port = home_listener(kiosk).port
    kiosk.pairing.close()
    with socket.create_server(("127.0.0.1", port)):
        assert client.post("/_/devices/invitation").json["moved_from"] == port
    kiosk.pairing.close()
    assert home_listener(kiosk).port == port


def test_a_removed_device_does_not_even_get_the_answer_it_was_waiting_for(kiosk, client):
    phone, other = paired(kiosk), paired(kiosk)
    revision = phone.get(VIEW).json["revision"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(phone.get, f"{VIEW}?after={revision}")
        wait_until(lambda: open_streams(kiosk) or waiting.done())
        client.delete(f"/_/devices/{devices(kiosk)[0].id}")
        kiosk.core.hub.publish("camera")
        assert waiting.result(PATIENCE).status_code == 401
    assert phone.get(VIEW).status_code == 401
    assert other.get(VIEW).status_code == 200


def test_names_are_tidied_limited_and_told_apart(kiosk, client):
    paired(kiosk), paired(kiosk)
    assert [device.name for device in devices(kiosk)] == ["Computer", "Computer 2"]
    path = f"/_/devices/{devices(kiosk)[0].id}/name"
    assert client.post(path, json={"name": " <b>North’s\n phone "}).json["devices"][0]["name"] == "<b>North’s phone"
    for name in (" ", "x" * 41):
        assert "from 1 to 40 characters" in client.post(path, json={"name": name}).json["error"]


def test_there_is_a_limit_on_devices(kiosk, monkeypatch):
    monkeypatch.setattr(registry, "DEVICES", 1)
    paired(kiosk)
    assert "Remove one first" in trade(stranger(kiosk), fresh_code(kiosk)).json["error"]


def test_only_the_kiosks_own_machine_sets_a_stream(kiosk):
    reply = paired(kiosk).post("/_/camera/choose", json={"camera": "rtsp://127.0.0.1:0/"})
    assert reply.status_code == 403


def test_the_wi_fi_address_comes_before_those_of_virtual_adapters(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vboxnet0": "192.168.56.1",
        "eth1": "169.254.1.1",
        "wlan0": "10.0.0.7",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert home_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]
