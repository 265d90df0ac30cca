"""The card reader: locate corner indices, read them and the faces they stand on, and join them into cards."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from vision.arrays import Array
from vision.reader.corners import EITHER_WAY, SETTLED, IndexReader, leads_round, merged, read_faces, widen_outlines
from vision.reader.deck import DeckFit, Sample, fit_deck
from vision.reader.inputs import Pyramid
from vision.reader.join import LEAST_REAL, Find, distinct, join, name_cards
from vision.reader.large_print import read_large_print, with_large_print
from vision.reader.mirror import mirror_odds
from vision.reader.networks import Network, shipped_weights
from vision.reader.search import search
from vision.reader.shapes import unexplained_shapes
from vision.reader.suit import SuitReading, name_suit
from vision.types import Reading


class CardReader(Protocol):
    def read(self, picture: Array, *, index_height: float | None = None, repeats: bool = False) -> Reading: ...


def open_reader(model: Path | None = None) -> CardReader:
    """The shipped reader, or one round the user's own Ultralytics model. Raises `ReaderError`."""
    if model is None:
        return Reader()
    from vision.reader.yolo import YoloReader

    return YoloReader(model)


class Reader:
    """Reads BGR pictures, on one thread at a time."""

    def __init__(self, weights: Path | None = None) -> None:
        folder = weights or shipped_weights()
        self.deck: DeckFit | None = None
        self._locator, self._index_reader, self._face_reader = (
            Network(folder / f"{name}.onnx") for name in ("locator", "index", "face")
        )

    def read(self, picture: Array, *, index_height: float | None = None, repeats: bool = False) -> Reading:
        """The cards in the picture. Given the height of the indices last seen, only that scale is searched.

        A deck holds no card twice, unless `repeats` says that the picture may: a mat or a box can picture one.
        """
        finds, mirrored = self.find(picture, index_height)
        return Reading(picture.shape[1], len(picture), *name_cards(finds, repeats=repeats), mirrored)

    def read_suit(self, picture: Array, suit: str, *, insist: bool = False) -> SuitReading:
        """The cards of a picture that shows one suit, laid out in rows from ace to king."""
        finds, mirrored = self.find(picture)
        return name_suit(finds, suit, insist=insist, mirrored=mirrored)

    def fit(self, samples: Sequence[Sample]) -> DeckFit | None:
        """A value for `deck` that reads these samples' deck better. None if there are no samples."""
        return fit_deck(self._index_reader, samples)

    def find(self, picture: Array, index_height: float | None = None) -> tuple[list[Find], bool]:
        """Whatever may be a card, before the one-deck rule, and whether the picture is a mirror image."""
        pyramid = Pyramid(picture)
        indices = IndexReader(self._index_reader, pyramid, self.deck)
        located = search(self._locator, indices.read_twice, pyramid, index_height)
        corners = distinct([corner for corner in located if corner.promising])
        indices = replace(indices, mirror_odds=mirror_odds(indices, corners))
        if indices.mirror_odds > -EITHER_WAY:
            again = located if indices.mirror_odds > 0 else corners
            looks = merged(indices.read_twice([corner.lead for corner in again]))
            corners = distinct([corner for corner in looks if corner.promising])
        # One look at a face is enough for all of a card's corners, where they are plainly of one card.
        finds = join(corners)
        faces = [
            corner
            for find in finds
            for corner in find.corners
            if corner is find.corners[0] or corner.certainty < SETTLED
        ]
        read_faces(self._face_reader, pyramid, faces)
        widen_outlines(self._face_reader, pyramid, faces)
        finds = join(corners)
        finds = [self._look_closer(indices, find) if _wants_closer_look(find) else find for find in finds]
        finds += self._find_by_shape(indices, [find.face.outline for find in finds if find.real > LEAST_REAL])
        if not any(find.is_ordinary for find in finds):
            large, mirrored = read_large_print(indices)
            if large:
                return with_large_print(finds, large, is_learned=self.deck is not None), mirrored
        return finds, indices.mirror_odds > 0

    def _find_by_shape(self, indices: IndexReader, known: list[Array]) -> list[Find]:
        shapes = unexplained_shapes(indices.pyramid, known)
        read_faces(self._face_reader, indices.pyramid, [corner for ways in shapes for corner in ways])
        best = [max(ways, key=lambda way: way.face_real * math.exp(way.face_logs.max())) for ways in shapes]
        return [self._look_closer(indices, Find([shape], shape)) for shape in best if shape.face_real > 0.9]

    def _look_closer(self, indices: IndexReader, find: Find) -> Find:
        """Use the card's outline to read its index square on, and to look in its other corners."""
        face = find.face
        read_faces(self._face_reader, indices.pyramid, [face])
        looks = indices.read_twice(leads_round(face)[: 4 if face.face_clear > 0.3 else 1])
        corners = merged(find.corners + [look for look in looks if look.real > 0.5])
        return Find(distinct(corners), face)


def _wants_closer_look(find: Find) -> bool:
    return find.real > 0.05 and find.face.face_real > 0.5 and find.certainty < 0.99
