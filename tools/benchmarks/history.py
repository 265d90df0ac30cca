"""Start-up, the history's pages, a peg, a backup and a restore, with 10,000 stored games.

python -m tools.benchmarks.history [GAMES]
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import psutil
from playwright.sync_api import sync_playwright

from companion.cribbage.game import Setup, encode_setup
from companion.store import FILE_NAME, Keeper, Store
from tests.support.browser import KIOSK, launch_chromium
from tests.support.cli import COMMAND
from tests.support.games import random_game

RUNS = 5
PEGS = 40
DIFFERENT_GAMES = 50
CLUB = [f"Player {number}" for number in range(1, 25)]
PAGES = {
    "Tallies": ("/history", "#games li"),
    "Standings, of every game": ("/history/standings?from=&to=", "#standings tbody tr"),
    "Games": ("/history/games", "#games li"),
    "The record of a player of the couple": ("/history/players?name=North", "#player article"),
}

# Notes when the page has drawn each view, by the clock that this process also reads.
STOPWATCH = """
window.drawn = [];
new MutationObserver((changes) => {
  if (changes.some(({ target }) => target.closest?.("#sides"))) drawn.push(Date.now());
}).observe(document, { childList: true, characterData: true, subtree: true });
"""


def fill(folder, games):
    """Whole games, card by card: fifty, over and over. A couple plays two in five, and a club the rest."""
    with closing(Store(folder)) as store:
        dealt = [random_game(seed, (2, 2, 2, 3, 4)[seed % 5]) for seed in range(DIFFERENT_GAMES)]
        models = [store.add(game, 0, on_table=False) for game in dealt]
        with store.database.writing() as sql:
            for number in range(games):
                model = models[number % len(models)]
                club = tuple(
                    CLUB[(number + seat * (1 + number % 7)) % len(CLUB)] for seat in range(model.game.setup.seats)
                )
                setup = Setup(("North", "South"), standing=(number, number)) if number % 5 < 2 else Setup(club)
                row = {"id": f"{number:012x}", "model": model.id, "setup": encode_setup(setup)}
                row["time"] = time.time() - 8 * 3600 * (games - number)
                sql.execute("INSERT INTO games VALUES (:id, :setup, :time, :time, :time, 1, NULL)", row)
                sql.execute(
                    "INSERT INTO events SELECT :id, id, :time, origin, joined, action FROM events WHERE game = :model",
                    row,
                )
                sql.execute(
                    "INSERT INTO summaries SELECT :id, version, summary FROM summaries WHERE game = :model", row
                )
        for model in models:
            store.delete(model.id)
        store.put_on_table(row["id"])
        with timed("A dated copy, checked"):
            Keeper(store, folder, nullcontext).copy_now()


@contextmanager
def started(folder):
    """The real command, and the seconds until it has answered with the game on the table."""
    began = time.perf_counter()
    arguments = ["--data", str(folder), "--port", "0", "--camera", "none", "--no-browser"]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://[\w.]+:\d+", line)))
            call(url, "/api/state")
            yield server, url, time.perf_counter() - began
        finally:
            server.terminate()


@contextmanager
def timed(what):
    began = time.perf_counter()
    yield
    print(f"{what}: {time.perf_counter() - began:.2f} s")


def call(url, path, body=None):
    with urlopen(url + path, body and json.dumps(body).encode()) as reply:
        return json.load(reply)


def report(what, seconds):
    print(f"{what}: median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms")


def time_start(what, folder):
    starts = []
    for _ in range(RUNS):
        with started(folder) as (_, _, seconds):
            starts.append(seconds)
    report(f"Start-up {what}, to the first answer", starts)


def time_pages(page, url):
    """Each is loaded after a result has been entered, when nothing that was added up is still at hand."""
    for what, (path, drawn) in PAGES.items():
        loads = []
        for run in range(RUNS):
            page.goto("about:blank")
            result = {"id": f"{path} {run}", "players": CLUB[:2], "day": "2020-01-01", "winner": 0, "scores": [0, 99]}
            call(url, "/_/history/result", result)
            began = time.perf_counter()
            page.goto(url + path)
            page.wait_for_selector(drawn)
            loads.append(time.perf_counter() - began)
        report(f"{what}, drawn in Chromium", loads)


def time_pegs(page, url):
    with timed("Starting a game, with its match found"):
        call(url, "/api/game", {"players": ["North", "South"]})
    page.add_init_script(STOPWATCH)
    page.goto(f"{url}/game")
    page.wait_for_function("() => drawn.length")
    delays = []
    for number in range(PEGS):
        time.sleep(0.1)
        views, sent = page.evaluate("drawn.length"), time.time()
        call(url, "/api/peg", {"player": ("North", "South")[number % 2], "points": 2})
        page.wait_for_function("(views) => drawn.length > views", arg=views)
        delays.append(page.evaluate("(views) => drawn[views]", views) / 1000 - sent)
    report("A peg, from its request to the redrawn game page", delays)


def main(games=10_000):
    with tempfile.TemporaryDirectory() as name:
        folder, backup = Path(name, "data"), Path(name, "games.backup")
        time_start("with no games", folder)
        fill(folder, games)
        print(f"{games} games, {(folder / FILE_NAME).stat().st_size / 1e6:.0f} MB")
        time_start("with them all", folder)
        with (
            sync_playwright() as playwright,
            closing(launch_chromium(playwright)) as browser,
            started(folder) as (server, url, _),
        ):
            with timed("The first tallies, asked for at the instant of starting"):
                call(url, "/_/history/tallies")
            page = browser.new_page(viewport=KIOSK)
            time_pages(page, url)
            time_pegs(page, url)
            print(f"The kiosk's memory: {psutil.Process(server.pid).memory_info().rss / 1e6:.0f} MB")
        for command in (["games"], ["backup", backup], ["restore", backup]):
            with timed(f"fifteen-two {command[0]}"):
                subprocess.run([*COMMAND, *command, "--data", folder], check=True, stdout=subprocess.DEVNULL)
        print(f"The backup: {backup.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
