"""What each network is fed. Training and reading both come through here, so they cannot drift apart."""

from __future__ import annotations

import math
from collections.abc import Sequence

import cv2
import numpy as np

from vision.arrays import Array

INDEX_CROP = (32, 48)  # width, height
INDEX_SPAN = 36  # from the top of the rank to the foot of the suit, in the crop
UPRIGHT = np.array([(0, -0.5), (0, 0.5)])  # an index's top and foot in its own measure
FACE_CROP = (64, 80)
# Where a card's own corner, then the ones across, opposite and down, lie in a face crop. The margin shows its edges.
FACE_OUTLINE = np.array([(9.5, 8.5), (53.5, 8.5), (53.5, 70.5), (9.5, 70.5)], np.float32)
# An ordinary card round its top left index: index heights from the index's middle, to the right and down.
USUAL_OUTLINE = np.array([(-0.32, -0.72), (3.3, -0.72), (3.3, 4.5), (-0.32, 4.5)], np.float32)


class Pyramid:
    """A picture and its halvings, each made when first asked for."""

    def __init__(self, picture: Array) -> None:
        self._levels = [picture]

    def __getitem__(self, level: int) -> Array:
        while len(self._levels) <= level:
            last = self._levels[-1]
            height, width = max(1, len(last) // 2), max(1, last.shape[1] // 2)
            self._levels.append(
                cv2.resize(last[: height * 2, : width * 2], (width, height), None, 0, 0, cv2.INTER_AREA)
            )
        return self._levels[level]

    def cut(self, to_picture: Array, size: tuple[int, int], shrink: float) -> Array:
        """The crop that `to_picture` maps onto the picture, taken from a level coarse enough not to alias."""
        level = min(8, max(0, math.floor(math.log2(max(shrink, 1e-3) * 1.25))))
        step = 0.5**level
        to_level = np.array([[step, 0, (step - 1) / 2], [0, step, (step - 1) / 2], [0, 0, 1]]) @ to_picture
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(self[level], to_level, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def index_frame(index: Array) -> Array:
    """From an index's own measure (index heights from its middle, to the right and down) to the picture."""
    (top_x, top_y), (foot_x, foot_y) = index.tolist()
    x, y = foot_x - top_x, foot_y - top_y
    return np.array([[y, x, (top_x + foot_x) / 2], [-x, y, (top_y + foot_y) / 2], [0, 0, 1]])


def face_frame(outline: Array) -> Array:
    """From a face crop to the picture. The index's corner comes top left, so a right-hand one mirrors the card."""
    return cv2.getPerspectiveTransform(FACE_OUTLINE, outline.astype(np.float32))


def mapped(points: Array, frame: Array) -> Array:
    return cv2.perspectiveTransform(points[None].astype(np.float64), frame).reshape(-1, 2)


def crop_to_index(size: tuple[int, int], span: int) -> Array:
    """From a crop with an upright index in its middle, `span` pixels tall, to that index's own measure."""
    return np.array([[1, 0, (1 - size[0]) / 2], [0, 1, (1 - size[1]) / 2], [0, 0, span]])


_CROP_TO_INDEX = crop_to_index(INDEX_CROP, INDEX_SPAN)


def cut_index(pyramid: Pyramid, index: Array) -> Array:
    return cut_framed_index(pyramid, index_frame(index))


def cut_framed_index(pyramid: Pyramid, frame: Array) -> Array:
    """The index at the middle of a frame like `index_frame`'s, which may also undo a perspective."""
    return pyramid.cut(frame @ _CROP_TO_INDEX, INDEX_CROP, math.dist(*mapped(UPRIGHT, frame).tolist()) / INDEX_SPAN)


def cut_face(pyramid: Pyramid, outline: Array) -> Array:
    area = cv2.contourArea(outline.astype(np.float32)) / cv2.contourArea(FACE_OUTLINE)
    return pyramid.cut(face_frame(outline), FACE_CROP, math.sqrt(area))


def crop_batch(crops: Sequence[Array] | Array) -> Array:
    """Crops as a batch, channels last, with the colour and strength of the light taken out."""
    pictures = np.asarray(crops)
    sample = pictures[:, 1::3, 1::3].reshape(len(pictures), -1, 3).transpose(0, 2, 1).astype(np.float32)
    bright = round(sample.shape[2] * 0.85)
    white = np.partition(sample, bright, axis=2)[:, :, bright] + 4
    sample /= white[:, :, None]
    mean, spread = sample.mean(axis=(1, 2)), sample.std(axis=(1, 2)) + 0.02
    rows = pictures.reshape(len(pictures), pictures.shape[1], -1).astype(np.float32)
    rows *= np.tile(1 / (white * spread[:, None]), pictures.shape[2])[:, None]
    rows -= (mean / spread)[:, None, None]
    return rows.reshape(pictures.shape)


def evened(picture: Array) -> Array:
    """The locator's input: the picture less its local mean, over its local contrast. Sides are multiples of 16."""
    height, width = picture.shape[:2]

    def locally(plane: Array) -> Array:
        for _ in range(3):
            plane = cv2.resize(plane, None, None, 0.5, 0.5, cv2.INTER_AREA)
        return cv2.blur(plane, (5, 5))

    mean = cv2.resize(locally(picture), (width, height))
    contrast = locally(cv2.cvtColor(cv2.absdiff(picture, mean), cv2.COLOR_BGR2GRAY))
    gain = cv2.resize(cv2.cvtColor(0.7 / (contrast + np.float32(4)), cv2.COLOR_GRAY2BGR), (width, height))
    return cv2.multiply(cv2.subtract(picture, mean, dtype=cv2.CV_32F), gain)
