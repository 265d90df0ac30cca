"""The camera service: choosing, remembering, pausing and surviving."""

import json

import pytest

from companion.kiosk import StartError
from companion.kiosk.features.camera import choice, remembered_camera, routes, service
from tests.support.devices import paired
from tests.support.hands import FRAME, PHOTO, FixedReader, write_video
from tests.support.kiosk import wait_until
from vision import Table, TableCard
from vision.sources import PushedSource
from vision.sources.cameras import Camera
from vision.sources.kinds import hide_password


@pytest.fixture
def webcams(monkeypatch):
    """The list of cameras that are plugged in. No real device or address is opened."""
    plugged_in = [Camera("0", "Laptop"), Camera("1", "Over the table")]
    for module in (choice, routes):
        monkeypatch.setattr(module, "list_cameras", lambda: plugged_in)
    monkeypatch.setattr(choice, "open_source", lambda spec: PushedSource(hide_password(spec)))
    monkeypatch.setattr(service, "RETRY", 0.05)
    return plugged_in


@pytest.fixture
def photo(tmp_path):
    (tmp_path / "table.jpg").write_bytes(PHOTO)
    return str(tmp_path / "table.jpg")


def test_a_camera_is_remembered_by_name_and_picked_up_when_it_appears(make_kiosk, webcams):
    first = make_kiosk()
    first.core.app.test_client().post("/_/camera/choose", json={"camera": "1"})
    first.core.stop()
    webcams.pop()
    camera = make_kiosk(camera=None).camera
    assert camera.view()["message"].startswith("Over the table is not plugged in")
    webcams.append(Camera("4", "Over the table"))
    assert wait_until(lambda: camera.source).name == "4"


def test_an_address_replaces_a_working_camera_only_once_it_gives_a_picture(make_kiosk, photo, network_camera):
    kiosk = make_kiosk(camera=photo, reader=FixedReader("5H"))
    client, address = kiosk.core.app.test_client(), f"http://{network_camera.host}/table"
    network_camera.on = False
    for typed, cause in (("http://", "names no camera"), (address, "No picture from")):
        assert cause in client.post("/_/camera/choose", json={"camera": typed}).json["error"]
        assert (kiosk.camera.view()["name"], kiosk.camera.view()["state"]) == ("table.jpg", "live")
    assert remembered_camera(kiosk.core.options.data) == "auto"
    network_camera.on = True
    assert client.post("/_/camera/choose", json={"camera": address}).json["state"] == "live"
    assert remembered_camera(kiosk.core.options.data) == address


def test_a_streams_password_is_never_sent_to_a_page(client, network_camera):
    replies = [client.post("/_/camera/choose", json={"camera": f"http://north:hunter2@{network_camera.host}/table"})]
    replies += [client.get(path) for path in ("/_/camera", "/_/camera/choices", "/_/count", "/_/decks")]
    assert all(network_camera.host in reply.text and "hunter2" not in reply.text for reply in replies)


def test_only_the_kiosks_own_machine_sets_a_stream(kiosk, webcams):
    phone = paired(kiosk)
    assert phone.post("/_/camera/choose", json={"camera": "rtsp://127.0.0.1/table"}).status_code == 403
    assert kiosk.camera.source is None
    assert phone.post("/_/camera/choose", json={"camera": "1"}).status_code == 200


def test_a_page_cannot_open_a_file(client, photo):
    assert client.post("/_/camera/choose", json={"camera": photo}).status_code == 400


def test_a_missing_file_stops_the_start(make_kiosk, tmp_path):
    with pytest.raises(StartError, match="no such file"):
        make_kiosk(camera=str(tmp_path / "gone.mp4"))


def test_the_preview_names_the_cards_and_pauses(make_kiosk, photo):
    client = make_kiosk(camera=photo, reader=FixedReader("5H 5S/5C")).core.app.test_client()

    def marks():
        header = client.get("/_/camera/preview.jpg").headers.get("X-Marks")
        return header and [(mark["card"], len(mark["outline"])) for mark in json.loads(header)["cards"]]

    wait_until(lambda: marks() and ("5H", 4) in marks())
    assert client.post("/_/camera/pause", json={"paused": True}).json["state"] == "paused"
    assert client.get("/_/camera/preview.jpg").status_code == 204


def test_the_preview_marks_no_card_that_may_be_in_a_hand(make_kiosk, photo, monkeypatch):
    seen = FixedReader("5H 6H 7H 8H").read(FRAME).cards
    signs = {}, {"held": 0.95, "fan": 1}, {"held": 0.4}, {"at_rest": False}
    cards = tuple(TableCard(track, seen[track], **sign) for track, sign in enumerate(signs))
    monkeypatch.setattr(service.Tracker, "see", lambda _, frame, time: Table(time, 640, 480, cards))
    client = make_kiosk(camera=photo).core.app.test_client()
    header = wait_until(lambda: client.get("/_/camera/preview.jpg").headers.get("X-Marks"))
    assert [mark["card"] for mark in json.loads(header)["cards"]] == ["5H"]


def test_faults_in_the_reader_or_a_subscriber_do_not_stop_the_camera(make_kiosk, photo, monkeypatch):
    monkeypatch.setattr(service, "RETRY", 0.05)
    reader, tables = FixedReader("5H"), []
    reader.read = lambda picture, **_: 1 / 0
    camera = make_kiosk(camera=photo, reader=reader).camera
    camera.subscribe(lambda table, frame: 1 / 0)
    camera.subscribe(lambda table, frame: tables.append(table))
    wait_until(lambda: camera.view()["state"] == "failed")
    del reader.read
    wait_until(lambda: any(table.cards for table in tables))
    assert camera.view()["state"] == "live"


def test_the_table_stays_as_a_video_left_it(make_kiosk, tmp_path):
    video = write_video(tmp_path / "short.avi", [(FRAME, 1)])
    camera = make_kiosk(camera=str(video), reader=FixedReader("5H")).camera
    wait_until(lambda: camera.view()["state"] == "ended" and camera.latest)
    ended = camera.latest.table.time
    wait_until(lambda: camera.latest.table.time > ended and camera.latest.table.cards)
