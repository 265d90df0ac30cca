"""What live play costs: python -m tools.benchmarks.live [idle] [count] [follow] [memory] [--minutes 60]

Films are composed at 1080p from the cards, tables and hands of `../shared`. Every figure is CPU time on one thread, so
it holds on a busy machine; composing a film is not counted. `films` measures how soon each card is in the log.
"""

from __future__ import annotations

import argparse
import itertools
import math
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import psutil

from companion.counting import HandWatch
from companion.referee import Watcher
from models.render import felt
from tests.support.paths import REPO
from tools.filming.camera import Film
from tools.filming.games import film_of
from tools.filming.habits import RATES
from tools.filming.judging import frames_of, watch_video
from vision import Table
from vision.reader import open_reader
from vision.tracking import Tracker

FULL_HD, FPS = (1920, 1080), 30
FIRST_SEED = 2000
SETTLING, IDLING = 5, 20  # seconds
IDLE_TABLES = 3
TIDY: dict[str, Any] = dict.fromkeys(RATES, False)


def idle() -> None:
    """Four cards are played, and then nobody does anything but hold their cards."""
    shares = []
    for seed in range(FIRST_SEED, FIRST_SEED + IDLE_TABLES):
        film = film_of(seed, deals=1, size=FULL_HD, **TIDY | {"fans": True, "sways": True, "wrists": True})
        stop = film.script.moments[4].let_go + 0.6
        film.script.freeze(stop)
        looks = _looks(film, Tracker(open_reader()), film.script.moments[0].rests - 2, stop + SETTLING + IDLING)
        shares.append(sum(spent for when, spent in looks if when >= stop + SETTLING) / IDLING)
    print(f"Resting arms and swaying hands: {', '.join(f'{share:.1%}' for share in shares)} of one core")


def count() -> None:
    """Each sample hand appears at once on a bare table that has been still. Frames that come meanwhile are dropped."""
    tracker, bare, now, delays = Tracker(open_reader()), felt(*FULL_HD), 0.0, []
    hands = [cv2.resize(cv2.imread(path), FULL_HD) for path in sorted((REPO / "samples").glob("*.jpg"))]
    for number, hand in enumerate(hands * 4):
        watch, laid_at = HandWatch(5), now + 3 + number / 71
        while now < laid_at + 3:
            began = time.process_time()
            showing = watch.see(tracker.see(hand if now >= laid_at else bare, now)) if tracker.wants(now) else None
            now += time.process_time() - began
            if showing and len(showing.cards) == 5:
                break
            now = math.floor(now * FPS + 1.001) / FPS
        delays.append(now - laid_at)
    print(f"From a bare table to a hand's count: median {statistics.median(delays):.2f} s, longest {max(delays):.2f} s")


def follow() -> None:
    film = film_of(FIRST_SEED, deals=1, size=FULL_HD, **TIDY | {"fans": True, "sways": True})
    with tempfile.TemporaryDirectory() as folder:
        film.write(Path(folder) / "deal.mp4", FPS)
        began = time.process_time()
        watched = watch_video(Path(folder) / "deal.mp4")
        share = (time.process_time() - began) / film.script.end
    print(f"A 1080p video, with its decoding: {share:.0%} of one core; {watched.scores} for {film.script.game.scores}")


def memory(minutes: float) -> None:
    """One tracker and one referee follow a game, and then a new pair the next."""
    played = 0.0
    for seed in itertools.count(FIRST_SEED):
        film, report_at = film_of(seed, deals=None, size=FULL_HD), 60.0
        for when, _ in _looks(film, Tracker(open_reader()), 0, 60 * minutes - played + 1):
            if when >= report_at:
                report_at += 60
                megabytes = psutil.Process().memory_info().rss / 1e6
                print(f"After {(played + when) / 60:.0f} min: {megabytes:.0f} MB", flush=True)
        played += film.script.end
        if played >= 60 * minutes:
            return


def _looks(film: Film, tracker: Tracker, start: float, end: float) -> Iterator[tuple[float, float]]:
    """The time of each frame that is looked at, and the CPU time that the tracker and the referee spend on it."""
    spent: list[tuple[float, float]] = []

    def tables() -> Iterator[Table]:
        for picture, when in frames_of(film, tracker, start, end):
            began = time.process_time()
            yield tracker.see(picture, when)
            spent.append((when, time.process_time() - began))

    for _ in Watcher().watch(tables()):
        yield from spent
        spent.clear()
    yield from spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help="all four by default")
    parser.add_argument("--minutes", type=float, default=10, help="of play, for memory")
    options = parser.parse_args()
    measures = {"idle": idle, "count": count, "follow": follow, "memory": lambda: memory(options.minutes)}
    if unknown := {*options.measures} - {*measures}:
        parser.error(f"there is no measure {min(unknown)}")
    cv2.setNumThreads(1)
    for name in options.measures or measures:
        measures[name]()


if __name__ == "__main__":
    main()
