"""Render the training scenes into the work folder."""

from __future__ import annotations

import json
from pathlib import Path

import cv2
import numpy as np

from models._art import load_art
from models._dice import Array, Dice
from models._scenes import render_scene
from models._shards import save_shard

SCENES_PER_SHARD = 500


def render_shards(work: Path, photos: Path | None, numbers: range) -> None:
    """Render each numbered shard that is not there yet. The number is its seed."""
    missing = {number: file for number in numbers if not (file := work / "scenes" / f"{number:03}.npz").exists()}
    if not missing:
        return
    art, tables = load_art(work), bare_tables(photos) if photos else []
    for number, file in missing.items():
        dice = Dice(number)
        save_shard(file, (render_scene(dice, art, tables) for _ in range(SCENES_PER_SHARD)))
        print(f"rendered {file.name}", flush=True)


def bare_tables(photos: Path) -> list[Array]:
    """Squares of real photos that touch no card, from the photos whose cards come with boxes."""
    dice, squares = Dice(0), []
    for labels in sorted(photos.rglob("labels.jsonl")):
        for row in map(json.loads, labels.read_text(encoding="utf-8").splitlines()):
            if len(row.get("boxes", ())) != len(row["cards"]) or not row["cards"]:
                continue
            photo = cv2.imread(str(labels.parent / row["file"]))
            assert photo is not None
            boxes = np.array([box["xyxy"] for box in row["boxes"]])
            for _ in range(25):
                side = dice.randint(130, min(330, *photo.shape[:2]))
                x, y = dice.randint(0, photo.shape[1] - side), dice.randint(0, len(photo) - side)
                if not ((boxes[:, :2] < (x + side, y + side)) & (boxes[:, 2:] > (x, y))).all(axis=1).any():
                    squares.append(photo[y : y + side, x : x + side].copy())
                    break
    return squares
