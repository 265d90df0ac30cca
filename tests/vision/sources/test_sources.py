import socket
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np
import pytest

from tests.support.kiosk import PATIENCE, wait_until
from tests.support.pictures import encoded, grey_jpeg, png_claiming, quarters, write_fade
from vision.photos import PhotoError
from vision.sources import PushedSource, SourceError, cameras, capture, captured, kinds, open_source, video_frames
from vision.sources.cameras import Camera
from vision.sources.kinds import hide_password


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(captured, "RETRY_SECONDS", 0.05)


@contextmanager
def started(source):
    source.start()
    try:
        yield source
    finally:
        source.stop()


def level(frame):
    return round(frame.picture.mean() / 10) * 10


def reaches(source, state):
    return wait_until(lambda: (status := source.status).state == state and status)


class Webcams:
    """Stands in for the drivers: `plugged` maps a number to a name; its picture is grey level 10 × number."""

    def __init__(self, monkeypatch):
        self.plugged, self.busy = {}, False
        self.opened = self.grabbed = self.decoded = 0
        monkeypatch.setattr(
            captured, "list_cameras", lambda: [Camera(str(n), name) for n, name in self.plugged.items()]
        )
        monkeypatch.setattr(captured, "open_webcam", self.open)
        monkeypatch.setattr(captured, "ask_permission", lambda number: None)

    def open(self, number):
        if number not in self.plugged or self.busy:
            return None
        self.opened += 1
        self.current = number, self.plugged[number]
        return self

    def grab(self):
        time.sleep(0.002)
        self.grabbed += 1
        return self.current in self.plugged.items()

    def retrieve(self):
        self.decoded += 1
        return True, np.full((48, 64, 3), 10 * self.current[0], np.uint8)

    def release(self):
        pass


@pytest.fixture
def webcams(monkeypatch):
    return Webcams(monkeypatch)


def test_a_webcam_is_picked_up_when_it_appears(webcams):
    with started(open_source("auto")) as source:
        assert "No camera found" in reaches(source, "missing").message
        webcams.plugged = {2: "Overhead"}
        assert level(source.next_frame(PATIENCE)) == 20
        assert (source.name, source.status.state) == ("Overhead", "live")


def test_an_unplugged_webcam_is_found_again_by_name_and_no_other_stands_in(webcams):
    webcams.plugged = {1: "Overhead"}
    with started(open_source("1")) as source:
        reaches(source, "live")
        webcams.plugged = {1: "Facing the players"}
        assert "Overhead has stopped" in reaches(source, "missing").message
        webcams.plugged = {1: "Facing the players", 3: "Overhead"}
        assert level(source.next_frame(PATIENCE)) == 30


def test_a_webcam_that_is_in_use_says_so(webcams):
    webcams.plugged, webcams.busy = {0: "Overhead"}, True
    with started(open_source("0")) as source:
        assert "other program" in reaches(source, "missing").message


def test_frames_are_drained_but_decoded_only_when_asked_for(webcams):
    webcams.plugged = {0: "Overhead"}
    with started(open_source("0")) as source:
        wait_until(lambda: webcams.grabbed > 20)
        assert webcams.decoded == 0
        assert source.next_frame(PATIENCE).number > 20
        assert webcams.decoded == 1


def test_a_webcam_that_repeats_one_frame_is_opened_again(webcams, monkeypatch):
    monkeypatch.setattr(captured, "FROZEN_SECONDS", 0.05)
    webcams.plugged = {0: "Overhead"}
    with started(open_source("0")) as source:
        wait_until(lambda: source.next_frame(1) and webcams.opened > 1)


def test_windows_falls_back_to_the_same_camera_under_directshow(monkeypatch):
    found = {
        cv2.CAP_MSMF: {0: "Lid", 1: "Twin", 2: "Twin"},
        cv2.CAP_DSHOW: {0: "Virtual", 1: "Twin", 2: "Twin", 3: "Lid"},
    }
    monkeypatch.setattr(cameras, "_backends", lambda: cameras.BACKENDS["win32"])
    monkeypatch.setattr(cameras, "_enumerate", lambda backend: dict(found[backend]))
    assert cameras.list_cameras() == [
        Camera("0", "Lid"),
        Camera("1", "Twin"),
        Camera("2", "Twin (2)"),
        Camera("700", "Virtual"),
    ]
    assert cameras.backends_for(0) == [(0, cv2.CAP_MSMF), (3, cv2.CAP_DSHOW)]
    assert cameras.backends_for(2) == [(2, cv2.CAP_MSMF), (2, cv2.CAP_DSHOW)]
    assert cameras.backends_for(700) == [(0, cv2.CAP_DSHOW)]


class Mjpeg(BaseHTTPRequestHandler):
    def do_GET(self):
        if not self.server.on:
            return self.send_error(503)
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        frame = grey_jpeg(self.server.level)
        part = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(frame), frame)
        try:
            while self.server.on:
                self.wfile.write(part)
                time.sleep(0.01)
        except OSError:
            pass

    def log_message(self, *_):
        pass


def test_a_stream_reconnects_and_its_password_never_shows(capfd):
    with ThreadingHTTPServer(("127.0.0.1", 0), Mjpeg) as server:
        server.on, server.level = True, 50
        threading.Thread(target=server.serve_forever, daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        with started(open_source(f"http://north:nineteen@{host}/video?pwd=nineteen")) as source:
            assert level(source.next_frame(PATIENCE)) == 50
            server.on = False
            message = reaches(source, "missing").message
            server.on, server.level = True, 90
            assert level(source.next_frame(PATIENCE)) == 90
        server.on = False
        server.shutdown()
    assert source.name == f"http://{host}"
    assert "nineteen" not in message + "".join(capfd.readouterr())


def test_a_stream_that_never_answers_times_out_quietly(monkeypatch, capfd):
    monkeypatch.setattr(capture, "STREAM_TIMEOUT_MS", 200)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        with started(open_source(f"rtsp://north:nineteen@127.0.0.1:{silent.getsockname()[1]}/")) as source:
            reaches(source, "missing")
        source._thread.join(PATIENCE)
    assert capfd.readouterr() == ("", "")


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


def test_a_video_plays_to_its_end(tmp_path):
    path = str(write_fade(tmp_path / "fade.avi", frames=5, fps=50))
    with started(open_source(path)) as source:
        reaches(source, "ended")
    assert source.next_frame(PATIENCE) is None


def test_video_frames_come_with_their_times(tmp_path):
    path = write_fade(tmp_path / "fade.avi").rename(tmp_path / "Bésigue 手札 100%d.avi")
    assert [level(frame) for frame in video_frames(path)] == list(range(0, 200, 10))
    sampled = [(round(frame.time, 2), level(frame)) for frame in video_frames(path, fps=5)]
    assert sampled == [(0, 0), (0.2, 40), (0.4, 80), (0.6, 120), (0.8, 160)]


def test_a_photo_is_a_still_table(tmp_path):
    (tmp_path / "hand.png").write_bytes(encoded(quarters(), "PNG"))
    with started(open_source(str(tmp_path / "hand.png"))) as source:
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
