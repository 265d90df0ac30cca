"""The videos of `../shared` that were made elsewhere: python -m tools.benchmarks.videos [PART_OF_A_NAME...]

A film must end on its true score. A real clip must show each of its cards once and in order, and no other.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.support.paths import SHARED
from tools.filming.judging import Watched, watch_video

LAMP_BANDING = SHARED / "faults" / "files" / "lamp-banding.mp4", {"scores": {"Pone": 5, "Dealer": 49}}
STARTER_AND_PLAY = 9  # cards; a longer run is no deal of cribbage


def videos() -> Iterator[tuple[Path, dict[str, Any]]]:
    yield LAMP_BANDING
    for labels in (SHARED / "films" / "truth.jsonl", *sorted(SHARED.glob("footage/*/labels.jsonl"))):
        rows = map(json.loads, labels.read_text(encoding="utf-8").splitlines())
        yield from ((labels.parent / row["file"], row) for row in rows if row["file"].endswith(".mp4"))


def verdict(watched: Watched, truth: dict[str, Any]) -> str:
    asked = f"{len(watched.of('question'))} questions, {len(watched.of('correction'))} corrections"
    if "scores" in truth:
        scores = [*truth["scores"].values()]
        return f"{'right' if watched.scores == scores else 'WRONG'}: {watched.scores} for {scores}; {asked}"
    cards = truth["cards"]
    is_right = watched.laid == cards and watched.cards[:STARTER_AND_PLAY] == cards[:STARTER_AND_PLAY]
    found = f"tracked {' '.join(watched.laid) or 'nothing'}; called {' '.join(map(str, watched.cards)) or 'nothing'}"
    return f"{'right' if is_right else 'WRONG'}: {found}; {asked}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[""])
    names = parser.parse_args().names
    for path, truth in videos():
        if any(name in path.name for name in names):
            print(f"{path.name} is {verdict(watch_video(path), truth)}", flush=True)


if __name__ == "__main__":
    main()
