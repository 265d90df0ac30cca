"""The two small networks that read a crop: one for a corner index, one for a whole face."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional

from models.render import Scene
from models.train.crops import UNKNOWN, Cutter, Example, batches
from models.train.loop import Lesson, Losses, as_input, fast_arithmetic, train
from vision.reader import outputs as out
from vision.reader.inputs import FACE_CROP, INDEX_CROP


class CropReader(nn.Module):
    """Gives a row of answers (see `vision.reader.outputs`), followed by the features that they were drawn from."""

    def __init__(self, crop: tuple[int, int], plan: list[tuple[int, int]], answers: int, shift_weight: float) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        (width, height), depth = crop, 3
        for channels, stride in plan:
            layers += [nn.Conv2d(depth, channels, 3, stride, 1, bias=False), nn.BatchNorm2d(channels), nn.ReLU(True)]
            width, height, depth = width // stride, height // stride, channels
        layers += [nn.Flatten(), nn.Linear(width * height * depth, 192, bias=False), nn.BatchNorm1d(192), nn.ReLU(True)]
        self.body, self.head = nn.Sequential(*layers), nn.Linear(192, answers)
        self.crop, self.shift_weight = crop, shift_weight

    def forward(self, crops: torch.Tensor) -> torch.Tensor:
        features = self.body(crops).float()
        with torch.autocast("cpu", enabled=False):
            return torch.cat([self.head(features), features], dim=1)


def new_index_reader() -> CropReader:
    plan = [(32, 2), (32, 1), (64, 2), (64, 1), (96, 2), (96, 1)]
    return CropReader(INDEX_CROP, plan, out.INDEX_WIDTH, shift_weight=0.5)


def new_face_reader() -> CropReader:
    plan = [(16, 2), (32, 2), (32, 1), (64, 2), (64, 1), (96, 2)]
    return CropReader(FACE_CROP, plan, out.FACE_WIDTH, shift_weight=2)


def train_crop_reader(work: Path, lesson: Lesson, scenes: list[Scene], network: CropReader, cutter: Cutter) -> None:
    train(work, lesson, network, partial(batches, cutter, scenes), partial(_losses, network))


def _losses(network: CropReader, batch: Example) -> Losses:
    with fast_arithmetic():
        rows = network(as_input(batch.crop))
    real, card, flag, shifts = map(torch.as_tensor, batch[1:])
    known = card != UNKNOWN
    found = rows[:, out.SHIFT.start : network.head.out_features]
    shifts = shifts[:, : found.shape[1]].float()
    placed = ~shifts.isnan()

    def choice(logits: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
        return functional.cross_entropy(logits[known], truth[known].long(), label_smoothing=0.004)

    def yes_or_no(logits: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
        return functional.binary_cross_entropy_with_logits(logits[truth != UNKNOWN], truth[truth != UNKNOWN].float())

    return {
        "rank": choice(rows[:, out.RANK], card // 4),
        "suit": choice(rows[:, out.SUIT], card % 4),
        "real": yes_or_no(rows[:, out.REAL], real),
        "flag": 0.3 * yes_or_no(rows[:, out.RIGHT], flag),
        "shift": network.shift_weight * functional.smooth_l1_loss(found[placed], shifts[placed], beta=0.1),
    }
