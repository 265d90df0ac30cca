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
from torch.nn import functional

from models.render import NO_CARD, SIDE, Dice, Scene, index_height, photograph, sized
from models.train.loop import Lesson, Losses, answers_of, best_device, train
from models.train.supply import Batch, Supply
from vision.arrays import Array
from vision.reader.inputs import PATCH, evened

TILE, BATCH, STRIDE = SIDE // 2, 128, 8
MOST_HIDDEN, MOST_INDICES = 0.35, 256
# A glimpse is an index under this tall. Some tiles are from too far away to teach anything else.
GLIMPSED_HEIGHT, FAR_SHARE = 15, 0.22
LAYERS = {
    "nc": 1,
    "kpt_shape": [2, 2],
    "reg_max": 1,
    "activation": "nn.ReLU()",
    "backbone": [
        [-1, 1, "Conv", [32, PATCH, PATCH, 0]],
        [-1, 1, "Conv", [48, 3, 2]],
        [-1, 1, "Bottleneck", [48, True, 1, [3, 3], 0.67]],
        [-1, 1, "Conv", [64, 3, 2]],
        [-1, 1, "Bottleneck", [64, True, 1, [3, 3], 1.0]],
    ],
    "head": [
        [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
        [[-1, 2], 1, "Concat", [1]],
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
    model.glimpse = nn.Conv2d(48, 1, 1)
    model.glimpse.bias.data.fill_(-4)
    model.args = SimpleNamespace(box=2, cls=2, dfl=0.5, pose=6, kobj=0)
    return model


class IndexMap(nn.Module):
    """The locator as exported. For each cell: the score's logit, top and foot in pixels from its middle, and
    the logit that an index is there which is too small for this scale.

    It takes the picture `in_patches`, so that its first layer is a plain product, which OpenCV runs far sooner.
    """

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.layers, head = model.model[:-1], model.model[-1]
        first, weight = self.layers[0], self.layers[0].conv.weight
        first.conv = nn.Conv2d(3 * PATCH**2, len(weight), 1, bias=False)
        first.conv.weight.data = weight.permute(0, 2, 3, 1).reshape(len(weight), -1, 1, 1).detach()
        score, points = head.cv3[0][0], head.cv4[0][0]
        # Ultralytics places a keypoint at (2 × output + cell) × stride.
        self.head = nn.Conv2d(48, 6, 1)
        weights = [score.weight, points.weight * 2 * STRIDE, model.glimpse.weight]
        self.head.weight.data = torch.cat(weights).detach()
        self.head.bias = nn.Parameter(
            torch.cat([score.bias, (points.bias * 2 - 0.5) * STRIDE, model.glimpse.bias]).detach()
        )

    def forward(self, picture: torch.Tensor) -> torch.Tensor:
        outputs = [picture]
        for layer in self.layers:
            outputs.append(layer(outputs[-1] if layer.f == -1 else [outputs[-1], outputs[layer.f[1] + 1]]))
        cells: torch.Tensor = self.head(outputs[-1])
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
        tiles, indices = _turned_and_mirrored(*batch[:2])
        found, near = answers_of(model, tiles), torch.nonzero(batch[2])[:, 0]
        glimpses = model.glimpse(found["feats"][0].float())[:, 0]
        found = {"feats": found["feats"], **{part: found[part][near].float() for part in ("boxes", "scores", "kpts")}}
        losses = criterion(found, _targets(indices[near]))[0] / len(near)
        return {**dict(zip(criterion.loss_names, losses, strict=True)), "glimpse": _glimpse_loss(glimpses, indices)}

    train(work, lesson, model, Supply(_tile, _all_evened, 24, BATCH), losses_of)


def _turned_and_mirrored(tiles: torch.Tensor, indices: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """A quarter of the batch is shown in a mirror, and a quarter at each turn. Places are shares of the tile."""
    tiles[::4], indices[::4, ..., 0] = tiles[::4].flip(2), 1 - indices[::4, ..., 0]
    for start in range(BATCH // 4, BATCH, BATCH // 4):
        tiles[start:] = tiles[start:].rot90(1, (1, 2))
        indices[start:] = torch.stack([indices[start:, ..., 1], 1 - indices[start:, ..., 0]], dim=-1)
    return tiles, indices


def _glimpse_loss(logits: torch.Tensor, indices: torch.Tensor) -> torch.Tensor:
    """The cells at a small index should fire, and those far from any should not. The rest may do either."""
    middles = (torch.arange(TILE // STRIDE, device=logits.device) + 0.5) * STRIDE
    points = (indices * TILE).nan_to_num(-TILE)
    heights = (points[:, :, 0] - points[:, :, 1]).norm(dim=2)[..., None, None]
    across, down = (points.mean(dim=2)[..., None] - middles).abs().unbind(dim=2)
    apart = torch.maximum(across[:, :, None, :], down[:, :, :, None])
    at = ((apart < 0.75 * STRIDE) & (heights < GLIMPSED_HEIGHT)).any(dim=1)
    close = ((apart < 2 * STRIDE) & (heights < 1.2 * GLIMPSED_HEIGHT)).any(dim=1)
    return 8 * functional.binary_cross_entropy_with_logits(logits, at.float(), 4 * at.float() + (~close).float())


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


def _tile(dice: Dice, scene: Scene) -> Iterator[tuple[Array, Array, bool]]:
    """The tile, its indices, and whether it is near enough to teach where they are. A far one repeats its scene."""
    labels = scene.labels[(scene.labels["card"] != NO_CARD) & (scene.labels["hidden"] < MOST_HIDDEN)]
    copies = dice.choice((2, 3)) if dice.chance(FAR_SHARE) else 1
    picture = np.tile(sized(scene.picture(halved=True), TILE / copies, TILE / copies), (copies, copies, 1))
    places = np.concatenate([(labels["index"] + 0.5) / SIDE + place for place in np.ndindex(copies, copies)]) / copies
    indices = np.full((MOST_INDICES, 2, 2), np.nan, np.float32)
    indices[: len(places)] = places[:MOST_INDICES]
    yield photograph(dice, picture, index_height(scene.labels) / 2 / copies), indices, copies == 1


def _all_evened(tiles: Array) -> Array:
    return np.stack([evened(tile) for tile in tiles])
