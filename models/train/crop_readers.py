"""The two small networks that read a crop: one for a corner index, one for a whole face."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional

from models.train.crops import UNKNOWN, face_examples, index_examples
from models.train.loop import Lesson, Losses, answers_of, train
from models.train.supply import Batch, Supply
from vision.reader import outputs as out
from vision.reader.inputs import FACE_CROP, INDEX_CROP, USUAL_OUTLINE, crop_batch

INDEX_CROPS = Supply(index_examples, crop_batch, fresh=72, batch=512, cores=0.5)
FACE_CROPS = Supply(face_examples, crop_batch, fresh=48, batch=320, cores=0.25)


class CropReader(nn.Module):
    """Gives a row of answers (see `vision.reader.outputs`), followed by the features that they were drawn from."""

    def __init__(self, crop: tuple[int, int], plan: list[tuple[int, int]], answers: int) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        (width, height), depth = crop, 3
        for channels, stride in plan:
            layers += [nn.Conv2d(depth, channels, 3, stride, 1, bias=False), nn.BatchNorm2d(channels), nn.ReLU(True)]
            width, height, depth = width // stride, height // stride, channels
        layers += [nn.Flatten(), nn.Linear(width * height * depth, 192, bias=False), nn.BatchNorm1d(192), nn.ReLU(True)]
        self.body, self.head = nn.Sequential(*layers), nn.Linear(192, answers)
        self.crop = crop

    def forward(self, crops: torch.Tensor) -> torch.Tensor:
        features = self.body(crops).float()
        with torch.autocast(crops.device.type, enabled=False):
            return torch.cat([self.head(features), features], dim=1)


def new_index_reader() -> CropReader:
    plan = [(32, 2), (32, 1), (64, 2), (64, 1), (96, 2), (96, 1)]
    return CropReader(INDEX_CROP, plan, out.INDEX_WIDTH)


def new_face_reader() -> CropReader:
    plan = [(16, 2), (32, 2), (32, 1), (64, 2), (64, 1), (96, 2)]
    return CropReader(FACE_CROP, plan, out.FACE_WIDTH)


def train_index_reader(work: Path, lesson: Lesson) -> None:
    network = new_index_reader()
    train(work, lesson, network, INDEX_CROPS, partial(_index_losses, network))


def train_face_reader(work: Path, lesson: Lesson) -> None:
    network = new_face_reader()
    train(work, lesson, network, FACE_CROPS, partial(_face_losses, network))


def _index_losses(network: CropReader, batch: Batch) -> Losses:
    crops, real, card, right, shifts = batch
    rows = answers_of(network, crops)
    # An outline's error counts in lengths of its own card, which large print makes short.
    usual_length = float(USUAL_OUTLINE[3, 1] - USUAL_OUTLINE[0, 1])
    length = (usual_length + shifts[:, 7:8] - shifts[:, 1:2]).nan_to_num(usual_length)
    scale = (usual_length / length.clamp(1.5, usual_length)).float()
    return {
        "rank": _choice(rows[:, out.RANK], card // 4, card != UNKNOWN),
        "suit": _choice(rows[:, out.SUIT], card % 4, card != UNKNOWN),
        "real": _yes_or_no(rows[:, out.REAL], real),
        "right": 0.3 * _yes_or_no(rows[:, out.RIGHT], right),
        "outline": 0.33 * _distance(rows[:, out.SHIFT] * scale, shifts[:, :8] * scale),
        "index": 0.17 * _distance(rows[:, out.INDEX_SHIFT], shifts[:, 8:]),
    }


def _face_losses(network: CropReader, batch: Batch) -> Losses:
    crops, real, card, clear, shifts = batch
    rows = answers_of(network, crops)
    return {
        "rank": _choice(rows[:, out.RANK], card // 4, card != UNKNOWN),
        "suit": _choice(rows[:, out.SUIT], card % 4, card != UNKNOWN),
        "real": _yes_or_no(rows[:, out.REAL], real),
        "clear": 0.3 * _yes_or_no(rows[:, out.CLEAR], clear),
        "outline": 2 * _distance(rows[:, out.SHIFT], shifts[:, :8]),
    }


def _choice(logits: torch.Tensor, truth: torch.Tensor, known: torch.Tensor) -> torch.Tensor:
    losses = functional.cross_entropy(logits, truth.clamp(min=0).long(), reduction="none", label_smoothing=0.004)
    return _mean(losses, known)


def _yes_or_no(logits: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    return _mean(functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none"), truth != UNKNOWN)


def _distance(found: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    losses = functional.smooth_l1_loss(found, truth.nan_to_num().float(), reduction="none", beta=0.1)
    return _mean(losses, ~truth.isnan())


def _mean(losses: torch.Tensor, known: torch.Tensor) -> torch.Tensor:
    """Of those that are known. Picking them out instead would wait for the GPU."""
    return (losses * known).sum() / known.sum().clamp(min=1)
