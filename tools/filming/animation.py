"""Records `docs/images/demo.gif` from the running demo: python -m tools.filming.animation"""

import io
import shutil
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from companion.kiosk import create_kiosk, running
from tests.support.kiosk import loopback_options
from tests.support.paths import REPO

from .demo import DEMO

FROM, UNTIL, EVERY = 8.0, 46.0, 0.8  # seconds of the demo: its first deal
SPEED_UP = 2
SIZE = 880, 495


def record(page, began):
    frames = []
    while (now := time.monotonic() - began) < UNTIL:
        if now >= FROM:
            frames.append(page.screenshot(type="png"))
        page.wait_for_timeout(1000 * max(0.01, EVERY - (time.monotonic() - began - now)))
    return [Image.open(io.BytesIO(frame)).convert("RGB").resize(SIZE, Image.Resampling.LANCZOS) for frame in frames]


def main():
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        with running(create_kiosk(loopback_options(Path(data), camera=str(DEMO), demo=True)), 0) as url:
            began = time.monotonic()
            page.goto(url)
            frames = record(page, began)
            browser.close()
    palette = frames[-1].quantize(160, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    lasting = 1000 * (UNTIL - FROM) / len(frames) / SPEED_UP
    first.save(REPO / "docs" / "images" / "demo.gif", save_all=True, append_images=rest, duration=lasting, loop=0)


if __name__ == "__main__":
    main()
