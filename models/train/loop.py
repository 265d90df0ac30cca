"""The training loop that all three networks share: resumable, with averaged weights."""

from __future__ import annotations

import copy
import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from vision.arrays import Array

Losses = dict[str, torch.Tensor]
SECONDS_BETWEEN_CHECKPOINTS = 60


@dataclass(frozen=True)
class Lesson:
    """One run of training. It starts from the weights that the lesson `after` ended on, if it names one."""

    name: str
    steps: int
    rate: float
    after: str | None = None

    def scaled(self, share: float) -> Lesson:
        return replace(self, steps=max(10, round(self.steps * share)))


def as_input(pictures: Array) -> torch.Tensor:
    """A channels-last batch as PyTorch wants it, without a copy."""
    return torch.from_numpy(pictures).permute(0, 3, 1, 2)


def fast_arithmetic() -> torch.autocast:
    """bfloat16 where the processor has it, which trains about twice as fast."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def learnt_weights(work: Path, lesson: str) -> dict[str, torch.Tensor]:
    weights: dict[str, torch.Tensor] = torch.load(work / f"{lesson}.pt")["average"]
    return weights


def train(
    work: Path,
    lesson: Lesson,
    network: torch.nn.Module,
    batches: Callable[[int], Iterator[Any]],
    losses_of: Callable[[Any], Losses],
) -> None:
    """Run what is left of the lesson. `batches` takes a seed."""
    network.to(memory_format=torch.channels_last).train()
    groups = [
        {"params": [weight for weight in network.parameters() if weight.ndim > 1], "weight_decay": 0.03},
        {"params": [weight for weight in network.parameters() if weight.ndim <= 1], "weight_decay": 0},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    checkpoint, done = work / f"{lesson.name}.pt", 0
    if lesson.after and not checkpoint.exists():
        network.load_state_dict(learnt_weights(work, lesson.after))
    average = copy.deepcopy(network.state_dict())
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        average, done = saved["average"], saved["step"]
    recent: dict[str, list[float]] = defaultdict(list)
    saved_at = time.monotonic()
    for step, batch in zip(range(done + 1, lesson.steps + 1), batches(done + lesson.steps), strict=False):
        for group in optimiser.param_groups:
            group["lr"] = lesson.rate * min(step / 150, 1, 0.01 + 1 - math.sqrt(max(0, step / lesson.steps * 2 - 1)))
        losses = losses_of(batch)
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5, foreach=True)
        optimiser.step()
        if step % 10 == 0:
            _follow(average, network.state_dict(), share=max(0.03, 50 / (step + 40)))
        for name, loss in losses.items():
            recent[name].append(loss.item())
        if time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS or step == lesson.steps:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "average": average}
            torch.save({**state, "step": step}, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            report = ", ".join(f"{name} {sum(values) / len(values):.3f}" for name, values in recent.items())
            print(f"{lesson.name} {step}/{lesson.steps}: {report}", flush=True)
            recent.clear()
            saved_at = time.monotonic()


def _follow(average: dict[str, torch.Tensor], current: dict[str, torch.Tensor], share: float) -> None:
    for name, value in current.items():
        if value.is_floating_point():
            average[name].lerp_(value, share)
