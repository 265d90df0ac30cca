"""The card reader: locate corner indices, read them and the faces they stand on, and join them into cards."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from vision._corners import Corner, Lead, leads_round, merged, read_faces, read_indices
from vision._deck import DeckFit, Sample, fit_deck
from vision._inputs import Array, Pyramid, index_frame
from vision._join import LEAST_REAL, Find, distinct, join, name_cards
from vision._locate import alike, locate
from vision._networks import Network, shipped_weights
from vision._reading import Reading, SeenCard
from vision._shapes import unexplained_shapes
from vision._suit import name_suit

# The locator is at its best on indices from this tall to twice that, in pixels of the level that it searches.
EASY_HEIGHT = 13
SETTLED = 0.97  # an index read this certainly is not read again
COARSEST_SIDE = 90
LARGEST_DOUBLED = 720 * 540
# A level with more pixels than this is searched only round the small indices that the level above glimpsed.
LARGEST_SEARCHED = 1_300_000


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
        """Whatever may be a card, before the one-deck rule."""
        pyramid = Pyramid(picture)
        corners = distinct([corner for corner in self._search(pyramid, index_height) if corner.promising])
        # One look at a face is enough for all of a card's corners, where they are plainly of one card.
        finds = join(corners)
        faces = [
            corner
            for find in finds
            for corner in find.corners
            if corner is find.corners[0] or corner.certainty < SETTLED
        ]
        read_faces(self._face_reader, pyramid, faces)
        finds = join(corners)
        finds = [self._look_closer(pyramid, find) if _wants_closer_look(find) else find for find in finds]
        shapes = unexplained_shapes(pyramid, [find.face.outline for find in finds if find.real > LEAST_REAL])
        read_faces(self._face_reader, pyramid, shapes)
        return finds + [self._look_closer(pyramid, Find([shape], shape)) for shape in shapes if shape.face_real > 0.9]

    def _search(self, pyramid: Pyramid, index_height: float | None) -> list[Corner]:
        """Coarse to fine, until the indices found are so large that a finer level could hold no more."""
        corners: list[Corner] = []
        for level in _levels(pyramid[0], index_height):
            near = None
            if index_height is None and pyramid[0].size / 3 / 4**level > LARGEST_SEARCHED:
                small = [corner for corner in corners if corner.height < EASY_HEIGHT * 2 ** (level + 1)]
                near = np.array([corner.index[0] for corner in small if corner.real * corner.score > 0.25])
                if not len(near):
                    break
            scores, indices = locate(self._locator, pyramid, level, near)
            settled = [corner for corner in corners if corner.certainty > SETTLED]
            leads = []
            for first, *others in alike(np.array([*(corner.index for corner in settled), *indices])):
                if first >= len(settled):
                    leads.append(Lead(index_frame(indices[first - len(settled)]), float(scores[first - len(settled)])))
                elif others and others[-1] >= len(settled):
                    settled[first].score = max(settled[first].score, float(scores[others[-1] - len(settled)]))
            corners = merged(corners + self._read_twice(pyramid, leads))
            if _is_fine_enough(corners, 2.0**-level, max(pyramid[0].shape[:2])):
                break
        return corners

    def _read_twice(self, pyramid: Pyramid, leads: list[Lead]) -> list[Corner]:
        """Read each lead, and again, better centred, if it may be an index but is not settled."""
        first = read_indices(self._index_reader, pyramid, leads, self.deck)
        again = [
            Lead(index_frame(corner.index), corner.score)
            for corner in first
            if corner.real > 0.05 and corner.certainty < SETTLED
        ]
        return first + read_indices(self._index_reader, pyramid, again, self.deck)

    def _look_closer(self, pyramid: Pyramid, find: Find) -> Find:
        """Use the card's outline to read its index square on, and to look in its other corners."""
        face = find.face
        read_faces(self._face_reader, pyramid, [face])
        looks = self._read_twice(pyramid, leads_round(face)[: 4 if face.face_clear > 0.3 else 1])
        corners = merged(find.corners + [look for look in looks if look.real > 0.5])
        return Find(distinct(corners), face)


def _is_fine_enough(corners: list[Corner], scale: float, long_side: int) -> bool:
    """Cards are all of a size, so large indices mean no small ones, unless a stray card is near the lens."""
    plain = [corner for corner in corners if corner.certainty > 0.9 and corner.score > 0.4]
    cards = {corner.logs.argmax() for corner in plain}
    enough = len(cards) >= 4 or (len(plain) > 1 and long_side * scale >= 600)
    return enough and min(corner.height for corner in plain) * scale > EASY_HEIGHT


def _wants_closer_look(find: Find) -> bool:
    return find.real > 0.05 and find.face.face_real > 0.5 and find.real * math.exp(find.logs.max()) < 0.99


def _levels(picture: Array, index_height: float | None) -> range:
    """The levels of the pyramid to search, coarse to fine."""
    finest = -1 if len(picture) * picture.shape[1] <= LARGEST_DOUBLED else 0
    if index_height is not None:
        level = max(finest, math.floor(math.log2(max(index_height, 1) / EASY_HEIGHT)))
        return range(level, level - 1, -1)
    return range(max(0, math.floor(math.log2(max(picture.shape[:2]) / COARSEST_SIDE))), finest - 1, -1)
