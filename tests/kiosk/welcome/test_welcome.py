"""Who is met by the welcome, and what each answer sets up."""

import json
import shutil

import pytest

from companion.cli.serve import demo_video
from tests.support.devices import PAGE_REQUEST, paired
from tests.support.drivers import only_on
from tests.support.paths import REPO

VERSION_1 = REPO / "tests" / "kiosk" / "stored"

# A kiosk that is given no camera looks for one, so it is given a simulated computer with none.
pytestmark = [pytest.mark.usefixtures("computer"), only_on("linux")]


def is_welcomed(kiosk, path="/"):
    reply = kiosk.core.app.test_client().get(path, headers=PAGE_REQUEST)
    assert reply.status_code in (200, 302)
    return reply.location == "/welcome"


def is_guided(client, path):
    return 'id="guide"' in client.get(path, headers=PAGE_REQUEST).text


def test_a_newcomer_is_met_at_the_front_page_alone_and_again_after_a_restart(make_kiosk):
    kiosk = make_kiosk(camera=None)
    assert is_welcomed(kiosk)
    assert not any(is_welcomed(kiosk, path) for path in ("/?photo", "/game", "/api/state"))
    assert kiosk.core.app.test_client().get("/").status_code == 200
    kiosk.core.stop()
    assert is_welcomed(make_kiosk(camera=None))


@pytest.mark.parametrize("name", ["settings.json", "devices.json"])
def test_the_owner_of_a_released_data_folder_is_no_newcomer(make_kiosk, tmp_path, name):
    shutil.copy(VERSION_1 / name, tmp_path)
    assert not is_welcomed(make_kiosk(camera=None, data=tmp_path))
    assert (tmp_path / name).read_bytes() == (VERSION_1 / name).read_bytes()


def test_someone_who_has_only_played_is_no_newcomer(make_kiosk):
    kiosk = make_kiosk(camera=None)
    client = kiosk.core.app.test_client()
    client.post("/api/game", json={"players": ["North", "South"]})
    client.post("/_/game/aside")
    assert kiosk.core.settings.names() == []
    assert not is_welcomed(kiosk)


@pytest.mark.parametrize("options", [{"camera": "none"}, {"camera": str(demo_video()), "demo": True}])
def test_a_camera_or_the_demo_on_the_command_line_is_an_answer(build_kiosk, options):
    kiosk = build_kiosk(**options)
    try:
        assert not is_welcomed(kiosk)
    finally:
        kiosk.core.stop()


def test_a_skip_is_remembered_and_changes_nothing_else(make_kiosk, tmp_path):
    kiosk = make_kiosk(camera=None, data=tmp_path)
    kiosk.core.app.test_client().post("/_/welcome/leave")
    kiosk.core.stop()
    assert json.loads((tmp_path / "settings.json").read_bytes()) == {"format": 1, "settings": {"welcomed": True}}
    assert not is_welcomed(make_kiosk(camera=None, data=tmp_path))


@pytest.mark.parametrize(
    ("kit", "counting", "following"),
    [("laptop", "held", "off"), ("phone", "table", "game"), ("webcam", "table", "game"), ("none", "tap", "game")],
)
def test_each_answer_sets_how_hands_are_counted_and_games_followed(kiosk, client, kit, counting, following):
    kiosk.follower.choose("hands", None)
    assert client.post("/_/welcome/lead", json={"kit": kit}).json["leading"]
    assert (kiosk.counter.view()["mode"], kiosk.follower.mode) == (counting, following)
    assert (kiosk.pairing.network.listener is not None) == (kit == "phone")


def test_the_guide_is_on_two_pages_of_the_kiosks_own_screen_until_it_is_left(kiosk, client):
    client.post("/_/welcome/lead", json={"kit": "none"})
    assert [path for path in ("/", "/game", "/board", "/settle") if is_guided(client, path)] == ["/", "/game"]
    client.post("/_/welcome/leave")
    assert not is_guided(client, "/")


def test_a_paired_phone_is_neither_led_nor_let_change_the_answer(kiosk, client):
    client.post("/_/welcome/lead", json={"kit": "none"})
    phone = paired(kiosk)
    assert not is_guided(phone, "/")
    assert phone.post("/_/welcome/lead", json={"kit": "laptop"}).status_code == 403
    assert kiosk.counter.view()["mode"] == "tap"


def test_with_no_network_a_phone_is_refused_and_the_question_stands(make_kiosk, monkeypatch):
    monkeypatch.setattr("companion.kiosk.features.devices.network.home_addresses", lambda bind_to: [])
    kiosk = make_kiosk(camera=None)
    reply = kiosk.core.app.test_client().post("/_/welcome/lead", json={"kit": "phone"})
    assert "on no network" in reply.json["error"]
    assert is_welcomed(kiosk)
