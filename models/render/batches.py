"""Render the training scenes into the work folder."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from models.render.art import load_art
from models.render.dice import Dice
from models.render.labels import labels_in
from models.render.scenes import render_scene
from models.render.shards import save_shard
from vision.arrays import Array

SCENES_PER_SHARD = 500


def render_shard(work: Path, photos: Path | None, number: int) -> None:
    """Render the shard, unless it is there. Its number is its seed."""
    if not (file := work / "scenes" / f"{number:03}.npz").exists():
        dice, art, tables = Dice(number), load_art(work), bare_tables(photos) if photos else []
        save_shard(file, (render_scene(dice, art, tables) for _ in range(SCENES_PER_SHARD)))


@cache
def bare_tables(photos: Path) -> list[Array]:
    """Squares of real photos that touch no card, from the photos whose cards come with boxes."""
    dice, squares = Dice(0), []
    for label in labels_in(photos):
        if len(label.boxes) != len(label.cards) or not label.cards:
            continue
        photo, boxes = label.photo(), np.array(label.boxes)
        for _ in range(25):
            side = dice.randint(130, min(330, *photo.shape[:2]))
            x, y = dice.randint(0, photo.shape[1] - side), dice.randint(0, len(photo) - side)
            if not ((boxes[:, :2] < (x + side, y + side)) & (boxes[:, 2:] > (x, y))).all(axis=1).any():
                squares.append(photo[y : y + side, x : x + side].copy())
                break
    return squares
