"""The kiosk's peak memory, and how soon a laid hand is counted: `python -m tools.benchmarks.kiosk_memory`.

A kiosk in its own process watches a rendered 1080p video while a screen follows its preview. It is then sent large
photos, several at once, and learns a deck.
"""

import io
import json
import socket
import statistics
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import cv2
import pillow_heif
import psutil
from PIL import Image

from models.render import felt, lay_out
from tests.support.cli import COMMAND
from tests.support.hands import write_video
from tests.support.kiosk import wait_until
from tests.support.paths import REPO

FULL_HD = 1920, 1080
SAMPLES = sorted((REPO / "samples").glob("*.jpg"))
LIMIT_MB = 400
DIRECT = build_opener(ProxyHandler({}))


class KioskProcess:
    def __init__(self, process, port):
        self.process, self.port = psutil.Process(process.pid), port
        self.peak = 0

    def open(self, path, body=None):
        return DIRECT.open(f"http://127.0.0.1:{self.port}{path}", body)

    def ask(self, path, body=None):
        with self.open(path, body) as reply:
            return json.load(reply)

    def is_up(self):
        with suppress(OSError):
            return self.ask("/_/count")

    def sample_memory(self):
        with suppress(psutil.Error):
            while True:
                self.peak = max(self.peak, self.process.memory_info().rss)
                time.sleep(0.005)

    def report(self, stage):
        now = self.process.memory_info().rss
        print(f"{stage:<47}peak {self.peak / 1e6:4.0f} MB, then {now / 1e6:4.0f} MB")
        peak, self.peak = self.peak, 0
        return peak / 1e6


@contextmanager
def kiosk_watching(video, data):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--camera", str(video), "--data", str(data), "--port", str(port), "--no-browser"]
    with subprocess.Popen([*COMMAND, *options], stdout=subprocess.DEVNULL) as process:
        try:
            kiosk = KioskProcess(process, port)
            threading.Thread(target=kiosk.sample_memory, daemon=True).start()
            wait_until(kiosk.is_up)
            yield kiosk
        finally:
            process.terminate()


def encoded(picture, size, kind, **options):
    file = io.BytesIO()
    Image.fromarray(picture[..., ::-1]).resize(size).save(file, kind, **options)
    return file.getvalue()


def follow_video(kiosk):
    """Seconds to each hand's count from the last frame of the bare table, which is a little before it was laid."""
    delays, bare_at, last_hand = [], None, None
    while (view := kiosk.ask("/_/count"))["camera"]["state"] != "ended":
        if view["hand"] not in (None, last_hand) and bare_at:
            delays.append(time.monotonic() - bare_at)
            bare_at, last_hand = None, view["hand"]
        with kiosk.open("/_/camera/preview.jpg") as preview:
            if preview.status == 200 and Image.open(preview).convert("L").getextrema()[1] < 200:
                bare_at = float(preview.headers["X-Frame"])
        time.sleep(0.04)
    return delays


def learn_deck(kiosk):
    for suit in "SHDC":
        places = [(rank + suit, 130 + 170 * (n % 7), 220 + 280 * (n // 7), 0) for n, rank in enumerate("A23456789TJQK")]
        kiosk.ask(f"/_/decks/lesson/photo?suit={suit}", encoded(lay_out(places, card_height=220), FULL_HD, "JPEG"))
    kiosk.ask("/_/decks/lesson/finish", b'{"name": "Plain"}')
    wait_until(lambda: not kiosk.ask("/_/decks")["fitting"])


def main():
    pillow_heif.register_heif_opener()
    hands = [cv2.resize(cv2.imread(path), FULL_HD) for path in SAMPLES]
    scenes = [scene for hand in hands * 2 for scene in ((felt(*FULL_HD), 3), (hand, 3))]
    uploads = {
        "Three 12 MP JPEGs at once": [encoded(hands[0], (4608, 2592), "JPEG")] * 3,
        "Three 48 MP JPEGs at once": [encoded(hands[0], (9216, 5184), "JPEG")] * 3,
        "Three 12 MP PNGs at once": [encoded(hands[0], (4608, 2592), "PNG")] * 3,
        "A 48 MP PNG": [encoded(hands[0], (9216, 5184), "PNG")],
        "A 48 MP HEIC": [encoded(hands[0], (9216, 5184), "HEIF", tile_size=512, enc_params={"preset": "ultrafast"})],
    }
    with tempfile.TemporaryDirectory() as folder:
        video = write_video(Path(folder) / "hands.avi", scenes, fps=15)
        with kiosk_watching(video, Path(folder) / "data") as kiosk:
            delays = follow_video(kiosk)
            peaks = [kiosk.report("Watching 1080p video")]
            for name, photos in uploads.items():
                with ThreadPoolExecutor() as senders:
                    list(senders.map(kiosk.ask, ["/_/count/photo"] * len(photos), photos))
                peaks.append(kiosk.report(name))
            learn_deck(kiosk)
            peaks.append(kiosk.report("Learning a deck"))
    print(f"Highest: {max(peaks):.0f} MB, against a limit of {LIMIT_MB} MB")
    print(
        f"From the bare table to a rendered hand's count: median {statistics.median(delays):.2f} s, "
        f"longest {max(delays):.2f} s ({len(delays)} of {len(scenes) // 2} hands counted)"
    )


if __name__ == "__main__":
    main()
