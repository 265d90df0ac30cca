"""Made-up suit signs, and where the pips of each rank lie."""

from __future__ import annotations

import cv2
import numpy as np

from models.render.art import trimmed
from models.render.dice import Dice
from vision.arrays import Array

_SIDE = 96


def _columns(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (-1, 1)]


# From -1 to 1, across and down the field of pips.
LAYOUTS: dict[str, list[tuple[float, float]]] = {
    "A": [(0, 0)],
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _columns(-1, 1),
    "5": [*_columns(-1, 1), (0, 0)],
    "6": _columns(-1, 0, 1),
    "7": [*_columns(-1, 0, 1), (0, -0.5)],
    "8": [*_columns(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_columns(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "T": [*_columns(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}
EIGHT_IN_COLUMNS = _columns(-1, -1 / 3, 1 / 3, 1)


def made_up_pip(dice: Dice, suit: str) -> Array:
    """A mask of the suit's sign. Its right half is drawn, from the axis at x = 0, and then mirrored."""
    if suit == "D":
        pinch = dice.uniform(-0.01, 0.07)
        upper = _bezier((0, 0), (0.17 - pinch, 0.17 + pinch), (0.33 - pinch, 0.33 + pinch), (0.5, 0.5))
        shapes = [np.vstack([upper, upper[::-1] * (1, -1) + (0, 1)])]
    elif suit == "H":
        shapes = [_heart(dice)]
    elif suit == "S":
        body = dice.uniform(0.74, 0.88)
        shapes = [_heart(dice) * (1, -body) + (0, body), _stem(dice)]
    else:
        radius, low = dice.uniform(0.19, 0.25), dice.uniform(0.53, 0.62)
        turn = np.linspace(0, 2 * np.pi, 32)
        leaf = radius * np.column_stack([np.cos(turn), np.sin(turn)])
        hub = leaf * dice.uniform(0.4, 0.8) + (0, low - 0.07)
        stalk = np.array([(0, 0.3), (0.05, 0.3), (0.05, 0.6), (0, 0.6)])
        shapes = [np.add(leaf, (0, radius)), np.add(leaf, (0.5 - radius, low)), hub, stalk, _stem(dice)]
    mask = np.zeros((_SIDE + 1, _SIDE + 1), np.uint8)
    for shape in shapes:
        cv2.fillPoly(mask, [((shape + np.array([0.5, 0])) * _SIDE * 16).astype(np.int32)], (255,), cv2.LINE_AA, 4)
    return trimmed(np.maximum(mask, mask[:, ::-1]))


def _heart(dice: Dice) -> Array:
    cleft, widest = dice.uniform(0.14, 0.3), dice.uniform(0.24, 0.34)
    lobe = _bezier((0, cleft), (0.06, -0.09), (0.5, -0.09), (0.5, widest))
    flank = _bezier((0.5, widest), (0.5, widest + 0.23), (dice.uniform(0.08, 0.26), dice.uniform(0.66, 0.8)), (0, 1))
    return np.vstack([lobe, flank])


def _stem(dice: Dice) -> Array:
    neck, base = dice.uniform(0.015, 0.05), dice.uniform(0.08, 0.24)
    return np.vstack([(0, 0.5), _bezier((neck, 0.55), (neck, 0.8), (base / 2, 0.95), (base, 1)), (0, 1)])


def _bezier(*points: tuple[float, float]) -> Array:
    t = np.linspace(0, 1, 16)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    curve: Array = weights @ np.array(points)
    return curve
