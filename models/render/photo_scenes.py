"""Training scenes cut from real photos. Keypoints are model-labelled, and kept only where the cards come out right."""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np

from models.render.dice import Dice
from models.render.labels import Label, labels_in, sources_in
from models.render.scenes import INDEX_HEIGHTS, LABEL, SIDE, camera_view
from models.render.shards import index_height, save_shard
from vision import DECK
from vision.arrays import Array
from vision.reader import LEAST_REAL, Reader
from vision.reader.inputs import Pyramid, index_frame, mapped

SCENES_PER_ROOT_PHOTO = 200  # a source gives this many scenes for each √(its photos), so that no deck swamps the rest
PHOTOS_PER_SHARD = 10
_FROM_EACH_CORNER = np.array([(0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 0, 1), (3, 2, 1, 0)])
_INK = np.array([(x, y) for x in (-0.15, 0, 0.15) for y in np.linspace(-0.45, 0.45, 7)])


def photo_lots(photos: Path, share: float) -> list[tuple[list[Label], int]]:
    """A shard's worth of photos at a time, with the number of scenes to cut from each. A trial takes only a few."""
    return [
        (rows[start : start + PHOTOS_PER_SHARD], round(SCENES_PER_ROOT_PHOTO * share / math.sqrt(len(rows))) or 1)
        for rows in map(labels_in, sources_in(photos))
        for start in range(0, math.ceil(len(rows) * min(1, share * 10)), PHOTOS_PER_SHARD)
    ]


def cut_photo_scenes(work: Path, weights: Path, number: int, rows: list[Label], cuts: int) -> None:
    if not (file := work / "photo-scenes" / f"{number:03}.npz").exists():
        dice, reader = Dice(number), Reader(weights)
        scenes: list[tuple[Array, Array]] = []
        for row in rows:
            pyramid = Pyramid(row.photo())
            if (found := _model_labels(reader, pyramid[0], row.cards)) is not None:
                scenes += (_cut(dice, pyramid, found) for _ in range(cuts))
        print(f"{rows[0].file.parent.name}: {len(scenes) // cuts} of {len(rows)} photos labelled", flush=True)
        if scenes:
            save_shard(file, scenes)


def _model_labels(reader: Reader, photo: Array, cards: list[str]) -> Array | None:
    """Labels for the photo, or None unless each of its cards, and nothing else, is found."""
    finds = [find for find in reader.find(photo)[0] if find.real > LEAST_REAL]
    places = [DECK.index(card) for card in cards]
    if not places:
        return np.empty(0, LABEL)
    named = [max(places, key=find.logs.__getitem__) for find in finds]
    doubtful = sum(find.logs[card] < math.log(0.5) for find, card in zip(finds, named, strict=True))
    if set(named) != set(places) or doubtful > (len(finds) == len(places)):
        return None
    rows = []
    for find, card in zip(finds, named, strict=True):
        for corner in find.corners:
            outline = min(find.face.outline[_FROM_EACH_CORNER], key=lambda order: math.dist(order[0], corner.index[0]))
            right = mapped(outline, np.linalg.inv(index_frame(corner.index)))[1, 0] < 0
            rows.append((corner.index, outline, right, card, 0.3 * (corner.real < 0.3), find.face.face_clear))
    return np.array(rows, LABEL)


def _cut(dice: Dice, photo: Pyramid, labels: Array) -> tuple[Array, Array]:
    """A turned, tilted and scaled square of the photo, near one of its cards."""
    zoom = dice.scale(*INDEX_HEIGHTS) / index_height(labels)
    if len(labels):
        x, y = dice.choice(labels["outline"]).mean(axis=0) + dice.arrays.normal(0, SIDE / zoom / 7, 2)
    else:
        x, y = dice.uniform(0, photo[0].shape[1]), dice.uniform(0, len(photo[0]))
    view = camera_view(dice, zoom, steepest=48) @ np.array([[1, 0, -x], [0, 1, -y], [0, 0, 1]])
    picture = photo.cut(np.linalg.inv(view), (SIDE, SIDE), 1 / zoom)
    rows = []
    for label in labels:
        ink, outline = mapped(_INK, view @ index_frame(label["index"])), mapped(label["outline"], view)
        if (seen := _inside(ink)) > 0.2:
            hidden, shown = (
                max(1 - seen, label["hidden"]),
                label["shown"] * _inside((outline * 4 + outline.mean(0)) / 5),
            )
            rows.append((mapped(label["index"], view), outline, label["right"], label["card"], hidden, shown))
    return picture, np.array(rows, LABEL)


def _inside(points: Array) -> float:
    return float(((points >= 0) & (points < SIDE)).all(axis=1).mean())
