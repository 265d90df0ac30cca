import json
import socket

import pytest

from companion.kiosk.features.camera.choice import CameraChoice
from companion.kiosk.features.computer import checks
from companion.kiosk.settings import Settings
from tests.support.cli import run
from tests.support.pictures import grey_jpeg
from vision import ReaderError


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "list_cameras", list)
    monkeypatch.setattr(checks, "WARM_UP_SECONDS", 0)

    def examine(*args):
        outcome = run("doctor", "--json", "--data", tmp_path / "data", "--port", 0, *args)
        report = json.loads(outcome.stdout)
        troubles = [finding for findings in report.values() for finding in findings if finding["level"] != "ok"]
        assert all(finding["fix"] for finding in troubles)
        assert outcome.status == any(finding["level"] == "fault" for finding in troubles)
        return {topic: " ".join(f"{f['level']}: {f['text']}" for f in findings) for topic, findings in report.items()}

    return examine


def test_a_sound_machine_with_no_camera_has_no_fault_and_is_left_unchanged(doctor, tmp_path):
    report = doctor()
    assert list(report) == ["cameras", "model", "data", "network"]
    assert report["cameras"] == "note: No webcam was found."
    assert "fault" not in "".join(report.values())
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "finding"),
    [
        (grey_jpeg(120, (1280, 720)), "ok: view.jpg gives 1280×720 pixels."),
        (grey_jpeg(120, (640, 480)), "note: view.jpg gives 640×480 pixels, which covers only a small table."),
        (grey_jpeg(0, (1280, 720)), "fault: view.jpg gives 1280×720 pixels, but they are black."),
    ],
    ids=["good", "small", "black"],
)
def test_the_cameras_picture_is_judged(doctor, tmp_path, content, finding):
    (tmp_path / "view.jpg").write_bytes(content)
    assert doctor("--camera", tmp_path / "view.jpg")["cameras"] == finding


def test_a_webcam_that_will_not_open_is_a_fault(doctor, monkeypatch):
    monkeypatch.setattr("vision.sources.captured.open_webcam", lambda number: None)
    assert doctor("--camera", 99)["cameras"] == "fault: Camera 99 gives no picture."


def test_a_remembered_stream_is_tried_and_its_password_kept_out(doctor, tmp_path, monkeypatch):
    monkeypatch.setattr("vision.sources.captured.open_stream", lambda url: None)
    (tmp_path / "data").mkdir()
    CameraChoice("rtsp://north:open-sesame@127.0.0.1:0/live").remember(Settings(tmp_path / "data"))
    assert doctor()["cameras"] == "fault: rtsp://127.0.0.1:0 gives no picture."


def test_a_model_that_will_not_load_is_a_fault(doctor, monkeypatch):
    def broken(model):
        raise ReaderError("The card model is missing.")

    monkeypatch.setattr(checks, "open_reader", broken)
    assert doctor()["model"] == "fault: The card model is missing."


@pytest.mark.parametrize("name", ["games.sqlite3", "settings.json", "devices.json", "certificate.pem"])
def test_each_damaged_file_is_named(doctor, tmp_path, name):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / name).write_text("nineteen " * 50)
    assert f"{name} is damaged" in doctor()["data"]


def test_a_folder_that_cannot_be_made_is_a_fault(doctor, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written" in doctor("--data", tmp_path / "file" / "data")["data"]


def test_a_running_kiosks_port_and_folder_are_no_fault(doctor, live):
    report = doctor("--port", live.kiosk.core.port)
    assert f"note: Port {live.kiosk.core.port} is taken" in report["network"]
    assert "fault" not in report["data"]


def test_words_give_the_fix(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        words = run("doctor", "--camera", "none", "--data", tmp_path, "--port", taken.getsockname()[1]).stdout
    assert "Fix: If that is not Fifteen Two itself" in words
