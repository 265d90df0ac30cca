"""The card reader: locate corner indices, read them and the faces they stand on, and join them into cards."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from vision._corners import Corner, read_faces, read_indices
from vision._deck import DeckFit, Sample, fit_deck
from vision._inputs import Array, Pyramid
from vision._join import Find, join, name_cards
from vision._locate import alike, locate
from vision._networks import Network, log_softmax, shipped_weights
from vision._reading import Reading, SeenCard
from vision._suit import name_suit

# The locator is at its best on indices from this tall to twice that, in pixels of the level that it searches.
EASY_HEIGHT = 15
COARSEST_SIDE = 90
LARGEST_DOUBLED = 720 * 540


class CardReader(Protocol):
    def read(self, picture: Array, *, index_height: float | None = None) -> Reading: ...


def open_reader(model: Path | None = None) -> CardReader:
    """The shipped reader, or one round the user's own Ultralytics model. Raises `ReaderError`."""
    if model is None:
        return Reader()
    from vision._yolo import YoloReader

    return YoloReader(model)


class Reader:
    """Reads BGR pictures, on one thread at a time."""

    def __init__(self, deck: DeckFit | None = None, weights: Path | None = None) -> None:
        folder = weights or shipped_weights()
        self.deck = deck
        self._locator, self._index_reader, self._face_reader = (
            Network(folder / f"{name}.onnx") for name in ("locator", "index", "face")
        )

    def read(self, picture: Array, *, index_height: float | None = None) -> Reading:
        """The cards in the picture. Given the height of the indices last seen, only that scale is searched."""
        cards, unread = name_cards(self.find(picture, index_height))
        return Reading(picture.shape[1], len(picture), cards, unread)

    def read_suit(self, picture: Array, suit: str) -> tuple[SeenCard, ...]:
        """The cards of a picture that shows one suit, laid out in rows from ace to king."""
        return name_suit(self.find(picture), suit)

    def fit(self, samples: Sequence[Sample]) -> DeckFit | None:
        """A value for `deck` that reads these samples' deck better. None if there are no samples."""
        return fit_deck(self._index_reader, samples)

    def find(self, picture: Array, index_height: float | None = None) -> list[Find]:
        pyramid = Pyramid(picture)
        corners: list[Corner] = []
        for level in _levels(picture, index_height):
            scores, indices = locate(self._locator, pyramid, level)
            corners = self._add(pyramid, corners, indices, scores)
            heights = [corner.height for corner in corners if corner.certainty > 0.9]
            if len(heights) > 1 and min(heights) / 2**level > EASY_HEIGHT:
                break
        corners = [corner for corner in corners if corner.real > 0.1 or corner.score > 0.3]
        for _ in range(2):
            read_faces(self._face_reader, pyramid, corners)
        return join(corners)

    def _add(self, pyramid: Pyramid, known: list[Corner], indices: Array, scores: Array) -> list[Corner]:
        """Read the candidates that are not yet known for certain, and merge them with those that are."""
        settled = [corner.index for corner in known if corner.certainty > 0.97]
        groups = alike(np.array([*settled, *indices]))
        fresh = [group[0] - len(settled) for group in groups if group[0] >= len(settled)]
        first = read_indices(self._index_reader, pyramid, indices[fresh], scores[fresh], self.deck)
        doubtful = [corner for corner in first if corner.real > 0.03 and corner.certainty < 0.97]
        again = read_indices(
            self._index_reader,
            pyramid,
            np.array([corner.index for corner in doubtful]),
            np.array([corner.score for corner in doubtful]),
            self.deck,
        )
        looks = sorted([*known, *first, *again], key=lambda corner: -corner.certainty)
        return [_merged([looks[place] for place in group]) for group in alike(np.array([look.index for look in looks]))]


def _levels(picture: Array, index_height: float | None) -> range:
    """The levels of the pyramid to search, coarse to fine."""
    finest = -1 if len(picture) * picture.shape[1] <= LARGEST_DOUBLED else 0
    if index_height is not None:
        level = max(finest, math.floor(math.log2(max(index_height, 1) / EASY_HEIGHT)))
        return range(level, level - 1, -1)
    return range(max(0, math.floor(math.log2(max(picture.shape[:2]) / COARSEST_SIDE))), finest - 1, -1)


def _merged(looks: list[Corner]) -> Corner:
    """Several looks at one index as one: the best one's place, and their mean reading."""
    best = looks[0]
    weights = np.array([look.real + 1e-6 for look in looks])
    best.logs = log_softmax(weights @ [look.logs for look in looks] / weights.sum())
    best.real = float(weights @ weights / weights.sum())
    best.score = max(look.score for look in looks)
    return best
