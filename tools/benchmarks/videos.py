"""The whole pipeline, on 1080p films of real cards and on a real pan: python -m tools.benchmarks.videos

The films are composed from the photographs of `../shared/photos/whole-decks`. They are large, and not ours to pass on.
"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path

from models.render import labels_in
from tests.support.paths import PHOTOS
from tools.filming.camera import Film
from tools.filming.decks import photographed_deck
from tools.filming.games import filmed_script, watch

FPS = 10
TILTS = 0.05, 0.07, 0.04, 0.08, 0.06


def film_and_watch(number, folder, seed):
    decks = sorted((PHOTOS / "whole-decks").iterdir())
    faces = photographed_deck(decks[number % len(decks)])
    script, video = filmed_script(number, faces, seed), folder / f"game-{seed}-{number}.mp4"
    if not video.exists():
        Film(script, faces, tilt=TILTS[number % len(TILTS)]).write(folder / "unfinished.mp4", FPS)
        (folder / "unfinished.mp4").rename(video)
    *events, last = lines = watch(video)
    video.with_suffix(".jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    scores, kinds = list(last["scores"].values()), Counter(event["event"] for event in events)
    print(
        f"Game {number} ({script.habits.layout}, {len(script.game.deals)} deals, {script.end / 60:.0f} min): "
        f"{scores} for {script.game.scores}, {kinds['question']} questions, {kinds['correction']} corrections",
        flush=True,
    )
    return scores == script.game.scores


def watch_pans():
    for label in labels_in(PHOTOS / "video"):
        named, true = {event["card"] for event in watch(label.file) if event.get("card")}, set(label.cards)
        print(f"{label.file.name}: {len(named & true)} of {len(true)} cards; false: {sorted(named - true) or 'none'}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the films, and to find them next time")
    parser.add_argument("--games", type=int, nargs="*", default=range(5))
    parser.add_argument("--seed", type=int, default=1, help="the films of seed 0 guided the design")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        exact = [film_and_watch(number, folder, options.seed) for number in options.games]
    print(f"{sum(exact)} of {len(exact)} end on the exact score")
    watch_pans()


if __name__ == "__main__":
    main()
