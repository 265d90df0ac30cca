"""Training examples, cut from the scenes by other processes. That is the slow part, so each is used a few times."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from models.render import Dice, Scene, load_scenes
from vision.arrays import Array

STEPS_PER_DELIVERY, STEPS_KEPT, FIRST_DELIVERIES = 4, 1000, 8
Batch = list[torch.Tensor]


@dataclass(frozen=True)
class Supply:
    """Each step cuts `fresh` examples, on that share of the `cores`, and learns from `batch` of the recent ones.

    `cut` gives a scene's examples, each a picture and its answers; `prepare` makes pictures into the network's input.
    """

    cut: Callable[[Dice, Scene], Iterator[tuple[object, ...]]]
    prepare: Callable[[Array], Array]
    fresh: int
    batch: int
    cores: float


class _Deliveries(IterableDataset):
    def __init__(self, supply: Supply, folders: list[Path], seed: int) -> None:
        self.supply, self.folders, self.seed = supply, folders, seed

    def __iter__(self) -> Iterator[Batch]:
        cv2.setNumThreads(0)
        if hasattr(os, "nice"):  # the processes that they feed come first
            os.nice(5)
        dice, size = Dice(self.seed * 1000 + get_worker_info().id), self.supply.fresh * STEPS_PER_DELIVERY
        scenes = [scene for folder in self.folders for scene in load_scenes(folder)]
        examples: list[tuple[object, ...]] = []
        while True:
            while len(examples) < size:
                examples += self.supply.cut(dice, dice.choice(scenes))
            pictures, *answers = map(np.array, zip(*examples[:size], strict=True))
            del examples[:size]
            yield [torch.from_numpy(self.supply.prepare(pictures)).half(), *map(torch.from_numpy, answers)]


def batches(supply: Supply, folders: list[Path], seed: int, device: torch.device) -> Iterator[Batch]:
    """Pictures, channels last, and their answers, without end."""
    if device.type == "cpu":  # there the network is the slow part
        supply = replace(supply, fresh=supply.batch // 8, batch=supply.batch // 4)
    workers = max(1, round((os.cpu_count() or 1) * supply.cores))
    deliveries = DataLoader(_Deliveries(supply, folders, seed), batch_size=None, num_workers=workers, prefetch_factor=4)
    size, room = supply.fresh * STEPS_PER_DELIVERY, supply.fresh * STEPS_KEPT
    kept: Batch = []
    for number, delivery in enumerate(deliveries, start=1):
        kept = kept or [torch.empty((room, *part.shape[1:]), dtype=part.dtype, device=device) for part in delivery]
        start = (number - 1) * size % room
        for store, part in zip(kept, delivery, strict=True):
            store[start : start + size] = part
        for _ in range(STEPS_PER_DELIVERY if number >= FIRST_DELIVERIES else 0):
            chosen = torch.randint(min(room, number * size), (supply.batch,), device=device)
            pictures, *answers = (store[chosen] for store in kept)
            yield [_retouched(pictures.float()), *answers]


def _retouched(pictures: torch.Tensor) -> torch.Tensor:
    """A little more or less of each colour, and of grain, so that an example is never met twice the same."""
    gain, level, grain = torch.randn((3, len(pictures), 1, 1, 3), device=pictures.device)
    return pictures * (1 + 0.06 * gain) + 0.04 * level + 0.03 * grain[..., :1] * torch.randn_like(pictures)
