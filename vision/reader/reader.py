"""The card reader: locate corner indices, read them and the faces they stand on, and join them into cards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from vision.arrays import Array
from vision.reader.corners import SETTLED, Corner, Lead, leads_round, merged, read_faces, read_indices
from vision.reader.deck import DeckFit, Sample, fit_deck
from vision.reader.inputs import Pyramid, index_frame
from vision.reader.join import LEAST_REAL, Find, distinct, join, name_cards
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
        cards, unread = name_cards(self.find(picture, index_height), repeats=repeats)
        return Reading(picture.shape[1], len(picture), cards, unread)

    def read_suit(self, picture: Array, suit: str, *, insist: bool = False) -> SuitReading:
        """The cards of a picture that shows one suit, laid out in rows from ace to king."""
        return name_suit(self.find(picture), suit, insist=insist)

    def fit(self, samples: Sequence[Sample]) -> DeckFit | None:
        """A value for `deck` that reads these samples' deck better. None if there are no samples."""
        return fit_deck(self._index_reader, samples)

    def find(self, picture: Array, index_height: float | None = None) -> list[Find]:
        """Whatever may be a card, before the one-deck rule."""
        pyramid = Pyramid(picture)
        located = search(self._locator, partial(self._read_twice, pyramid), pyramid, index_height)
        corners = distinct([corner for corner in located if corner.promising])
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

    def _read_twice(self, pyramid: Pyramid, leads: list[Lead]) -> list[Corner]:
        """Read each lead, and again, better centred, if it may be an index but is not settled."""
        first = read_indices(self._index_reader, pyramid, leads, self.deck)
        again = [
            Lead(index_frame(corner.index), corner.score)
            for corner in first
            if corner.real * corner.score > 0.02 and corner.certainty < SETTLED
        ]
        return first + read_indices(self._index_reader, pyramid, again, self.deck)

    def _look_closer(self, pyramid: Pyramid, find: Find) -> Find:
        """Use the card's outline to read its index square on, and to look in its other corners."""
        face = find.face
        read_faces(self._face_reader, pyramid, [face])
        looks = self._read_twice(pyramid, leads_round(face)[: 4 if face.face_clear > 0.3 else 1])
        corners = merged(find.corners + [look for look in looks if look.real > 0.5])
        return Find(distinct(corners), face)


def _wants_closer_look(find: Find) -> bool:
    return find.real > 0.05 and find.face.face_real > 0.5 and find.certainty < 0.99
