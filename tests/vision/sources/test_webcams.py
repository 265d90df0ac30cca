"""Webcams, on each system's simulated driver."""

import time

import pytest

from tests.support import drivers
from tests.support.drivers import Webcam, level, only_on, reaches
from tests.support.kiosk import PATIENCE, wait_until
from vision.sources import attend_to_cameras, captured, list_cameras, listing_fault


def test_a_webcam_is_picked_up_when_it_appears(computer, start):
    source = start("auto")
    assert "No camera found" in reaches(source, "missing").message
    computer.plugged[0] = Webcam("Overhead", 20)
    attend_to_cameras()
    assert level(source.next_frame(PATIENCE)) == 20
    assert (source.name, source.status.state, computer.printed) == ("Overhead", "live", [])


def test_an_unplugged_webcam_is_found_again_by_name_and_no_other_stands_in(computer, start):
    overhead, facing = Webcam("Overhead", 30), Webcam("Facing the players", 90)
    computer.plug(overhead)
    source = start("0")
    reaches(source, "live")
    computer.plug(facing)
    assert "Overhead has stopped" in reaches(source, "missing").message
    computer.plug(facing, overhead)
    assert level(source.next_frame(PATIENCE)) == 30


@pytest.mark.parametrize("fault", ["busy", "silent", "garbled"])
def test_a_webcam_that_gives_no_picture_is_never_live_and_the_next_is_taken(computer, start, fault):
    useless = Webcam("Lid", **{fault: True})
    computer.plug(useless)
    source = start("auto")
    assert "other program" in wait_until(lambda: source.status.state != "opening" and source.status).message
    computer.plug(useless, Webcam("Overhead", 50))
    assert level(source.next_frame(PATIENCE)) == 50


@pytest.mark.parametrize("fault", ["silent", "garbled", "frozen"])
def test_a_webcam_that_falls_silent_is_missing_though_nobody_asks_for_frames(computer, start, monkeypatch, fault):
    for name, seconds in {"SILENT_SECONDS": 0.2, "FROZEN_SECONDS": 0.1, "PROOF_SECONDS": 0.05}.items():
        monkeypatch.setattr(captured, name, seconds)
    computer.plug(webcam := Webcam("Overhead"))
    source = start("0")
    reaches(source, "live")
    setattr(webcam, fault, True)
    opens = computer.opens
    wait_until(lambda: computer.opens > opens + 1 and "Overhead has stopped" in source.status.message)
    setattr(webcam, fault, False)
    reaches(source, "live")


def test_a_webcam_that_is_slow_to_wake_is_waited_for(computer, start):
    computer.plug(Webcam("Overhead", 40, waking=3))
    assert level(start("0").next_frame(PATIENCE)) == 40


def test_no_more_is_grabbed_than_the_camera_sends(computer, start):
    computer.plug(Webcam("Overhead"))
    began = time.monotonic()
    start("0")
    wait_until(lambda: computer.grabs > 30)
    assert computer.grabs <= 2 * (time.monotonic() - began) / drivers.FRAME_SECONDS + 1


def test_a_frame_that_is_asked_for_late_is_fresh(computer, start, monkeypatch):
    monkeypatch.setattr(captured, "PROOF_SECONDS", PATIENCE)
    computer.plug(webcam := Webcam("Overhead", 20))
    source = start("0")
    reaches(source, "live")
    webcam.level, grabs = 80, computer.grabs
    wait_until(lambda: computer.grabs > grabs + 3)
    assert level(source.next_frame(PATIENCE)) == 80


@only_on("linux")
def test_frames_are_drained_but_not_decoded_while_none_is_wanted(computer, start, monkeypatch):
    monkeypatch.setattr(captured, "PROOF_SECONDS", PATIENCE)
    computer.plug(Webcam("Overhead"))
    reaches(start("0"), "live")
    grabs, retrieves = computer.grabs, computer.retrieves
    wait_until(lambda: computer.grabs > grabs + 20)
    assert computer.retrieves == retrieves


@only_on("win32")
def test_a_grey_camera_gives_three_channels_under_directshows_own_number(computer, start):
    computer.plug(Webcam("Lid"), Webcam("Infrared", 60, grey=True))
    frame = start("701").next_frame(PATIENCE)
    assert (frame.picture.shape, level(frame)) == ((48, 64, 3), 60)


@only_on("win32")
def test_cameras_that_cannot_be_listed_say_so_and_go_by_number(computer, start):
    computer.can_list = False
    assert "_windows_backend" in listing_fault()
    assert [camera.name for camera in list_cameras()] == ["Camera 0", "Camera 1", "Camera 2"]
    source = start("auto")
    assert "cannot be listed" in reaches(source, "missing").message
    computer.plugged[1] = Webcam("Overhead", 70)
    assert (level(source.next_frame(PATIENCE)), source.name) == (70, "Camera 1")


@only_on("darwin")
def test_a_mac_asks_once_and_is_quiet_until_it_is_allowed(computer, start):
    computer.permission = drivers.NOT_ASKED
    computer.plug(Webcam("Overhead", 30))
    source = start("auto")
    assert "Answer macOS's question" in reaches(source, "missing").message
    computer.permission = drivers.DENIED
    wait_until(lambda: "System Settings" in source.status.message)
    computer.permission = drivers.ALLOWED
    assert level(source.next_frame(PATIENCE)) == 30
    assert (computer.questions, computer.printed) == (1, [])


def test_twins_are_told_apart(computer):
    computer.plug(Webcam("Lid"), Webcam("Twin"), Webcam("Twin"))
    assert [(camera.spec, camera.name) for camera in list_cameras()] == [("0", "Lid"), ("1", "Twin"), ("2", "Twin (2)")]
