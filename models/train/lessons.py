"""Train a network, and write it as the ONNX file that the product runs."""

from __future__ import annotations

import os
import shutil
import warnings
from pathlib import Path

import torch

from models.render import load_shard
from models.train.crop_readers import (
    FACE_CROPS,
    INDEX_CROPS,
    new_face_reader,
    new_index_reader,
    train_face_reader,
    train_index_reader,
)
from models.train.locator import TILE, TILES, IndexMap, new_locator, train_locator
from models.train.loop import Lesson, learnt_weights
from models.train.take_over import take_over

_NETWORKS = {
    "locator": (new_locator, train_locator, TILES),
    "index": (new_index_reader, train_index_reader, INDEX_CROPS),
    "face": (new_face_reader, train_face_reader, FACE_CROPS),
}


def learn(work: Path, lesson: Lesson, folder: Path) -> None:
    """A lesson's name starts with its network's: `index-2` gives `index.onnx` in the folder."""
    name = lesson.name.partition("-")[0]
    new_network, train, _ = _NETWORKS[name]
    torch.set_num_threads(1 if torch.cuda.is_available() else max(1, (os.cpu_count() or 1) // len(_NETWORKS)))
    torch.manual_seed(0)
    train(work, lesson)
    network = new_network()
    network.load_state_dict(learnt_weights(work, lesson.name))
    _export(network, name, folder)


def inherit(work: Path, lesson: Lesson, weights: Path, folder: Path) -> None:
    """In place of learning the lesson, end it on the ONNX file in `weights`."""
    name = lesson.name.partition("-")[0]
    if not (file := folder / f"{name}.onnx").exists():
        new_network, _, supply = _NETWORKS[name]
        network = new_network()
        take_over(network, weights / file.name, supply, load_shard(min((work / "scenes").glob("*.npz"))))
        torch.save({"average": network.state_dict(), "progress": 1}, work / f"{lesson.name}.pt")
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(weights / file.name, file)


def _export(network: torch.nn.Module, name: str, folder: Path) -> None:
    shape: tuple[int, ...]
    if name == "locator":
        network, shape, free = IndexMap(network), (3, TILE, TILE), {2: "height", 3: "width"}
    else:
        shape, free = (3, *network.crop[::-1]), {0: "crops"}
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f"{name}.partial"
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        example = (torch.zeros(1, *shape),)
        # The tracing exporter folds batch normalisation in, and writes no path of the machine into the file.
        torch.onnx.export(
            network.eval(), example, partial, input_names=["input"], dynamic_axes={"input": free}, dynamo=False
        )
    partial.replace(folder / f"{name}.onnx")
