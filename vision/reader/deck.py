"""Fit the index reader to one deck, from a few pictures of its indices.

The fit is a kernel logistic regression on the reader's own features, added to its answers. It only pushes where the
reader was wrong or unsure about a sample, and fades away for indices that look like no sample.
"""

from __future__ import annotations

import io
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from vision.arrays import Array
from vision.errors import ReaderError
from vision.reader import outputs as out
from vision.reader.inputs import UPRIGHT, Pyramid, crop_to_index, cut_index, index_frame
from vision.reader.marks import SET_INDEX, print_on
from vision.reader.networks import Network, card_logs, log_softmax, run_crops, sigmoid
from vision.types import DECK, SeenCard

SAMPLES_PER_CARD = 4
# A stored sample is a picture this wide and tall, with its upright index in the middle. Stored decks depend on both.
SAMPLE_SIZE, SAMPLE_SPAN = (56, 72), 40
_LOOKS = 8
_SHARPNESS, _ROUNDS, _TARGET = 6.0, 120, 0.997
_RECOGNISED = 0.8
_ANSWERS = out.REAL + 1


@dataclass(frozen=True)
class Sample:
    """One index of a known card. Samples are what is stored, since they outlive any model."""

    card: str
    png: bytes


@dataclass(frozen=True)
class DeckFit:
    features: Array
    pushes: Array

    def adjust(self, rows: Array) -> None:
        """Correct rows of the index reader, in place."""
        rows[:, :_ANSWERS] += _likeness(_features(rows), self.features) @ self.pushes


def samples_of(picture: Array, seen: SeenCard, card: str) -> list[Sample]:
    """Samples from a card seen in the picture, and known to be `card`. Large print is kept as it is read."""
    pyramid, to_index = Pyramid(picture), crop_to_index(SAMPLE_SIZE, SAMPLE_SPAN)
    indices = [np.array([index.top, index.foot]) for index in seen.indices[:2]]
    large = print_on(pyramid, np.array(seen.outline))
    if large and np.abs(large.index - indices[0]).max() < 0.2 * seen.indices[0].height:
        pyramid, indices = Pyramid(large.set_with(large.pips[0])), [SET_INDEX]
    crops = (
        pyramid.cut(index_frame(index) @ to_index, SAMPLE_SIZE, math.dist(*index) / SAMPLE_SPAN) for index in indices
    )
    return [Sample(card, cv2.imencode(".png", crop)[1].tobytes()) for crop in crops]


def keep_samples(samples: Sequence[Sample]) -> list[Sample]:
    """The newest few of each card. Samples come oldest first."""
    later, kept = Counter[str](), []
    for sample in reversed(samples):
        later[sample.card] += 1
        if later[sample.card] <= SAMPLES_PER_CARD:
            kept.append(sample)
    return kept[::-1]


def fit_deck(index_reader: Network, samples: Sequence[Sample]) -> DeckFit | None:
    if not samples:
        return None
    chance = np.random.default_rng(0)
    looks = np.array([look for sample in samples for look in _looks(_opened(sample), chance)])
    rows, cards = _right_way_round(index_reader, looks, np.array([DECK.index(sample.card) for sample in samples]))
    truth = np.hstack([np.eye(13)[cards // 4], np.eye(4)[cards % 4], np.ones((len(cards), 1))])
    features = _features(rows)
    likeness = _likeness(features, features)
    step = 3 / likeness.sum(axis=1, keepdims=True)
    pushes = np.zeros(truth.shape, np.float32)
    for _ in range(_ROUNDS):
        logits = rows[:, :_ANSWERS] + likeness @ pushes
        for part in (out.RANK, out.SUIT, slice(out.REAL, _ANSWERS)):
            chances = sigmoid(logits[:, part]) if part.start == out.REAL else np.exp(log_softmax(logits[:, part]))
            short = (chances * truth[:, part]).sum(axis=1, keepdims=True) < _TARGET
            pushes[:, part] += step * short * (truth[:, part] - chances)
    return DeckFit(features, pushes)


def _right_way_round(index_reader: Network, looks: Array, cards: Array) -> tuple[Array, Array]:
    """The looks' rows and cards. A sample may be a mirror image: one that is misread either way is used both ways."""
    rows = run_crops(index_reader, [*looks, *looks[:, :, ::-1]]).reshape(2, len(cards), _LOOKS, -1)
    chances = np.exp(card_logs(rows[..., out.RANK], rows[..., out.SUIT])) * sigmoid(rows[..., out.REAL, None])
    right = chances.mean(axis=2)[:, np.arange(len(cards)), cards]
    ways, samples = np.nonzero((right == right.max(axis=0)) | (right.max(axis=0) < _RECOGNISED))
    return np.concatenate(rows[ways, samples]), np.repeat(cards[samples], _LOOKS)


def _opened(sample: Sample) -> Array:
    try:
        with Image.open(io.BytesIO(sample.png), formats=["PNG"]) as picture:
            if picture.size == SAMPLE_SIZE and sample.card in DECK:
                return np.ascontiguousarray(np.asarray(picture.convert("RGB"))[..., ::-1])
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        pass
    raise ReaderError("One of this deck's pictures is damaged.")


def _looks(picture: Array, chance: np.random.Generator) -> Iterator[Array]:
    """The sample as it might be seen another time: a little off, and softer."""
    middle = (np.array(SAMPLE_SIZE) - 1) / 2
    index = middle + UPRIGHT * SAMPLE_SPAN
    for softness in np.linspace(0.1, 1.8, _LOOKS):
        soft = cv2.GaussianBlur(picture, (0, 0), softness)
        yield cut_index(Pyramid(soft), index + chance.normal(0, 0.03 * SAMPLE_SPAN, (2, 2)))


def _features(rows: Array) -> Array:
    features = rows[:, out.INDEX_WIDTH :]
    unit: Array = features / (np.linalg.norm(features, axis=1, keepdims=True) + 1e-6)
    return unit


def _likeness(some: Array, others: Array) -> Array:
    likeness: Array = np.exp(_SHARPNESS * (some @ others.T - 1))
    return likeness
