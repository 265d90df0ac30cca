"""Average networks with those that they were trained further from, which keeps more of what those knew."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import onnx
from onnx.numpy_helper import from_array, to_array


def write_halfway(before: Path, after: Path, out: Path) -> None:
    """For each ONNX file in the folder `after`, write its mean with the one of its name in `before`."""
    out.mkdir(parents=True, exist_ok=True)
    for file in after.glob("*.onnx"):
        model = onnx.load(file)
        for old, new in zip(_weights(onnx.load(before / file.name)), _weights(model), strict=True):
            new.CopyFrom(from_array((to_array(old) + to_array(new)) / 2, new.name))
        onnx.save(model, out / file.name)


def _weights(model: Any) -> list[Any]:
    """In the order of their layers, since their names differ from one export to another."""
    named = {weight.name: weight for weight in model.graph.initializer}
    return [named[name] for node in model.graph.node for name in node.input if name in named]
