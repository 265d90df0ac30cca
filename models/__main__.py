"""Render the scenes, train the three networks and export them: `python -m models`. Run it again to resume."""

from __future__ import annotations

import shutil
from pathlib import Path

import click

from models.render import cut_photo_scenes, load_scenes, render_shards
from models.train import (
    Lesson,
    export,
    face_examples,
    find_false_hits,
    index_examples,
    new_face_reader,
    new_index_reader,
    train_crop_reader,
    train_locator,
)
from vision.reader import Network, Reader

SHARDS = 90
# The first round learns from rendered scenes alone, well enough to label the real photos and to find its false hits.
FIRST_ROUND = (Lesson("locator-1", 6000, 5e-3), Lesson("index-1", 5000, 3e-3), Lesson("face-1", 1500, 3e-3))
SECOND_ROUND = (
    Lesson("locator-2", 20000, 4e-3, after="locator-1"),
    Lesson("index-2", 24000, 2.5e-3, after="index-1"),
    Lesson("face-2", 19000, 2.5e-3, after="face-1"),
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
    render_shards(work, photos, range(max(1, round(SHARDS * share))))
    first, second = work / "first-round", work / "second-round"
    _run_round(work, FIRST_ROUND, share, first)
    find_false_hits(work / "scenes", Network(first / "locator.onnx"))
    if photos:
        cut_photo_scenes(work, photos, Reader(weights=first))
    _run_round(work, SECOND_ROUND, share, second)
    shutil.copytree(second, out, dirs_exist_ok=True)


def _run_round(work: Path, lessons: tuple[Lesson, ...], share: float, folder: Path) -> None:
    scenes = load_scenes(work / "scenes") + load_scenes(work / "photo-scenes")
    locator, index, face = (lesson.scaled(share) for lesson in lessons)
    train_locator(work, locator, scenes)
    train_crop_reader(work, index, scenes, new_index_reader(), index_examples)
    train_crop_reader(work, face, scenes, new_face_reader(), face_examples)
    for lesson in lessons:
        export(work, lesson.name, folder)


if __name__ == "__main__":
    main()
