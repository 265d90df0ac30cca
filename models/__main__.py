"""Render the scenes, train the three networks and export them: `python -m models`. Run it again to resume."""

from __future__ import annotations

import math
import multiprocessing
import shutil
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import replace
from functools import partial
from pathlib import Path

import click
import cv2

from models.render import cut_photo_scenes, fetch_art, photo_lots, render_shard
from models.train import Lesson, find_false_hits, inherit, learn, write_halfway

SHARDS = 96
# The first round learns from rendered scenes alone, well enough to label the real photos and to find its false hits.
FIRST_ROUND = (Lesson("locator-1", 2000, 6e-3), Lesson("index-1", 6000, 4e-3), Lesson("face-1", 3500, 4e-3))
SECOND_ROUND = (
    Lesson("locator-2", 14000, 5e-3, after="locator-1"),
    Lesson("index-2", 56000, 3e-3, after="index-1"),
    Lesson("face-2", 30000, 3e-3, after="face-1"),
)
FURTHER_RATE = 1 / 3  # of the second round's rates, for weights that are already good
_HERE = Path(__file__).resolve().parent
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.option(
    "--photos",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Real photos to learn from too: a folder for each source, with a labels.jsonl.",
)
@click.option("--work", type=_FOLDER, default=_HERE / "work", help="Keeps the art, the scenes and the checkpoints.")
@click.option("--out", type=_FOLDER, default=_HERE, help="Gets the three ONNX files.")
@click.option(
    "--share", type=click.FloatRange(0.001), default=1.0, help="Scales the scenes and steps; 0.01 for a trial."
)
@click.option("--minutes", type=click.FloatRange(1), default=math.inf, help="Takes fewer steps, to end in this time.")
@click.option(
    "--after",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with the three ONNX files, to train further in place of a first round.",
)
def main(photos: Path | None, work: Path, out: Path, share: float, minutes: float, after: Path | None) -> None:
    deadline = time.time() + minutes * 60

    def lessons(planned: Sequence[Lesson], folder: Path, share_of_time: float) -> list[Callable[[], None]]:
        ends = time.time() + (deadline - time.time()) * share_of_time
        return [partial(learn, work, lesson.scaled(share, ends), folder) for lesson in planned]

    first, second = work / "first-round", work / "second-round"
    shards = range(max(1, round(SHARDS * share)))
    fetch_art(work)
    _run("Scenes", [partial(render_shard, work, photos, number) for number in shards])
    if after:
        _run("The given weights", [partial(inherit, work, lesson, after, first) for lesson in FIRST_ROUND])
    else:
        _run("First round", lessons(FIRST_ROUND, first, 0.2), together=True)
    lots = photo_lots(photos, share) if photos else []
    _run(
        "Real photos and false hits",
        [partial(cut_photo_scenes, work, first, number, *lot) for number, lot in enumerate(lots)]
        + [partial(find_false_hits, shard, first) for shard in sorted((work / "scenes").glob("*.npz"))],
    )
    rest = [replace(lesson, rate=lesson.rate * FURTHER_RATE) for lesson in SECOND_ROUND] if after else SECOND_ROUND
    _run("Second round", lessons(rest, second, 1), together=True)
    if after:
        write_halfway(first, second, out)
    else:
        shutil.copytree(second, out, dirs_exist_ok=True)


def _run(stage: str, jobs: Sequence[Callable[[], None]], *, together: bool = False) -> None:
    """In a process for each core, or for each job if they are to run `together`."""
    started = time.monotonic()
    with ProcessPoolExecutor(len(jobs) if together else None, initializer=_use_one_thread) as pool:
        try:
            for job in as_completed(map(pool.submit, jobs)):
                job.result()
        except BaseException:
            for process in multiprocessing.active_children():
                process.terminate()
            raise
    print(f"{stage}: {time.monotonic() - started:.0f} s", flush=True)


def _use_one_thread() -> None:
    cv2.setNumThreads(0)


if __name__ == "__main__":
    main()
