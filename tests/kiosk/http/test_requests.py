from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.kiosk.http import requests
from tests.support.kiosk import PATIENCE, open_streams, wait_until

PAUSE = "/_/camera/pause"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("content_type", ["application/json", "application/x-www-form-urlencoded", None])
def test_json_is_taken_as_any_shell_sends_it(client, encoding, content_type):
    assert client.post(PAUSE, data='{"paused": true}'.encode(encoding), content_type=content_type).json["paused"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "paused: Field required"),
        (b"{", "Invalid JSON"),
        (b"[]", "object"),
        (b'{"paused": 1}', "paused: Input should be a valid boolean"),
        (b'{"paused": "\xff"}', "UTF-8"),
        (b"[" * 30_000, "Invalid JSON"),
    ],
    ids=range(6),
)
def test_a_bad_body_is_refused_with_its_cause(client, body, words):
    reply = client.post(PAUSE, data=body)
    assert reply.status_code == 400
    assert words in reply.json["error"]


def test_the_limit_on_a_body_is_exact(client):
    assert client.post(PAUSE, data=b'{"paused": true}'.ljust(64_000)).status_code == 200
    reply = client.post(PAUSE, data=b'{"paused": true}'.ljust(64_001))
    assert (reply.status_code, reply.json["error"]) == (413, "That is too large to send: the limit is 64 kB.")


def test_a_poll_waits_for_its_own_topic(kiosk, client):
    revision = client.get("/_/devices").json["revision"]
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(kiosk.core.app.test_client().get, f"/_/devices?after={revision}")
        wait_until(lambda: open_streams(kiosk) == 1)
        kiosk.core.hub.publish("something else")
        assert not kiosk.core.hub.wait(["devices"], revision, timeout=0)
        kiosk.core.hub.publish("devices")
        assert poll.result(PATIENCE).json["revision"] > revision
    assert open_streams(kiosk) == 0


def test_a_poll_that_sees_no_change_ends_with_the_same_revision(client, monkeypatch):
    monkeypatch.setattr(requests, "POLL_SECONDS", 0)
    monkeypatch.setattr(requests, "LEFT_CHECK_SECONDS", 0)
    view = client.get("/_/devices").json
    assert client.get(f"/_/devices?after={view['revision']}").json == view


def test_a_revision_from_before_a_restart_is_answered_at_once(make_kiosk):
    first = make_kiosk()
    revision = first.core.app.test_client().get("/_/devices").json["revision"]
    first.core.stop()
    assert make_kiosk().core.app.test_client().get(f"/_/devices?after={revision}").json["revision"] > revision
