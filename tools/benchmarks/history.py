"""Start-up, the history page and a peg, with 5,000 stored games.

python -m tools.benchmarks.history [GAMES]
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import psutil
from playwright.sync_api import sync_playwright

from companion.cribbage.game import Setup
from companion.store import FILE_NAME, Store
from tests.support.browser import KIOSK, launch_chromium
from tests.support.cli import COMMAND
from tests.support.games import random_game

RUNS = 5
PEGS = 40
CLUB = [f"Player {number}" for number in range(1, 25)]

# Notes when the page has drawn each view, by the clock that this process also reads.
STOPWATCH = """
window.drawn = [];
new MutationObserver((changes) => {
  if (changes.some(({ target }) => target.id === "sides")) drawn.push(Date.now());
}).observe(document, { childList: true, subtree: true });
"""


def fill(folder, games):
    """Whole games, card by card: fifty different ones, dealt round a club of 24 players."""
    played = [random_game(seed, (2, 2, 2, 3, 4)[seed % 5]) for seed in range(50)]
    with closing(Store(folder)) as store:
        store._connection.execute("PRAGMA synchronous = OFF")
        for number in range(games):
            game = played[number % len(played)]
            players = tuple(CLUB[(number + seat * (1 + number % 7)) % len(CLUB)] for seat in range(game.setup.seats))
            store.add(replace(game, setup=Setup(players)), 1.7e9 + 3600 * number, on_table=number == games - 1)


def start(folder):
    """The real command, and the seconds until it has answered with the game on the table."""
    began = time.perf_counter()
    arguments = ["--data", str(folder), "--port", "0", "--camera", "none", "--no-browser"]
    server = subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, encoding="utf-8")
    url = next(found[0] for line in server.stdout if (found := re.search(r"http://[\w.]+:\d+", line)))
    assert call(url, "/api/state")["winner"]
    return server, url, time.perf_counter() - began


def call(url, path, body=None):
    with urlopen(url + path, body and json.dumps(body).encode()) as reply:
        return json.load(reply)


def cpu(server):
    return sum(psutil.Process(server.pid).cpu_times()[:2])


def report(what, seconds):
    print(f"{what}: median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms")


def time_pages(server, url):
    with sync_playwright() as playwright, closing(launch_chromium(playwright)) as browser:
        page = browser.new_page(viewport=KIOSK)
        loads, work = [], []
        for _ in range(RUNS):
            began, used = time.perf_counter(), cpu(server)
            page.goto(f"{url}/history")
            page.wait_for_selector(".player")
            loads.append(time.perf_counter() - began)
            work.append(cpu(server) - used)
        report("History page, drawn in Chromium", loads)
        report("  of which the server's CPU", work)

        call(url, "/api/game", {"players": ["North", "South"]})
        page.add_init_script(STOPWATCH)
        page.goto(f"{url}/game")
        page.wait_for_selector(".side")
        delays = []
        for number in range(PEGS):
            time.sleep(0.1)
            sent = time.time()
            call(url, "/api/peg", {"player": ("North", "South")[number % 2], "points": 2})
            page.wait_for_function("(views) => drawn.length >= views", arg=number + 2)
            delays.append(page.evaluate("drawn.at(-1)") / 1000 - sent)
        report("A peg, from its request to the redrawn game page", delays)


def main(games=5000):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, games)
        print(f"{games} games, {(folder / FILE_NAME).stat().st_size / 1e6:.0f} MB")
        starts, work = [], []
        for run in range(RUNS):
            server, url, seconds = start(folder)
            with server:
                try:
                    starts.append(seconds)
                    work.append(cpu(server))
                    if run == RUNS - 1:
                        report("Start-up, to the first answer", starts)
                        report("  of which CPU", work)
                        time_pages(server, url)
                finally:
                    server.terminate()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
