"""Small painting tools that the renderer's parts share."""

from __future__ import annotations

import cv2
import numpy as np

from models.render.dice import Colour, Dice
from vision.arrays import Array


def blank(width: int, height: int, colour: Colour) -> Array:
    return cv2.rectangle(np.empty((height, width, 3), np.uint8), (0, 0), (width, height), colour, cv2.FILLED)


def sized(picture: Array, width: float, height: float) -> Array:
    method = cv2.INTER_AREA if height * 1.5 < len(picture) or width * 1.5 < picture.shape[1] else cv2.INTER_LINEAR
    return cv2.resize(picture, (max(1, round(width)), max(1, round(height))), interpolation=method)


def blend(under: Array, over: Array, mask: Array) -> None:
    """Lay `over` on `under`, in place, as far as the mask (0 to 255) lets it through."""
    weight = mask.astype(np.float32)
    under[:] = cv2.blendLinear(over, under, weight, 255 - weight)


def stamp(picture: Array, mask: Array, x: float, y: float, colour: Colour) -> None:
    """Print the mask in one colour, centred on the point. What falls outside the picture is lost."""
    left, top = round(x - mask.shape[1] / 2), round(y - mask.shape[0] / 2)
    mask = mask[max(0, -top) : max(0, len(picture) - top), max(0, -left) : max(0, picture.shape[1] - left)]
    if mask.size:
        left, top = max(0, left), max(0, top)
        height, width = mask.shape
        blend(picture[top : top + height, left : left + width], blank(width, height, colour), mask)


def clouds(dice: Dice, width: int, height: int, across: int, down: int) -> Array:
    """Smooth noise of about unit spread, with that many blotches across and down."""
    seeds = dice.arrays.standard_normal((down, across), np.float32)
    return cv2.resize(seeds, (width, height), interpolation=cv2.INTER_CUBIC)


def shaded(picture: Array, gain: Array) -> Array:
    return cv2.multiply(picture, cv2.cvtColor(gain.astype(np.float32), cv2.COLOR_GRAY2BGR), dtype=cv2.CV_8U)
