"""The locator: a small Ultralytics pose model that marks the top and foot of every corner index."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch import nn

from models.render import NO_CARD, SIDE, Dice, Scene, index_height, photograph
from models.train.loop import Lesson, Losses, answers_of, best_device, train
from models.train.supply import Batch, Supply
from vision.arrays import Array
from vision.reader.inputs import evened

TILE, STRIDE = SIDE // 2, 8
MOST_HIDDEN, MOST_INDICES = 0.35, 64
LAYERS = {
    "nc": 1,
    "kpt_shape": [2, 2],
    "reg_max": 1,
    "activation": "nn.ReLU()",
    "backbone": [
        [-1, 1, "Conv", [16, 3, 2]],
        [-1, 1, "Conv", [32, 3, 2]],
        [-1, 1, "Conv", [48, 3, 2]],
        [-1, 1, "Bottleneck", [48, True, 1, [3, 3], 0.67]],
        [-1, 1, "Conv", [64, 3, 2]],
        [-1, 1, "Bottleneck", [64, True, 1, [3, 3], 1.0]],
    ],
    "head": [
        [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
        [[-1, 3], 1, "Concat", [1]],
        [-1, 1, "Conv", [48, 1]],
        [-1, 1, "Conv", [48, 3]],
        [[-1], 1, "Pose", ["nc", "kpt_shape"]],
    ],
}


def new_locator() -> Any:
    os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false")
    from ultralytics.nn.tasks import PoseModel

    model = PoseModel(LAYERS, verbose=False)
    head = model.model[-1]
    head.cv2, head.cv3, head.cv4 = (nn.ModuleList([nn.Sequential(nn.Conv2d(48, size, 1))]) for size in (4, 1, 4))
    head.bias_init()
    head.cv3[0][0].bias.data.fill_(-4)
    model.args = SimpleNamespace(box=2, cls=2, dfl=0.5, pose=6, kobj=0)
    return model


class IndexMap(nn.Module):
    """The locator as exported: for each cell, the score's logit, then top and foot in pixels from its middle."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.layers, head = model.model[:-1], model.model[-1]
        score, points = head.cv3[0][0], head.cv4[0][0]
        # Ultralytics places a keypoint at (2 × output + cell) × stride.
        self.head = nn.Conv2d(48, 5, 1)
        self.head.weight.data = torch.cat([score.weight, points.weight * 2 * STRIDE]).detach()
        self.head.bias = nn.Parameter(torch.cat([score.bias, (points.bias * 2 - 0.5) * STRIDE]).detach())

    def features(self, picture: torch.Tensor) -> torch.Tensor:
        outputs = [picture]
        for layer in self.layers:
            outputs.append(layer(outputs[-1] if layer.f == -1 else [outputs[-1], outputs[layer.f[1] + 1]]))
        return outputs[-1]

    def forward(self, picture: torch.Tensor) -> torch.Tensor:
        cells: torch.Tensor = self.head(self.features(picture))
        return cells


class _KeypointError(nn.Module):
    """Distance in index heights. The stock loss flattens out when far off, and so never turns an index round."""

    def forward(self, found: torch.Tensor, true: torch.Tensor, _: torch.Tensor, area: torch.Tensor) -> torch.Tensor:
        return (((found - true[..., :2]).square().sum(-1) / area + 1e-4).sqrt()).mean()


def train_locator(work: Path, lesson: Lesson) -> None:
    model = new_locator().to(best_device())
    criterion = model.init_criterion()
    criterion.keypoint_loss = _KeypointError()
    criterion.assigner.topk = 4

    def losses_of(batch: Batch) -> Losses:
        tiles, indices = _turned_and_mirrored(*batch)
        found = answers_of(model, tiles)
        found = {"feats": found["feats"], **{part: found[part].float() for part in ("boxes", "scores", "kpts")}}
        return dict(zip(criterion.loss_names, criterion(found, _targets(indices))[0] / len(tiles), strict=True))

    train(work, lesson, model, TILES, losses_of)


def _turned_and_mirrored(tiles: torch.Tensor, indices: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """A quarter of the batch is shown in a mirror, and a quarter at each turn. Places are shares of the tile."""
    tiles[::4], indices[::4, ..., 0] = tiles[::4].flip(2), 1 - indices[::4, ..., 0]
    for start in range(len(tiles) // 4, len(tiles), len(tiles) // 4):
        tiles[start:] = tiles[start:].rot90(1, (1, 2))
        indices[start:] = torch.stack([indices[start:, ..., 1], 1 - indices[start:, ..., 0]], dim=-1)
    return tiles, indices


def _targets(indices: torch.Tensor) -> dict[str, torch.Tensor]:
    tiles, places = torch.nonzero(~indices[..., 0, 0].isnan(), as_tuple=True)
    points = indices[tiles, places]
    sides = (points[:, 0] - points[:, 1]).norm(dim=1, keepdim=True).expand(-1, 2)
    return {
        "batch_idx": tiles.float(),
        "cls": points.new_zeros(len(points), 1),
        "bboxes": torch.cat([points.mean(dim=1), sides], dim=1),
        "keypoints": points,
    }


def _tile(dice: Dice, scene: Scene) -> Iterator[tuple[Array, Array]]:
    """The tile and its indices, which are padded with what is not a number."""
    labels = scene.labels[(scene.labels["card"] != NO_CARD) & (scene.labels["hidden"] < MOST_HIDDEN)][:MOST_INDICES]
    indices = np.full((MOST_INDICES, 2, 2), np.nan, np.float32)
    indices[: len(labels)] = (labels["index"] + 0.5) / SIDE
    yield photograph(dice, scene.picture(halved=True), index_height(scene.labels) / 2), indices


def _all_evened(tiles: Array) -> Array:
    return np.stack([evened(tile) for tile in tiles])


TILES = Supply(_tile, _all_evened, fresh=24, batch=96, cores=0.3)
