"""Walks Flask's route map, so that a route added later is held to the same rules."""

import re

from tests.support.devices import PAGE_REQUEST, Remote, every_route, home_listener, paired, paired_remote, stranger

OPEN_TO_ALL = {"/pair", "/_/pair", "/static/<path:filename>"}


def test_every_route_but_a_listed_few_refuses_an_unpaired_device(live):
    Remote(live.kiosk.core.port).post("/api/game", {"players": ["North", "South"]})
    port = home_listener(live.kiosk).port
    routes = [(method, path) for method, path, rule in every_route(live.kiosk.core.app) if rule.rule not in OPEN_TO_ALL]
    assert {("GET", "/"), ("GET", "/api/state"), ("GET", "/_/camera/preview.jpg")} <= set(routes)
    pretence = {"Host": f"127.0.0.1:{port}", "X-Forwarded-For": "127.0.0.1", "Authorization": "Bearer none"}
    for remote in (Remote(port), Remote(port, live.kiosk.core.options.data)):
        for method, path in routes:
            for headers in ({}, pretence):
                remote.send(method, path, None, headers)
                reply = remote.receive()
                assert reply.status == 401, (method, path)
                assert method == "HEAD" or list(reply.json) == ["error"]


def test_an_unpaired_browser_is_sent_to_a_page_that_tells_it_nothing(kiosk, client):
    before = stranger(kiosk).get("/pair").text
    client.post("/api/game", json={"players": ["North", "South"]})
    client.post("/_/devices/invitation")
    assert stranger(kiosk).get("/pair").text == before
    for method, path, rule in every_route(kiosk.core.app):
        if method == "GET" and rule.rule not in OPEN_TO_ALL:
            reply = stranger(kiosk).get(path, headers=PAGE_REQUEST)
            assert reply.status_code == 401 or reply.location == "/pair", path


def test_the_open_static_route_reaches_no_other_file(live):
    remote = Remote(home_listener(live.kiosk).port)
    assert remote.get("/static/devices/pair.js").status == 200
    for path in ("/static/../app.py", "/static/%2e%2e/app.py", "/static/..%2fapp.py"):
        assert remote.get(path).status in (400, 401, 404)


def test_a_paired_device_can_neither_pair_others_nor_delete(kiosk):
    phone = paired(kiosk)
    guarded = [
        (method, path)
        for method, path, rule in every_route(kiosk.core.app)
        if method == "DELETE" or (method == "POST" and re.search("delete|forget", rule.rule)) or "/devices" in rule.rule
    ]
    assert ("POST", "/_/devices/invitation") in guarded
    for method, path in guarded:
        assert phone.open(path, method=method, json={}).status_code == 403, (method, path)
    assert len(kiosk.pairing.registry.all()) == 1


def test_a_streams_password_is_in_no_reply_and_no_log(live, network_camera, capfd, caplog):
    own, phone = Remote(live.kiosk.core.port), paired_remote(live.kiosk)
    address = {"camera": f"http://north:open-sesame@{network_camera.host}/table"}
    chosen = own.post("/_/camera/choose", address)
    network_camera.on = False
    refused = own.post("/_/camera/choose", address)
    assert (chosen.status, refused.status) == (200, 400)
    view = chosen.json
    while view["state"] != "missing":
        view = own.get(f"/_/camera?after={view.get('revision')}").json
    paths = [path for method, path, _ in every_route(live.kiosk.core.app) if method == "GET"]
    replies = [chosen, refused, *(asker.get(path) for path in paths for asker in (own, phone))]
    assert not [reply for reply in replies if b"open-sesame" in reply.content]
    assert "open-sesame" not in caplog.text + "".join(capfd.readouterr())
