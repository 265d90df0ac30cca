"""What light, a lens and a cheap sensor do to a clean scene. Applied afresh each time a scene is used."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from models.render.dice import Dice
from models.render.paint import clouds
from vision.arrays import Array


def photograph(dice: Dice, scene: Array, index_height: float) -> Array:
    """The scene as photographed. Blur is kept in proportion to its indices, whose height in pixels is given."""
    height, width = scene.shape[:2]
    picture = _lens(dice, _lit(dice, scene), index_height)
    if dice.chance(0.7):
        top, left = dice.randrange(256), dice.randrange(256)
        grain = _grain()[dice.randrange(3), top : top + height, left : left + width]
        level = dice.scale(0.7, 9) * min(1, (float(picture[::8, ::8].std()) + 3) / 25)
        picture = cv2.addWeighted(picture, 1, grain, level / 32, 0, dtype=cv2.CV_8U)
    if dice.chance(0.025):
        picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    if dice.chance(0.25):
        amount = dice.uniform(0.3, 1.5)
        picture = cv2.addWeighted(
            picture, 1 + amount, cv2.GaussianBlur(picture, (5, 5), dice.uniform(0.8, 2)), -amount, 0
        )
    if dice.chance(0.7):
        jpeg = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, dice.randint(40, 92)))[1]
        picture = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return picture


def _lit(dice: Dice, scene: Array) -> Array:
    height, width = scene.shape[:2]
    exposure = dice.scale(0.15, 0.6) if dice.chance(0.28) else dice.uniform(0.6, 1.25)
    warmth = dice.uniform(-0.25, 0.55) if dice.chance(0.4) else dice.gauss(0, 0.06)
    tint = np.array([1 - warmth, 1 - warmth * 0.3 + dice.gauss(0, 0.04), 1 + warmth * 0.2], np.float32)
    light = np.exp(clouds(dice, 32, 32, 3, 3) * dice.uniform(0, 0.25))
    if dice.chance(0.25):
        light *= np.where(clouds(dice, 32, 32, 3, 3) > 0.2, np.float32(dice.uniform(0.35, 0.8)), np.float32(1))
    gain, haze = light[..., None] * tint * np.float32(exposure), None
    if exposure > 0.5 and dice.chance(0.28):
        veil = np.clip(clouds(dice, 32, 32, 3, 3) * 0.2 + dice.uniform(0.1, 0.75), 0, 0.84)[..., None]
        gain, haze = gain * (1 - veil), (veil * dice.near((240, 240, 240), 15)).astype(np.uint8)
    if dice.chance(0.4):
        grey = cv2.cvtColor(cv2.cvtColor(scene, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        scene = cv2.addWeighted(scene, saturation := dice.uniform(0.55, 1.3), grey, 1 - saturation, 0)
    picture = cv2.multiply(scene, cv2.resize(gain, (width, height)), dtype=cv2.CV_8U)
    if haze is not None:
        picture = cv2.add(picture, cv2.resize(haze, (width, height)))
    return picture


def _lens(dice: Dice, picture: Array, index_height: float) -> Array:
    """Blur before the tone curve, as a lens does: that is what thins or thickens the ink."""
    kind = dice.random()
    if kind < 0.5:
        softness = dice.triangular(0.035, 0.11, 0.04) if dice.chance(0.4) else dice.uniform(0.008, 0.035)
        picture = cv2.GaussianBlur(picture, (0, 0), index_height * softness)
    elif kind < 0.6:
        length = index_height * dice.uniform(0.05, 0.22)
        reach = int(length / 2) + 1
        turn = dice.uniform(0, np.pi)
        step = np.array([np.cos(turn), np.sin(turn)]) * length / 2
        ends = [((reach + side * step) * 16).astype(int).tolist() for side in (-1, 1)]
        streak = cv2.line(np.zeros((reach * 2 + 1,) * 2, np.uint8), ends[0], ends[1], (255,), 1, cv2.LINE_AA, 4)
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    if dice.chance(0.4):
        picture = cv2.LUT(picture, (np.linspace(0, 1, 256) ** dice.scale(0.55, 1.4) * 255).astype(np.uint8))
    return picture


@cache
def _grain() -> Array:
    """Sensor noise with a spread of 32: in colour, in grey, and clumped as a denoiser leaves it."""
    colour = np.random.default_rng(0).standard_normal((768, 768, 3), np.float32)
    grey, clumped = np.repeat(colour[..., :1], 3, axis=2), cv2.GaussianBlur(colour, (0, 0), 1) * 2.5
    return (np.stack([colour, grey, clumped]) * 32).astype(np.int16)
