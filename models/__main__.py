"""Render the scenes, train the three networks and export them: `python -m models`. Run it again to resume."""

from __future__ import annotations

import multiprocessing
import shutil
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial
from pathlib import Path

import click
import cv2

from models.render import cut_photo_scenes, fetch_art, photo_lots, render_shard
from models.train import Lesson, find_false_hits, learn

SHARDS = 160
# The first round learns from rendered scenes alone, well enough to label the real photos and to find its false hits.
FIRST_ROUND = (Lesson("locator-1", 2000, 6e-3), Lesson("index-1", 6000, 4e-3), Lesson("face-1", 3500, 4e-3))
SECOND_ROUND = (
    Lesson("locator-2", 14000, 5e-3, after="locator-1"),
    Lesson("index-2", 48000, 3e-3, after="index-1"),
    Lesson("face-2", 26000, 3e-3, after="face-1"),
)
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
def main(photos: Path | None, work: Path, out: Path, share: float) -> None:
    first, second = work / "first-round", work / "second-round"
    shards = range(max(1, round(SHARDS * share)))
    fetch_art(work)
    _run("Scenes", [partial(render_shard, work, photos, number) for number in shards])
    _run("First round", [partial(learn, work, lesson.scaled(share), first) for lesson in FIRST_ROUND], together=True)
    lots = photo_lots(photos, share) if photos else []
    _run(
        "Real photos and false hits",
        [partial(cut_photo_scenes, work, first, number, *lot) for number, lot in enumerate(lots)]
        + [partial(find_false_hits, shard, first) for shard in sorted((work / "scenes").glob("*.npz"))],
    )
    _run("Second round", [partial(learn, work, lesson.scaled(share), second) for lesson in SECOND_ROUND], together=True)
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
