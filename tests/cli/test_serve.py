"""The real command, in a process of its own."""

import os
import re
import signal
import socket
import subprocess

import psutil
import pytest

from tests.support.cli import COMMAND
from tests.support.devices import Remote
from tests.support.kiosk import PATIENCE


class Served:
    def __init__(self, *args):
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, args)], stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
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

    def listening_on(self):
        return [tuple(c.laddr) for c in psutil.Process(self.process.pid).net_connections() if c.status == "LISTEN"]


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*args, port=0):
        usual = ["--data", tmp_path, "--no-browser", "--lan-address", "127.0.0.1", "--port", port]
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
    assert served.listening_on() == [("127.0.0.1", port)]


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
