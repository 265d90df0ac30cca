"""Read what the locator found: each candidate's index, and then the face of the card that it stands on."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from vision import _outputs as out
from vision._deck import DeckFit
from vision._inputs import (
    FACE_OUTLINE,
    USUAL_OUTLINE,
    Array,
    Pyramid,
    cut_face,
    cut_index,
    face_frame,
    index_frame,
    mapped,
)
from vision._networks import Network, card_logs, run_crops, sigmoid

UPRIGHT = np.array([(0, -0.5), (0, 0.5)])


@dataclass
class Corner:
    """One corner of a card, and what it and its card's face say. `logs` are log-probabilities over `DECK`."""

    index: Array
    score: float  # the locator's
    real: float  # the chance that this is an index
    logs: Array
    outline: Array  # from this corner: across, opposite, down
    face_real: float = 0.0
    face_clear: float = 0.0
    face_logs: Array = field(default_factory=lambda: np.zeros(52))

    @property
    def height(self) -> float:
        return math.dist(*self.index.tolist())

    @property
    def certainty(self) -> float:
        return self.real * math.exp(self.logs.max())


def read_indices(
    network: Network, pyramid: Pyramid, indices: Array, scores: Array, deck: DeckFit | None
) -> list[Corner]:
    """Read each index. Its corner holds the reader's own, closer, idea of the top and foot."""
    if not len(indices):
        return []
    rows = run_crops(network, [cut_index(pyramid, index) for index in indices])
    if deck is not None:
        deck.adjust(rows)
    real, logs = sigmoid(rows[:, out.REAL]), card_logs(rows[:, out.RANK], rows[:, out.SUIT])
    closer = UPRIGHT + np.clip(rows[:, out.INDEX_SHIFT].reshape(-1, 2, 2) / 10, -0.25, 0.25)
    outlines = USUAL_OUTLINE + rows[:, out.SHIFT].reshape(-1, 4, 2)
    outlines[rows[:, out.RIGHT] > 0, :, 0] *= -1
    corners = []
    for place, index in enumerate(indices):
        points = mapped(np.vstack([closer[place], outlines[place]]), index_frame(index))
        corners.append(Corner(points[:2], float(scores[place]), float(real[place]), logs[place], points[2:]))
    return corners


def read_faces(network: Network, pyramid: Pyramid, corners: list[Corner]) -> None:
    """Read the card inside each corner's outline, and draw that outline closer to it."""
    if not corners:
        return
    rows = run_crops(network, [cut_face(pyramid, corner.outline) for corner in corners])
    for corner, row, logs in zip(corners, rows, card_logs(rows[:, out.RANK], rows[:, out.SUIT]), strict=True):
        closer = mapped(FACE_OUTLINE + row[out.SHIFT].reshape(4, 2) * out.FACE_SHIFT_UNIT, face_frame(corner.outline))
        if _is_card_shaped(closer, corner.height):
            corner.outline = closer
        corner.face_real, corner.face_clear = sigmoid(row[[out.REAL, out.CLEAR]]).tolist()
        corner.face_logs = logs


def _is_card_shaped(outline: Array, index_height: float) -> bool:
    points = outline.astype(np.float32)
    return bool(cv2.isContourConvex(points)) and 2 < cv2.contourArea(points) / index_height**2 < 150
