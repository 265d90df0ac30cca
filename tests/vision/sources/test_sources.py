import socket

import pytest

from tests.support.drivers import level, reaches
from tests.support.kiosk import PATIENCE
from tests.support.pictures import encoded, grey_jpeg, png_claiming, quarters
from vision.photos import PhotoError
from vision.sources import PushedSource, SourceError, capture, kinds, open_source
from vision.sources.kinds import hide_password


def test_a_stream_reconnects_and_its_password_never_shows(network_camera, start, capfd):
    source = start(f"http://north:nineteen@{network_camera.host}/video?pwd=nineteen")
    assert level(source.next_frame(PATIENCE)) == 50
    network_camera.on = False
    message = reaches(source, "missing").message
    network_camera.level, network_camera.on = 90, True
    assert level(source.next_frame(PATIENCE)) == 90
    assert source.name == f"http://{network_camera.host}"
    assert "nineteen" not in message + "".join(capfd.readouterr())


def test_a_stream_that_never_answers_times_out_quietly(start, monkeypatch, capfd):
    monkeypatch.setattr(capture, "STREAM_TIMEOUT_MS", 200)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        reaches(start(f"rtsp://north:nineteen@127.0.0.1:{silent.getsockname()[1]}/"), "missing")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("spec", ["http://", " RTSP:// ", "https:///live", "rtsp://north:nineteen@", "http://?video"])
def test_an_address_with_no_host_is_refused(spec):
    with pytest.raises(SourceError, match="names no camera"):
        open_source(spec)


@pytest.mark.parametrize(
    ("spec", "shown"),
    [
        ("rtsp://admin:secret@camera.test:554/live", "rtsp://camera.test:554"),
        (" RTSP://admin:sec@ret@camera.test/live", "rtsp://camera.test"),
        ("rtsp://admin:12/secret@camera.test/live", "rtsp://…"),
        ("rtsp://admin:secret", "rtsp://…"),
        ("http://camera.test/video?user=admin&pwd=sec@ret", "http://…"),
        ("rtsp://camera.test/user=admin_password=secret", "rtsp://camera.test"),
        ("admin:secret@camera.test/live", "camera.test/live"),
        ("hand@home.jpg", "hand@home.jpg"),
    ],
)
def test_a_password_is_hidden_wherever_it_stands(spec, shown):
    assert hide_password(spec) == shown


def test_a_photo_is_a_still_table(tmp_path, start):
    (tmp_path / "hand.png").write_bytes(encoded(quarters(), "PNG"))
    source = start(tmp_path / "hand.png")
    first, second = source.next_frame(PATIENCE), source.next_frame(PATIENCE)
    assert first.picture.shape == (96, 150, 3)
    assert second.time > first.time


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", b"fifteen two, fifteen four\n" * 500, "not a video"),
        ("broken.mp4", b"\0\0\0\x18ftypmp42" + bytes(500), "not a video"),
        ("empty.mp4", b"", "empty"),
        ("vast.png", png_claiming(9000, 9000), "too large"),
    ],
    ids=range(4),
)
def test_a_file_that_can_never_play_is_refused(tmp_path, capfd, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SourceError, match=cause):
        open_source(str(tmp_path / name))
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "spec", ["", "gone.mp4", "-1", "a\0b", "x" * 5000, "ftp://north:nineteen@camera.test"], ids=range(6)
)
def test_a_spec_that_names_nothing_is_refused(spec):
    with pytest.raises(SourceError) as refusal:
        open_source(spec)
    assert "nineteen" not in str(refusal.value)


def test_pushed_frames_replace_each_other_and_never_queue():
    source = PushedSource("Phone")
    for grey in (10, 20, 30):
        source.push(grey_jpeg(grey))
    assert level(source.next_frame(0)) == 30
    assert source.next_frame(0) is None


def test_a_phone_that_stops_sending_is_missing(monkeypatch):
    source = PushedSource("Phone")
    source.push(grey_jpeg(10))
    with pytest.raises(PhotoError, match="9 megapixels"):
        source.push(png_claiming(4000, 3000))
    monkeypatch.setattr(kinds, "SILENT_SECONDS", 0)
    assert "No picture from Phone" in reaches(source, "missing").message
