"""Real photos and their known cards: a folder for each source, with a `labels.jsonl`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

import cv2

from vision.arrays import Array

_LABELS = "labels.jsonl"


class Label(NamedTuple):
    file: Path
    cards: list[str]
    boxes: list[list[float]]  # left, top, right, foot; most sources give none

    def photo(self) -> Array:
        photo = cv2.imread(str(self.file))
        if photo is None:
            raise ValueError(f"{self.file} is listed in {_LABELS}, but is missing or is not a photo.")
        return photo


def sources_in(folder: Path) -> list[Path]:
    return [labels.parent for labels in sorted(folder.rglob(_LABELS))]


def labels_in(folder: Path) -> list[Label]:
    """The labels of one source, or of all the sources under a folder."""
    return [
        Label(source / row["file"], row["cards"], [box["xyxy"] for box in row.get("boxes", ())])
        for source in sources_in(folder)
        for row in map(json.loads, (source / _LABELS).read_text(encoding="utf-8").splitlines())
    ]
