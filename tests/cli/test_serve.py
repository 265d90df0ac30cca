"""The real command, in a process of its own."""

import os
import re
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from tests.support.cli import COMMAND
from tests.support.devices import Remote
from tests.support.kiosk import PATIENCE


def with_browser(module):
    """The command of that module, on a computer whose browser only prints the address that it is given."""
    browser = "os.environ['BROWSER'] = 'any'; webbrowser.open = lambda url: print('Browser:', url, flush=True)"
    return sys.executable, "-c", f"import os, webbrowser; {browser}; from {module} import main; main()"


class Served:
    def __init__(self, *command):
        self.process = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
        )
        self.printed = ""

    def prints(self, pattern):
        for line in self.process.stdout:
            self.printed += line
            if match := re.search(pattern, line):
                return match
        pytest.fail(f"never printed {pattern}:\n{self.printed}{self.process.stderr.read()}")

    def port(self):
        return int(self.prints(r"is at http://127\.0\.0\.1:(\d+)")[1])

    def browser_port(self):
        return int(self.prints(r"^Browser: http://127\.0\.0\.1:(\d+)")[1])


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*args, port=0, command=(*COMMAND, "--no-browser")):
        usual = [*command, "--data", tmp_path, "--lan-address", "127.0.0.1", "--port", port]
        started.append(Served(*usual, *(args if {"--demo", "--camera"} & set(args) else [*args, "--camera", "none"])))
        return started[-1]

    yield start
    for served in started:
        served.process.kill()
        served.process.communicate()


def test_a_taken_port_falls_back_to_a_free_one_and_says_so(start):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        served = start(port=taken)
        port = served.port()
    assert f"Port {taken} is taken, so the kiosk is on port {port}." in served.printed
    assert Remote(port).get("/").status == 200


def test_it_listens_on_loopback_alone(start):
    served = start()
    port = served.port()
    sockets = psutil.Process(served.process.pid).net_connections()
    assert [tuple(each.laddr) for each in sockets if each.status == "LISTEN"] == [("127.0.0.1", port)]


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process on Windows")
def test_ctrl_c_stops_it_with_streams_open_and_loses_nothing(start):
    served = start("--lan")
    port = served.port()
    home_port = int(served.prints(r"http://127\.0\.0\.1:(\d+)/pair")[1])
    own = Remote(port)
    own.post("/api/game", {"players": ["North", "South"]})
    own.post("/api/peg", {"player": "North", "points": 2})
    revision = own.get("/_/game").json["revision"]
    screens = [Remote(port) for _ in range(5)]
    for screen in screens:
        screen.send("GET", f"/_/game?after={revision}")
    with socket.create_connection(("127.0.0.1", home_port)) as stalled:
        stalled.sendall(b"GET / HT")
        own.get("/api/state")
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait(PATIENCE) == 0
    assert served.process.stderr.read() == ""
    assert Remote(start().port()).get("/api/state").json["scores"] == {"North": 2, "South": 0}


def test_lan_prints_a_code_in_the_terminal_and_another_when_that_is_used(start):
    served = start("--lan")
    port, code = served.prints(r"^http://127\.0\.0\.1:(\d+)/pair#(\w+)").groups()
    assert served.printed.count("█") > 100
    phone = Remote(int(port))
    assert phone.get("/api/state").status == 401
    assert phone.post("/_/pair", {"code": code}).status == 200
    assert phone.get("/api/state").status == 200
    assert served.prints(r"/pair#(\w+)")[1] != code


def test_the_demo_plays_its_video(start):
    own = Remote(start("--demo").port())
    view = own.get("/_/camera").json
    while view["state"] == "opening":
        view = own.get(f"/_/camera?after={view['revision']}").json
    assert (view["name"], view["state"]) == ("demo.mp4", "live")


def test_a_camera_that_can_never_work_is_refused_in_one_line(start):
    process = start("--camera", "gone.mp4").process
    assert process.communicate(timeout=PATIENCE) == ("", "fifteen-two: gone.mp4: There is no such file.\n")
    assert process.returncode == 2


def test_a_second_start_opens_the_page_of_the_first_until_that_quits(start, tmp_path):
    both = [start(command=with_browser("companion.cli")) for _ in range(2)]
    port = both[0].browser_port()
    assert both[1].browser_port() == port
    second, first = sorted(both, key=lambda served: "already running" not in served.printed)
    assert second.process.wait(PATIENCE) == 0

    unseen = start().process
    assert f"already running on this data folder, at http://127.0.0.1:{port}\n" in unseen.communicate()[1]
    assert unseen.returncode == 2

    assert Remote(port).post("/_/computer/quit").json == {"quitting": True}
    assert first.process.wait(PATIENCE) == 0
    assert Remote(start().port()).get("/").status == 200
    assert "without quitting" not in (tmp_path / "log.txt").read_text("utf-8")


def test_a_kiosk_that_was_killed_is_not_taken_for_running_and_the_log_tells_of_it(start):
    killed = start()
    killed.port()
    killed.process.kill()
    killed.process.wait()
    assert b"ended without quitting" in Remote(start().port()).get("/_/computer/log").content


def test_with_no_terminal_a_failure_to_start_is_shown_in_the_browser_and_logged(start, tmp_path):
    served = start("--camera", "<b>.mp4", command=with_browser("companion.cli.double_click"))
    page = Remote(served.browser_port()).get("/").content.decode()
    assert "could not start" in page
    assert "&lt;b&gt;.mp4: " in page
    assert served.process.wait(PATIENCE) == 2
    assert "Could not start: <b>.mp4" in (tmp_path / "log.txt").read_text("utf-8")
