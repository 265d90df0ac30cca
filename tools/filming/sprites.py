"""The picture of each thing in a film, as seen from straight above."""

from __future__ import annotations

import cmath
import math
import random
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from vision.arrays import Array

from .props import FACE, HAND_DETAIL, Props, card_back
from .script import BACK, TURNED_UP, Arm, Cards, Pose

BACKS = (50, 45, 170), (130, 70, 35), (40, 120, 215), (50, 90, 40)
SLEEVES = (120, 72, 40), (52, 48, 128), (170, 176, 180), (40, 44, 48), (225, 228, 230), None
SKINS = (1.1, 1.15, 1.2), (1.0, 1.0, 1.05), (0.8, 0.92, 1.05), (0.55, 0.64, 0.78), (0.4, 0.45, 0.56)  # gains
FOREARM = 5  # card heights
LIFTED = 0.38  # of a card's length, in a peek


@dataclass(frozen=True, eq=False)
class Sprite:
    """A BGRA picture, its colour already multiplied by its opacity. `to_thing` takes its pixels to card heights."""

    picture: Array
    to_thing: Array


def matrix_of(pose: Pose) -> Array:
    turn = cmath.rect(pose.size, math.radians(pose.angle))
    return np.array([(turn.real, -turn.imag, pose.place.real), (turn.imag, turn.real, pose.place.imag), (0, 0, 1)])


def lay_over(below: Array, above: Array) -> None:
    clear = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(above, 3)), cv2.COLOR_GRAY2BGRA)
    clear[..., 3] = clear[..., 0]
    below[:] = cv2.add(cv2.multiply(below, clear, scale=1 / 255), above)


class Sprites:
    def __init__(self, props: Props, rng: random.Random) -> None:
        self._props = props
        self._back = card_back(rng.choice(BACKS), bordered=rng.random() < 0.75)
        self._people = [(rng.choice(SKINS), rng.choice(SLEEVES), rng.random() < 0.5) for _ in range(2)]
        self.of_cards = cache(self._of_cards)
        self.of_arm = cache(self._of_arm)

    def _of_cards(self, thing: Cards, detail: int) -> Sprite:
        """With `detail` pixels to a card's height."""
        half = complex(*FACE) / FACE[1] / 2
        card_corners = half, -half, half.conjugate(), -half.conjugate()
        corners = [Pose(corner).on(pose).place for _, pose in thing.cards for corner in card_corners]
        corners += [thing.printed_on[1]] if thing.printed_on else []
        width, height = (
            2 * math.ceil(detail * np.abs(part).max()) + 4 for part in (np.real(corners), np.imag(corners))
        )
        to_thing = matrix_of(Pose(-complex(width, height) / 2 / detail, 0, 1 / detail))
        picture = np.zeros((height, width, 4), np.uint8)
        if thing.printed_on:
            picture[2:-2, 2:-2] = (*thing.printed_on[0], 255)
        for card, pose in thing.cards:
            face = cv2.resize(self._face(card), None, None, detail / FACE[1], detail / FACE[1], cv2.INTER_AREA)
            to_card = matrix_of(Pose(-complex(*face.shape[1::-1]) / 2 / detail, 0, 1 / detail))
            placed = cv2.warpAffine(face, (np.linalg.inv(to_thing) @ matrix_of(pose) @ to_card)[:2], (width, height))
            if len(thing.cards) > 1:
                lay_over(picture, cv2.blur(placed, (5, 5)) * np.array([0, 0, 0, 1], np.uint8) // 3)
            lay_over(picture, placed)
        return Sprite(picture, to_thing)

    def _face(self, card: str) -> Array:
        face = self._back if card == BACK else self._props.faces[card.removesuffix(TURNED_UP)]
        if card.endswith(TURNED_UP):
            rows = round(LIFTED * len(face))
            face = np.vstack([np.zeros_like(face[: -rows - rows // 2]), face[:rows], np.zeros_like(face[: rows // 2])])
        return cv2.cvtColor(face, cv2.COLOR_RGBA2mRGBA)

    def _of_arm(self, arm: Arm) -> Sprite:
        skin, sleeve, is_left = self._people[arm.seat]
        hand = self._props.hands[arm.grip % len(self._props.hands)].picture
        hand = cv2.multiply(hand[::-1] if is_left else hand, np.array([*skin, 1.0]))
        picture = cv2.copyMakeBorder(hand, 0, 0, FOREARM * HAND_DETAIL, 0, cv2.BORDER_REPLICATE)
        if sleeve:
            cuff = min(picture.shape[1] - 2 * HAND_DETAIL, FOREARM * HAND_DETAIL + HAND_DETAIL // 2)
            arm_rows = np.flatnonzero(picture[:, cuff, 3])
            top, bottom = max(0, arm_rows[0] - 8), arm_rows[-1] + 8
            folds = 1 + 0.08 * np.sin(np.add.outer(np.arange(top, bottom) / 9, np.arange(cuff) / 31))
            picture[:, :cuff] = 0
            picture[top:bottom, :cuff, :3], picture[top:bottom, :cuff, 3] = (
                (folds[..., None] * sleeve).clip(0, 255),
                255,
            )
        left, top, width, height = cv2.boundingRect(picture[..., 3])
        tip = complex(picture.shape[1] - left, len(picture) / 2 - top)
        to_thing = matrix_of(Pose(0, -90, 1 / HAND_DETAIL)) @ matrix_of(Pose(-tip))
        return Sprite(cv2.cvtColor(picture[top : top + height, left : left + width], cv2.COLOR_RGBA2mRGBA), to_thing)
