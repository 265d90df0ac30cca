"""Labelled scenes on disk, a few hundred to a file, so that an interrupted run goes on where it stopped."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from vision.arrays import Array

_JPEG = (cv2.IMWRITE_JPEG_QUALITY, 93, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444)


@dataclass
class Scene:
    """`false_hits` are the tops and feet of what the locator took for indices and are not."""

    jpeg: Array
    labels: Array
    false_hits: Array = field(default_factory=lambda: np.empty((0, 2, 2)))

    def picture(self, halved: bool = False) -> Array:
        picture = cv2.imdecode(self.jpeg, cv2.IMREAD_REDUCED_COLOR_2 if halved else cv2.IMREAD_COLOR)
        assert picture is not None
        return picture


def save_shard(file: Path, scenes: Iterable[tuple[Array, Array]]) -> None:
    jpegs, labels = zip(*((cv2.imencode(".jpg", picture, _JPEG)[1], rows) for picture, rows in scenes), strict=True)
    file.parent.mkdir(parents=True, exist_ok=True)
    np.save(file.with_suffix(".jpegs.npy"), np.concatenate(jpegs))
    partial = file.with_suffix(".partial")
    with partial.open("wb") as stream:
        np.savez(
            stream,
            jpeg_ends=np.cumsum([len(jpeg) for jpeg in jpegs]),
            labels=np.concatenate(labels),
            label_ends=np.cumsum([len(rows) for rows in labels]),
        )
    partial.replace(file)


def load_shard(file: Path) -> list[Scene]:
    """The pictures are mapped, not read, so that all the processes share one copy."""
    with np.load(file) as shard:
        jpegs = np.split(np.asarray(np.load(file.with_suffix(".jpegs.npy"), "r")), shard["jpeg_ends"][:-1])
        scenes = list(map(Scene, jpegs, np.split(shard["labels"], shard["label_ends"][:-1])))
    if (false_hits := file.with_suffix(".false-hits.npy")).exists():
        for scene, padded in zip(scenes, np.load(false_hits), strict=True):
            scene.false_hits = padded[~np.isnan(padded[:, 0, 0])]
    return scenes


def load_scenes(folder: Path) -> list[Scene]:
    return [scene for file in sorted(folder.glob("*.npz")) for scene in load_shard(file)]


def index_height(labels: Array) -> float:
    """The mean height of the labelled indices, or a usual one if there are none."""
    return float(np.linalg.norm(labels["index"][:, 0] - labels["index"][:, 1], axis=1).mean()) if len(labels) else 40.0
