"""Ten screens and a phone camera at once: `python -m tools.benchmarks.devices`.

The kiosk runs in its own process with the trained reader, and its home network is loopback, so no figure includes
Wi-Fi. The screens are clients that long-poll as the pages do; the time is to the view's arrival, not to its drawing.
The phone sends rendered 1280×720 frames over HTTPS in which a shape never stops moving.
"""

import os
import re
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException
from pathlib import Path

import cv2
import psutil

from companion.kiosk.limits import OPEN_STREAMS
from tests.support.cli import COMMAND
from tests.support.devices import Remote
from tests.support.kiosk import wait_until
from tests.support.paths import REPO
from vision.photos import encode_jpeg

SCREENS = 10
PEGS = 100
FRAME_GAP = 0.125
PLAYERS = ["North", "South"]
GONE = (OSError, HTTPException)


class KioskProcess:
    def __init__(self, data):
        self.data = data
        flags = ["--data", str(data), "--port", "0", "--camera", "none", "--lan-address", "127.0.0.1", "--no-browser"]
        self.process = subprocess.Popen([*COMMAND, *flags], stdout=subprocess.PIPE, encoding="utf-8")
        self.port = int(re.search(r":(\d+)", self.process.stdout.readline())[1])

    def ask(self, path, body=None):
        own = Remote(self.port)
        return (own.get(path) if body is None else own.post(path, body)).json

    def pair(self, secure=False):
        view = self.ask("/_/devices/invitation", {})
        self.home_port = int(view["urls"][0].rpartition(":")[2])
        device = Remote(self.home_port, self.data if secure else None)
        assert device.post("/_/pair", {"code": view["invitation"]["code"]}).status == 200
        return device


@contextmanager
def kiosk_on(data):
    kiosk = KioskProcess(data)
    try:
        yield kiosk
    finally:
        kiosk.process.kill()
        kiosk.process.communicate()


class Screen(threading.Thread):
    """Notes when it first sees each total of the two scores."""

    def __init__(self, remote):
        super().__init__(daemon=True)
        self.remote, self.saw = remote, {}
        self.start()

    def run(self):
        revision = None
        with suppress(*GONE):
            while True:
                view = self.remote.get(f"/_/game?after={revision}").json
                revision, game = view["revision"], view["game"]
                self.saw.setdefault((game["id"], sum(side["score"] for side in game["sides"])), time.perf_counter())


class PhoneCamera(threading.Thread):
    def __init__(self, remote):
        super().__init__(daemon=True)
        table = cv2.imread(str(REPO / "samples" / "twenty-nine.jpg"))
        sweep = [cv2.circle(table.copy(), (x, 620), 90, (120, 150, 200), -1) for x in range(100, 1200, 70)]
        self.frames = [encode_jpeg(frame, quality=85) for frame in sweep]
        self.remote, self.sent, self.alive = remote, 0, True
        remote.post("/_/phone/camera/start", {"tab": "a"})
        self.start()

    def run(self):
        while self.alive:
            began, frame = time.perf_counter(), self.frames[self.sent % len(self.frames)]
            self.sent += self.remote.post("/_/phone/camera/frame?tab=a", frame).status == 200
            time.sleep(max(0, began + FRAME_GAP - time.perf_counter()))
        self.remote.send("POST", "/_/phone/camera/frame?tab=a", frame[:999], {"Content-Length": str(len(frame))})


def new_game(kiosk):
    kiosk.ask("/api/game", {"players": PLAYERS})
    return kiosk.ask("/_/game")["game"]["id"]


def time_pegs(label, kiosk, screens, camera):
    game, buttons, delays = new_game(kiosk), kiosk.pair(), []
    began, frames = time.perf_counter(), camera.sent
    for total in range(1, PEGS + 1):
        time.sleep(0.11)
        tapped = time.perf_counter()
        buttons.post("/api/peg", {"player": PLAYERS[total % 2], "points": 1})
        wait_until(lambda key=(game, total): all(key in screen.saw for screen in screens))
        delays.append(1000 * (max(screen.saw[game, total] for screen in screens) - tapped))
    rate = (camera.sent - frames) / (time.perf_counter() - began)
    print(
        f"{label}: a peg reaches the last of {len(screens)} screens in a median {statistics.median(delays):.0f} ms, "
        f"95th percentile {statistics.quantiles(delays, n=20)[-1]:.0f} ms (aim 100), longest {max(delays):.0f} ms; "
        f"{rate:.1f} frames a second came in"
    )


@contextmanager
def stalled(kiosk, openings):
    with ExitStack() as sockets:
        clients = [sockets.enter_context(socket.create_connection(("127.0.0.1", kiosk.home_port))) for _ in openings]
        for client, opening in zip(clients, openings, strict=True):
            client.sendall(opening)
        yield clients


def time_vanishing(kiosk):
    """Fill every place for a waiting page, vanish, and see when a new page may wait again."""

    poll = f"/_/devices?after={kiosk.ask('/_/devices')['revision']}"
    vanishing = [Remote(kiosk.port) for _ in range(OPEN_STREAMS)]
    for remote in vanishing:
        remote.send("GET", poll)

    def may_wait():
        probe = Remote(kiosk.port)
        probe.connection.timeout = 0.25
        try:
            return probe.get(poll).status != 429
        except TimeoutError:
            return True

    time.sleep(0.5)
    assert not may_wait()
    began = time.perf_counter()
    for remote in vanishing:
        remote.close()
    wait_until(may_wait)
    print(f"{OPEN_STREAMS} pages vanish: a new one has a place within {time.perf_counter() - began:.1f} s")


def race(kiosk):
    """Two devices tap at once, and each also sends taps under ids that the other uses."""
    new_game(kiosk)

    def tap(player, device):
        for n in range(40):
            device.post("/api/peg", {"player": player, "points": 1})
            device.post("/api/peg", {"player": "North", "points": 1, "id": f"both-{n}"})

    with ThreadPoolExecutor() as pool:
        list(pool.map(tap, PLAYERS, [kiosk.pair(), kiosk.pair(secure=True)]))
    return check("160 racing taps, 40 of them sent twice", kiosk, {"North": 80, "South": 40})


def check(label, kiosk, expected):
    scores = kiosk.ask("/api/state")["scores"]
    print(f"{label}: {scores}, {'as it should be' if scores == expected else f'NOT {expected}'}")
    return scores == expected


def main():
    with tempfile.TemporaryDirectory() as folder:
        with kiosk_on(Path(folder)) as kiosk:
            new_game(kiosk)
            screens = [Screen(kiosk.pair(secure=n % 2)) for n in range(SCREENS)]
            camera = PhoneCamera(kiosk.pair(secure=True))
            wait_until(lambda: camera.sent > 16)
            time_pegs("With the camera", kiosk, screens, camera)

            with stalled(kiosk, [b"\x16\x03\x01\x02\x00"] * 15 + [b"GET / HT"] * 15) as clients:
                began = time.perf_counter()
                with ThreadPoolExecutor() as pool:
                    pegging = pool.submit(time_pegs, "And 30 stalled clients", kiosk, screens, camera)
                    for client in clients:
                        with suppress(ConnectionError):
                            client.recv(4096)
                    dropped = time.perf_counter() - began
                    pegging.result()
            print(f"The stalled clients were all dropped after {dropped:.1f} s")
            time_vanishing(kiosk)
            sound = [race(kiosk)]

            camera.alive = False
            wait_until(lambda: kiosk.ask("/_/camera")["state"] == "missing")
            kiosk.ask("/api/peg", {"player": "South", "points": 2})
            sound.append(check("The camera dies in mid-frame, then 2 for South", kiosk, {"North": 80, "South": 42}))
            print(f"Memory at the end: {psutil.Process(kiosk.process.pid).memory_info().rss / 1e6:.0f} MB")

            began = time.perf_counter()
            kiosk.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
            kiosk.process.wait()
            print(f"Ctrl-C with {SCREENS} streams open: stopped in {time.perf_counter() - began:.2f} s")
        with kiosk_on(Path(folder)) as kiosk:
            sound.append(check("After a restart", kiosk, {"North": 80, "South": 42}))
    sys.exit(not all(sound))


if __name__ == "__main__":
    main()
