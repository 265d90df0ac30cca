"""The locator's own false hits, as lessons for the crop readers."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from models.render import NO_CARD, Dice, Scene, index_height, load_shard, photograph
from vision.arrays import Array
from vision.reader import Network, locate
from vision.reader.inputs import Pyramid

LEAST_SCORE, MOST_PER_SCENE = 0.1, 3


def find_false_hits(shard: Path, weights: Path) -> None:
    """Save the false hits of a shard of rendered scenes beside it, unless they are there."""
    if not (file := shard.with_suffix(".false-hits.npy")).exists():
        dice, locator = Dice(int(shard.stem)), Network(weights / "locator.onnx")
        partial = shard.with_suffix(".partial.npy")
        np.save(partial, [_false_hits(dice, locator, scene) for scene in load_shard(shard)])
        partial.replace(file)


def _false_hits(dice: Dice, locator: Network, scene: Scene) -> Array:
    picture = photograph(dice, scene.picture(halved=True), index_height(scene.labels) / 2)
    scores, indices = locate(locator, Pyramid(picture), 0)
    indices = indices[scores > LEAST_SCORE] * 2 + 0.5
    true = scene.labels["index"][scene.labels["card"] != NO_CARD]
    apart = np.linalg.norm(indices[:, None] - true, axis=3).max(axis=2) / np.linalg.norm(
        true[:, 0] - true[:, 1], axis=1
    )
    false = indices[(apart > 0.6).all(axis=1)][:MOST_PER_SCENE]
    return np.concatenate([false, np.full((MOST_PER_SCENE - len(false), 2, 2), np.nan)])
