"""The three shipped networks, run by OpenCV."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np

from vision.arrays import Array
from vision.errors import ReaderError
from vision.reader.inputs import crop_batch

_VISION = Path(__file__).resolve().parents[1]
# Crops go through a network this many at a time, which bounds its memory.
_BATCH = 32
# Where OpenCV is built without MLAS, as on Windows, a dense layer whose first batch has under this many rows takes a
# kernel with room for no more, and keeps it. A larger batch then overruns the stack, and the process dies.
_LEAST_FIRST_BATCH = 13
_DENSE_LAYERS = {"Gemm", "MatMul"}


def shipped_weights() -> Path:
    """The wheel carries the weights inside this package; a checkout keeps them in `models/`."""
    return _VISION / "weights" if (_VISION / "weights").is_dir() else _VISION.parent / "models"


class Network:
    def __init__(self, file: Path) -> None:
        try:
            # Read here, since OpenCV cannot open a path that is not ASCII on Windows.
            self._net = cv2.dnn.readNetFromONNX(np.frombuffer(file.read_bytes(), np.uint8))
        except (OSError, cv2.error) as error:
            raise ReaderError(
                f"The card model {file.name} is missing or damaged. Install Fifteen Two again."
            ) from error
        self._least_batch = _LEAST_FIRST_BATCH if _DENSE_LAYERS.intersection(self._net.getLayerTypes()) else 0

    def __call__(self, batch: Array) -> Array:
        """Run a batch whose channels come last."""
        rows = len(batch)
        if rows < self._least_batch:
            batch = np.resize(batch, (self._least_batch, *batch.shape[1:]))
        self._net.setInput(np.ascontiguousarray(batch.transpose(0, 3, 1, 2)))
        answers: Array = self._net.forward()[:rows].copy()
        self._least_batch = 0
        return answers


def run_crops(network: Network, crops: list[Array]) -> Array:
    batches = (crop_batch(crops[start : start + _BATCH]) for start in range(0, len(crops), _BATCH))
    return np.concatenate([network(batch) for batch in batches])


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


def log_softmax(logits: Array) -> Array:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    logs: Array = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return logs


def card_logs(ranks: Array, suits: Array) -> Array:
    """Rank and suit logits as log-probabilities over `DECK`."""
    logs: Array = log_softmax(ranks)[..., :, None] + log_softmax(suits)[..., None, :]
    return logs.reshape(*ranks.shape[:-1], 52)
