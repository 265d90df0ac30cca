"""The training loop that all three networks share: resumable, with averaged weights."""

from __future__ import annotations

import copy
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from models.train.supply import Batch, Supply, batches

Losses = dict[str, torch.Tensor]
SECONDS_BETWEEN_CHECKPOINTS = 30


@dataclass(frozen=True)
class Lesson:
    """One run of training. It starts from the weights that the lesson `after` ended on, if it names one.

    If its steps would not be done by `deadline`, a `time.time()`, it takes fewer, and its rate falls sooner.
    """

    name: str
    steps: int
    rate: float
    after: str | None = None
    deadline: float = math.inf

    def scaled(self, share: float, deadline: float) -> Lesson:
        return replace(self, steps=max(10, round(self.steps * share)), deadline=deadline)


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def answers_of(network: torch.nn.Module, pictures: torch.Tensor) -> Any:
    """Run a channels-last batch: in bfloat16 where the device has it, which trains about twice as fast."""
    fast = torch.cuda.is_bf16_supported() if pictures.is_cuda else torch.cpu._is_avx512_bf16_supported()
    with torch.autocast(pictures.device.type, torch.bfloat16, enabled=fast):
        return network(pictures.contiguous().permute(0, 3, 1, 2))


def learnt_weights(work: Path, lesson: str) -> dict[str, torch.Tensor]:
    weights: dict[str, torch.Tensor] = torch.load(work / f"{lesson}.pt", "cpu")["average"]
    return weights


def train(
    work: Path,
    lesson: Lesson,
    network: torch.nn.Module,
    supply: Supply,
    losses_of: Callable[[Batch], Losses],
) -> None:
    """Run what is left of the lesson, on all the scenes in the work folder."""
    checkpoint, device = work / f"{lesson.name}.pt", best_device()
    if checkpoint.exists() and torch.load(checkpoint, "cpu")["progress"] >= 1:
        return
    torch.backends.cudnn.benchmark = True
    network.to(device, memory_format=torch.channels_last).train()
    groups = [
        {"params": [weight for weight in network.parameters() if weight.ndim > 1], "weight_decay": 0.03},
        {"params": [weight for weight in network.parameters() if weight.ndim <= 1], "weight_decay": 0},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    done, begun = 0, 0.0
    if lesson.after and not checkpoint.exists():
        network.load_state_dict(learnt_weights(work, lesson.after))
    average = copy.deepcopy(network.state_dict())
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        average, done, begun = saved["average"], saved["step"], saved["progress"]
    recent: list[torch.Tensor] = []
    torch.manual_seed(done + lesson.steps)
    stream = batches(supply, [work / "scenes", work / "photo-scenes"], done + lesson.steps, device)
    started = saved_at = time.time()
    for step, batch in enumerate(stream, start=done + 1):
        time_used = (time.time() - started) / max(lesson.deadline - started, 1)
        progress = min(1, max(step / lesson.steps, begun + (1 - begun) * time_used))
        for group in optimiser.param_groups:
            group["lr"] = lesson.rate * min(step / 150, 1, 0.01 + 1 - math.sqrt(max(0, progress * 2 - 1)))
        losses = losses_of(batch)
        optimiser.zero_grad()
        parts = torch.stack(list(losses.values()))
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5, foreach=True)
        optimiser.step()
        if step % 10 == 0:
            _follow(average, network.state_dict(), share=max(0.02, 50 / (step + 40)))
        recent.append(parts.detach())
        if time.time() - saved_at > SECONDS_BETWEEN_CHECKPOINTS or progress == 1:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "average": average}
            torch.save({**state, "step": step, "progress": progress}, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            means = zip(losses, torch.stack(recent).mean(dim=0).tolist(), strict=True)
            report = ", ".join(f"{name} {mean:.3f}" for name, mean in means)
            print(f"{lesson.name} {step}/{lesson.steps}: {report}", flush=True)
            recent.clear()
            saved_at = time.time()
        if progress == 1:
            return


def _follow(average: dict[str, torch.Tensor], current: dict[str, torch.Tensor], share: float) -> None:
    for name, value in current.items():
        if value.is_floating_point():
            average[name].lerp_(value, share)
