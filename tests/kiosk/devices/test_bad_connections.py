"""Real sockets on loopback: clients that stall, vanish, race or send too much."""

import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from companion.kiosk.http import listener as listener_module
from companion.kiosk.limits import DEVICE_CONNECTIONS, OPEN_STREAMS, THREADS, UPLOAD_BYTES
from tests.support.devices import Remote, home_listener, paired_remote
from tests.support.kiosk import PATIENCE, open_streams, wait_until
from tests.support.pictures import grey_jpeg
from vision.sources import kinds

PLAYERS = {"players": ["North", "South"]}
HALF_A_HELLO = b"\x16\x03\x01\x02\x00\x01"
HALF_A_REQUEST = b"GET / HTTP/1.1\r\nHost: 127."


@pytest.fixture
def stall():
    with ExitStack() as sockets:

        def connect(port, opening):
            client = sockets.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
            client.sendall(opening)
            return client

        yield connect


def was_hung_up_on(client):
    try:
        while client.recv(4096):
            pass
    except ConnectionError:
        pass
    return True


def busy_threads(listener):
    return THREADS - listener._server.requests.idle


def waiting_screen(kiosk, cookie, secure=False):
    screen = Remote(home_listener(kiosk).port, kiosk.core.options.data if secure else None, cookie)
    screen.send("GET", f"/_/camera?after={screen.get('/_/camera').json['revision']}")
    return screen


@pytest.mark.parametrize("opening", [b"", HALF_A_HELLO], ids=["silent", "half a handshake"])
def test_stalled_handshakes_hold_no_thread_and_hold_up_nobody(serve, stall, monkeypatch, opening):
    monkeypatch.setattr(listener_module, "QUIET_SECONDS", 10 * PATIENCE)  # so that it is not time that frees them
    kiosk = serve().kiosk
    listener = home_listener(kiosk)
    for _ in range(30):
        stall(listener.port, opening)
    assert Remote(kiosk.core.port).post("/api/game", PLAYERS).status < 300
    assert paired_remote(kiosk, secure=True).get("/api/state").status == 200
    wait_until(lambda: busy_threads(listener) == 0)


def test_stalled_clients_are_dropped(serve, stall, monkeypatch, capfd):
    monkeypatch.setattr(listener_module, "QUIET_SECONDS", 0.3)
    listener = home_listener(serve().kiosk)
    half_a_body = b"POST /_/pair HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 50\r\n\r\n{"
    clients = [stall(listener.port, opening) for opening in (b"", HALF_A_HELLO, HALF_A_REQUEST, half_a_body)]
    assert all(map(was_hung_up_on, clients))
    wait_until(lambda: busy_threads(listener) == 0)
    assert capfd.readouterr().err == ""


def test_a_phone_that_rejects_the_certificate_is_no_trouble(live, stall, capfd):
    with pytest.raises(ssl.SSLCertVerificationError):
        ssl.create_default_context().wrap_socket(
            stall(home_listener(live.kiosk).port, b""), server_hostname="127.0.0.1"
        )
    assert paired_remote(live.kiosk, secure=True).get("/").status == 200
    assert capfd.readouterr().err == ""


def test_one_device_cannot_take_every_connection(serve, stall, monkeypatch):
    monkeypatch.setattr(listener_module, "QUIET_SECONDS", 10 * PATIENCE)
    kiosk = serve().kiosk
    listener = home_listener(kiosk)
    for _ in range(DEVICE_CONNECTIONS):
        stall(listener.port, HALF_A_REQUEST)
    assert was_hung_up_on(stall(listener.port, b""))
    assert Remote(kiosk.core.port).get("/").status == 200


@pytest.mark.parametrize("secure", [False, True])
def test_vanished_screens_free_their_threads(live, monkeypatch, secure):
    monkeypatch.setattr("companion.kiosk.http.requests.POLL_SECONDS", 10 * PATIENCE)
    cookie = paired_remote(live.kiosk, secure).cookie
    screens = [waiting_screen(live.kiosk, cookie, secure) for _ in range(5)]
    wait_until(lambda: open_streams(live.kiosk) == 5)
    for screen in screens:
        screen.close()
    wait_until(lambda: busy_threads(home_listener(live.kiosk)) == 0)


def test_past_the_limit_of_streams_comes_a_refusal_and_the_game_goes_on(live, monkeypatch):
    monkeypatch.setattr("companion.kiosk.http.requests.POLL_SECONDS", 10 * PATIENCE)
    kiosk = live.kiosk
    cookie = paired_remote(kiosk).cookie
    screens = [waiting_screen(kiosk, cookie) for _ in range(OPEN_STREAMS)]
    wait_until(lambda: open_streams(kiosk) == OPEN_STREAMS)
    one_more = waiting_screen(kiosk, cookie)
    refusal = one_more.receive()
    assert (refusal.status, refusal.json["error"][:23]) == (429, "Too many pages are open")
    assert one_more.post("/api/game", PLAYERS).json["scores"] == {"North": 0, "South": 0}
    assert {screen.receive().status for screen in screens} == {200}


@pytest.mark.parametrize(("is_paired", "status"), [(True, 413), (False, 401)])
def test_a_huge_upload_is_refused_before_it_is_sent(live, is_paired, status):
    remote = paired_remote(live.kiosk) if is_paired else Remote(home_listener(live.kiosk).port)
    reply = remote.post("/_/count/photo", b"", {"Content-Length": str(100 * UPLOAD_BYTES)})
    assert reply.status == status
    assert reply.headers["Connection"] == "close"


def test_a_client_that_sends_it_all_anyway_still_reads_the_refusal(live):
    assert "64 kB" in Remote(live.kiosk.core.port).post("/api/peg", bytes(8_000_000)).json["error"]


def test_a_body_of_unstated_length_works_and_has_the_same_limit(live):
    remote = Remote(live.kiosk.core.port)
    assert remote.post("/_/camera/pause", iter([b'{"paused":', b" true}"])).json["paused"]
    assert remote.post("/_/camera/pause", iter([b'{"paused": false}', b" " * 70_000])).status == 413
    assert remote.get("/_/camera").json["paused"]


def test_racing_taps_from_two_devices_leave_one_consistent_log(serve):
    live = serve()
    Remote(live.kiosk.core.port).post("/api/game", PLAYERS)
    devices = {"North": paired_remote(live.kiosk), "South": paired_remote(live.kiosk, secure=True)}

    def tap(player):
        for n in range(20):
            assert devices[player].post("/api/peg", {"player": player, "points": 2}).status == 200
            assert devices[player].post("/api/peg", {"player": "North", "points": 1, "id": f"both-{n}"}).status == 200

    with ThreadPoolExecutor() as pool:
        list(pool.map(tap, devices))
    assert devices["North"].get("/api/state").json["scores"] == {"North": 60, "South": 40}
    live.stop()
    assert Remote(serve().kiosk.core.port).get("/api/state").json["scores"] == {"North": 60, "South": 40}


def test_a_camera_that_dies_mid_game_loses_nothing(live, monkeypatch):
    own, phone = Remote(live.kiosk.core.port), paired_remote(live.kiosk, secure=True)
    camera, frame = live.kiosk.camera, "/_/phone/camera/frame?tab=a"
    own.post("/api/game", PLAYERS)
    phone.post("/_/phone/camera/start", {"tab": "a"})
    phone.post(frame, grey_jpeg(120))
    own.post("/api/peg", {"player": "North", "points": 8})

    phone.send("POST", frame, grey_jpeg(120)[:100], {"Content-Length": "5000"})
    phone.close()
    with monkeypatch.context() as patch:
        patch.setattr(kinds, "SILENT_SECONDS", 0)
        wait_until(lambda: "No picture from" in camera.source.status.message)
        assert own.post("/api/peg", {"player": "South", "points": 3}).status == 200

    assert phone.post(frame, grey_jpeg(120)).status == 200
    assert own.get("/api/state").json["scores"] == {"North": 8, "South": 3}
