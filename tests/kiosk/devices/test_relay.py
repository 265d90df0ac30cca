import pytest

from companion.kiosk.features.devices import relay
from tests.support.devices import paired
from tests.support.kiosk import set_clock, wait_until
from tests.support.pictures import grey_jpeg, png_claiming
from vision import Reading


class BareTable:
    def read(self, picture, *, index_height=None, repeats=False):
        return Reading(picture.shape[1], picture.shape[0])


@pytest.fixture
def kiosk(make_kiosk):
    return make_kiosk(reader=BareTable())


def be_camera(device, tab="a"):
    assert device.post("/_/phone/camera/start", json={"tab": tab}).status_code == 200
    return device


def send(device, frame=None, tab="a"):
    return device.post(f"/_/phone/camera/frame?tab={tab}", data=grey_jpeg(120) if frame is None else frame)


def test_frames_reach_the_camera_service_whichever_way_the_phone_is_turned(kiosk, client):
    phone, camera = be_camera(paired(kiosk)), kiosk.camera
    for size in ((320, 180), (180, 320)):
        send(phone, grey_jpeg(120, size))
        wait_until(lambda size=size: camera.latest and camera.latest.frame.shape[1::-1] == size)
    assert (camera.view()["name"], camera.view()["state"]) == ("Computer", "live")


def test_the_last_to_ask_is_the_camera_and_the_other_is_told(kiosk, client):
    phone = be_camera(paired(kiosk))
    be_camera(client)
    assert (send(phone).status_code, send(client).status_code) == (409, 200)
    phone.post("/_/phone/camera/stop", json={"tab": "a"})
    assert send(client).status_code == 200
    client.post("/_/camera/choose", json={"camera": "none"})
    assert send(client).status_code == 409


def test_a_sender_learns_that_the_kiosk_has_restarted(kiosk):
    assert send(paired(kiosk)).status_code == 410


def test_removing_the_phone_ends_its_turn_as_camera(kiosk, client):
    be_camera(paired(kiosk))
    client.delete(f"/_/devices/{kiosk.pairing.registry.all()[0].id}")
    assert kiosk.camera.source is None


def test_frames_past_the_rate_are_refused_until_the_next_second(kiosk, monkeypatch):
    set_clock(monkeypatch, relay, 0)
    phone = be_camera(paired(kiosk))
    assert [send(phone).status_code for _ in range(21)] == [200] * 20 + [429]
    set_clock(monkeypatch, relay, 1)
    assert send(phone).status_code == 200


@pytest.mark.parametrize(
    ("frame", "words"),
    [
        (b"", "empty"),
        (b"static", "not a photo"),
        (png_claiming(4000, 3000), "9 megapixels"),
        (bytes(6_000_001), "6 MB"),
    ],
    ids=range(4),
)
def test_a_bad_frame_is_refused_and_the_next_is_taken(kiosk, frame, words):
    phone = be_camera(paired(kiosk))
    assert words in send(phone, frame).json["error"]
    assert send(phone).status_code == 200


def test_during_a_deal_the_sender_is_told_to_hide_its_picture(kiosk):
    phone = be_camera(paired(kiosk))
    assert send(phone).json["hidden"] is False
    kiosk.camera.hide_when(lambda: True)
    assert send(phone).json == {"hidden": True, "paused": False, "cards": None}
