import pytest

from tests.support.devices import every_route, paired
from tests.support.drivers import Webcam, only_on
from tests.support.hands import FixedReader
from tests.support.kiosk import wait_until


def findings(kiosk):
    report = kiosk.core.app.test_client().get("/_/computer/findings").json
    return {topic: " ".join(f"{f['level']}: {f['text']}" for f in found) for topic, found in report.items()}


def test_a_paired_device_can_neither_quit_nor_read_the_log(kiosk):
    phone = paired(kiosk)
    routes = [(method, path) for method, path, _ in every_route(kiosk.core.app) if "/computer" in path]
    assert ("POST", "/_/computer/quit") in routes
    for method, path in routes:
        with phone.open(path, method=method) as reply:
            assert reply.status_code == 403, (method, path)
    assert not kiosk.core.asked_to_quit.is_set()


@only_on("win32")
def test_the_findings_judge_the_camera_in_use_without_opening_it_again(make_kiosk, computer):
    computer.plug(Webcam("Overhead", level=0))
    kiosk = make_kiosk(camera="0", reader=FixedReader(""))
    wait_until(lambda: kiosk.camera.latest)
    report = findings(kiosk)
    assert report["cameras"] == "fault: Overhead gives 64×48 pixels, but they are black."
    assert "fault" not in report["model"] + report["data"] + report["network"]
    assert computer.opens == 1
    computer.plug()
    wait_until(lambda: findings(kiosk)["cameras"].startswith("fault: Overhead has stopped"))


@pytest.mark.parametrize("name", ["devices.json", "certificate.pem"])
def test_the_findings_name_a_file_that_is_damaged_meanwhile(kiosk, name):
    (kiosk.core.options.data / name).write_text("nineteen")
    assert f"{name} is damaged" in findings(kiosk)["data"]
