"""Write trained networks as the ONNX files that the product runs."""

from __future__ import annotations

import warnings
from pathlib import Path

import torch

from models.train.crop_readers import new_face_reader, new_index_reader
from models.train.locator import TILE, IndexMap, new_locator
from models.train.loop import learnt_weights


def export(work: Path, lesson: str, folder: Path) -> None:
    """Export what the lesson has learnt so far. Its name starts with its network's: `index-2` gives `index.onnx`."""
    name = lesson.partition("-")[0]
    network = {"locator": new_locator, "index": new_index_reader, "face": new_face_reader}[name]()
    network.load_state_dict(learnt_weights(work, lesson))
    if name == "locator":
        network, (width, height), free = IndexMap(network), (TILE, TILE), {2: "height", 3: "width"}
    else:
        (width, height), free = network.crop, {0: "crops"}
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f"{name}.partial"
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        example = (torch.zeros(1, 3, height, width),)
        # The tracing exporter folds batch normalisation in, and writes no path of the machine into the file.
        torch.onnx.export(
            network.eval(), example, partial, input_names=["input"], dynamic_axes={"input": free}, dynamo=False
        )
    partial.replace(folder / f"{name}.onnx")
