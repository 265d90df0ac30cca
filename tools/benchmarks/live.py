"""What live play costs: python -m tools.benchmarks.live [--minutes 60]

Frames are composed in memory, at 1080p and 30 a second, from the real cards of `../shared/photos/whole-decks`, and go
through the tracker and the referee. Composing them, like a camera's own decoding, is not counted.
"""

import argparse
import itertools
import statistics
import time

import cv2
import numpy as np
import psutil

from companion.cribbage.game import Setup, extend, new_game
from companion.cribbage.game.events import NewDeal
from companion.referee import Referee
from tests.support.paths import PHOTOS
from tools.filming.camera import Film
from tools.filming.decks import photographed_deck
from tools.filming.games import filmed_script
from vision.reader import open_reader
from vision.tracking import Tracker

FPS = 30
PROMPT = 0.5  # seconds
STILL_SECONDS = 60


class Pipeline:
    """Runs in step with a camera: frames that come while one is being read are dropped."""

    def __init__(self):
        self.tracker = Tracker(open_reader())
        self.cpu = self.busy_until = 0.0

    def new_game(self):
        self.game, self.referee = extend(new_game(Setup(("North", "South"))), [NewDeal(1)]), Referee()

    def offer(self, now, make_frame):
        if now < self.busy_until or not self.tracker.wants(now):
            return
        frame = make_frame()
        cpu, wall = time.process_time(), time.perf_counter()
        self.game = extend(self.game, self.referee.see(self.game, self.tracker.see(frame, now)), "camera")
        self.cpu += time.process_time() - cpu
        self.busy_until = now + time.perf_counter() - wall


def play(pipeline, script, film, began, seconds):
    """For each card, the delay from its coming to rest until it is in the log, and why it had to wait, if it had."""
    pipeline.new_game()
    delays = {}
    for number in range(int(seconds * FPS)):
        pipeline.offer(began + number / FPS, lambda number=number: film.frame(number / FPS))
        deal = pipeline.game.deal
        true = [lay.card for lay in script.game.deals[min(deal.number, len(script.game.deals)) - 1].lays]
        for laid in deal.plays:
            if laid.card and laid.card[0] in true:
                key = deal.number - 1, true.index(laid.card[0])
                delays.setdefault(key, pipeline.busy_until - began - script.moments[key])
    return [(delay, excuse(script, *key)) for key, delay in delays.items()]


def excuse(script, deal, number):
    time = script.moments[deal, number]
    if (deal, number) == (0, 0):
        return "a game's first lead, which may be a cut for deal"
    spells = [spell.kind for spell in script.spells if spell.start < time + PROMPT and time < spell.end]
    return f"during a {spells[0]}" if spells else "in the clear"


def keep_still(pipeline, frame, began):
    """The share of one core, with a camera's noise in every frame."""
    rng = np.random.default_rng(0)
    frames = [cv2.add(frame, rng.integers(0, 9, frame.shape, np.uint8)) for _ in range(3)]
    for number in range(-5 * FPS, STILL_SECONDS * FPS):
        pipeline.cpu *= number != 0
        pipeline.offer(began + 5 + number / FPS, lambda number=number: frames[number % 3])
    return pipeline.cpu / STILL_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="of play; give 60 to see whether memory stays flat")
    seconds = 60 * parser.parse_args().minutes
    faces = photographed_deck(min((PHOTOS / "whole-decks").iterdir()))
    pipeline, delays, played = Pipeline(), [], 0.0
    for number in itertools.count():
        script = filmed_script(number, faces)
        film, length = Film(script, faces), min(script.end + 10, seconds - played)
        delays += play(pipeline, script, film, played, length)
        played += length
        print(f"After {played / 60:.0f} min: {psutil.Process().memory_info().rss / 1e6:.0f} MB", flush=True)
        if played >= seconds:
            break
    print(f"Play: {1000 * pipeline.cpu / (played * FPS):.1f} ms of CPU a frame")
    print("From rest to the log:")
    for kind in ("all", *sorted({why for _, why in delays})):
        some = [delay for delay, why in delays if kind in ("all", why)]
        print(
            f"  {kind}: {sum(delay <= PROMPT for delay in some)} of {len(some)} cards within 500 ms; "
            f"median {1000 * statistics.median(some):.0f} ms, longest {1000 * max(some):.0f} ms"
        )
    pipeline.new_game()
    print(f"A still table: {keep_still(pipeline, film.frame(script.moments[0, 3] + 0.6), played):.1%} of one core")


if __name__ == "__main__":
    main()
