"""Read what the locator found: each candidate's index, and then the face of the card that it stands on."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import cv2
import numpy as np

from vision.arrays import Array
from vision.reader import outputs as out
from vision.reader.deck import DeckFit
from vision.reader.inputs import (
    FACE_OUTLINE,
    UPRIGHT,
    USUAL_OUTLINE,
    Pyramid,
    cut_face,
    cut_framed_index,
    face_frame,
    index_frame,
    mapped,
)
from vision.reader.locator import alike
from vision.reader.networks import Network, card_logs, log_softmax, run_crops, sigmoid
from vision.types import DECK, centre_of

SETTLED = 0.97  # an index read this certainly is not read again
MOST_FACE_LOOKS = 4
# An outline fits if no corner moved further, in pixels of the face crop. A settled index needs only a rough fit.
FITS_WITHIN, ROUGHLY_WITHIN = 4, 9
SMALL_CARD = 0.7  # of the usual card's diagonal, for its index
EITHER_WAY = 4.0  # within these log-odds of being a mirror image, a picture is read both ways
UNLOCATED = 0.1  # the score of an index that the locator did not find


class Lead(NamedTuple):
    """Where an index may be, as an `index_frame`, and the locator's score for it."""

    frame: Array
    score: float


@dataclass
class Corner:
    """One corner of a card, and what it and its card's face say. `logs` are log-probabilities over `DECK`."""

    index: Array
    score: float  # the locator's
    real: float  # the chance that this is an index
    logs: Array
    outline: Array  # from this corner: across, opposite, down
    face_real: float = 0.5
    face_clear: float = 0.0
    face_logs: Array = field(default_factory=lambda: np.zeros(52))

    @property
    def height(self) -> float:
        return math.dist(*self.index.tolist())

    @property
    def middle(self) -> tuple[float, float]:
        """Of the card."""
        return centre_of(self.outline.tolist())

    @property
    def is_symmetric(self) -> bool:
        """It reads as an ace or an eight. A real one would read so either way round; a B does only when turned over."""
        return DECK[self.logs.argmax()][0] in "A8"

    @property
    def is_on_the_right(self) -> bool:
        return cv2.contourArea(self.outline.astype(np.float32), oriented=True) < 0

    @property
    def lead(self) -> Lead:
        return Lead(index_frame(self.index), self.score)

    @property
    def promising(self) -> bool:
        return self.real * self.score > 0.02 or self.score > 0.35

    @property
    def certainty(self) -> float:
        return self.real * math.exp(max(self.logs.tolist()))


@dataclass(frozen=True)
class IndexReader:
    """The index network, with what is known of the deck, and the log-odds that the picture is a mirror image."""

    network: Network
    pyramid: Pyramid
    deck: DeckFit | None
    mirror_odds: float = -math.inf

    def read_twice(self, leads: list[Lead]) -> list[Corner]:
        """Read each lead, and again, better centred, if it may be an index but is not settled."""
        first = self.read(leads)
        again = [corner for corner in first if corner.real * corner.score > 0.02 and corner.certainty < SETTLED]
        return first + self.read([corner.lead for corner in again])

    def read(self, leads: list[Lead]) -> list[Corner]:
        """Follow up each lead. Its corner holds the reader's own, closer, idea of the top and foot."""
        if not leads:
            return []
        way = -1 if self.mirror_odds > 0 else 1
        corners = self._read(leads, way)
        if abs(self.mirror_odds) < EITHER_WAY:
            for corner, other in zip(corners, self._read(leads, -way), strict=True):
                if other.is_symmetric:
                    continue
                share = math.log((other.real + 1e-6) / (corner.real + 1e-6)) - abs(self.mirror_odds)
                corner.logs = log_softmax(np.logaddexp(corner.logs, other.logs + min(share, 0)))
        return corners

    def _read(self, leads: list[Lead], way: int) -> list[Corner]:
        leads = [Lead(lead.frame * (way, 1, 1), lead.score) for lead in leads]
        rows = run_crops(self.network, [cut_framed_index(self.pyramid, lead.frame) for lead in leads])
        if self.deck is not None:
            self.deck.adjust(rows)
        return _corners(leads, rows)


def _corners(leads: list[Lead], rows: Array) -> list[Corner]:
    real, logs = sigmoid(rows[:, out.REAL]).tolist(), card_logs(rows[:, out.RANK], rows[:, out.SUIT])
    closer = UPRIGHT + np.clip(rows[:, out.INDEX_SHIFT].reshape(-1, 2, 2) / 10, -0.25, 0.25)
    outlines = USUAL_OUTLINE + rows[:, out.SHIFT].reshape(-1, 4, 2)
    outlines[rows[:, out.RIGHT] > 0, :, 0] *= -1
    corners = []
    for place, lead in enumerate(leads):
        points = mapped(np.vstack([closer[place], outlines[place]]), lead.frame)
        corners.append(Corner(points[:2], lead.score, real[place], logs[place], points[2:]))
    return corners


def leads_round(corner: Corner) -> list[Lead]:
    """Where the corner's outline puts an index, with the perspective undone: its own place, then the other three."""
    to_picture = face_frame(corner.outline)
    on_face = index_frame(mapped(corner.index, np.linalg.inv(to_picture)))
    width, height = FACE_OUTLINE[0] + FACE_OUTLINE[2]
    leads = []
    for across, down in ((1, 1), (-1, -1), (-1, 1), (1, -1)):
        turn = np.array([[across, 0, width * (across < 0)], [0, down, height * (down < 0)], [0, 0, 1]])
        frame = to_picture @ turn @ on_face
        # The face crop may be a mirror image; the index's crop must not be.
        leads.append(Lead(frame @ np.diag([np.sign(np.linalg.det(frame / frame[2, 2])), 1, 1]), UNLOCATED))
    return leads


def merged(looks: list[Corner]) -> list[Corner]:
    """Each index once: the place of its best look, and the mean reading of them all."""
    looks = sorted(looks, key=lambda corner: -corner.certainty)
    corners = []
    for group in alike(np.array([look.index for look in looks])):
        same = [looks[place] for place in group]
        best = same[0]
        if len(same) > 1:
            weights = np.array([look.real + 1e-6 for look in same])
            best.logs = log_softmax(weights @ [look.logs for look in same] / weights.sum())
            best.real = float(weights @ weights / weights.sum())
            best.score = max(look.score for look in same)
        corners.append(best)
    return corners


def read_faces(network: Network, pyramid: Pyramid, corners: list[Corner]) -> None:
    """Read the card inside each corner's outline and draw the outline closer to it, until it fits."""
    for _ in range(MOST_FACE_LOOKS):
        if not corners:
            return
        rows = run_crops(network, [cut_face(pyramid, corner.outline) for corner in corners])
        astray = []
        for corner, row, logs in zip(corners, rows, card_logs(rows[:, out.RANK], rows[:, out.SUIT]), strict=True):
            corner.face_real, corner.face_clear = sigmoid(row[[out.REAL, out.CLEAR]]).tolist()
            corner.face_logs = logs
            shift = row[out.SHIFT].reshape(4, 2) * out.FACE_SHIFT_UNIT
            closer = mapped(FACE_OUTLINE + shift, face_frame(corner.outline))
            if _is_card_shaped(closer, corner.height):
                corner.outline = closer
                within = ROUGHLY_WITHIN if corner.certainty > SETTLED else FITS_WITHIN
                if np.abs(shift).max() > within and corner.face_real > 0.1 and corner.face_clear > 0.03:
                    astray.append(corner)
        corners = astray


def widen_outlines(network: Network, pyramid: Pyramid, corners: list[Corner]) -> None:
    """A bold index can pass for large print, whose cards are small beside it. Try such a card at the usual size too."""
    tries = []
    for corner in corners:
        usual = mapped(USUAL_OUTLINE * (-1 if corner.is_on_the_right else 1, 1), index_frame(corner.index))
        is_small = math.dist(*corner.outline[::2].tolist()) < SMALL_CARD * math.dist(*usual[::2].tolist())
        if is_small and corner.face_clear < 0.5 and corner.certainty > SETTLED:
            tries.append((corner, replace(corner, outline=usual)))
    read_faces(network, pyramid, [wider for _, wider in tries])
    for corner, wider in tries:
        if wider.face_clear * wider.face_real > 0.5:
            corner.outline, corner.face_logs = wider.outline, wider.face_logs
            corner.face_real, corner.face_clear = wider.face_real, wider.face_clear


def _is_card_shaped(outline: Array, index_height: float) -> bool:
    points = outline.astype(np.float32)
    return bool(cv2.isContourConvex(points)) and 0.45 < cv2.contourArea(points) / index_height**2 < 150
