"""Draws the frames of a script. What lies still is drawn once, so a frame costs only what moves in it."""

from __future__ import annotations

import math
import random
from pathlib import Path

import cv2
import numpy as np

from vision.arrays import Array

from .props import Props
from .script import Arm, Clip, Pose, Script, through, wobble
from .sprites import Sprite, Sprites, matrix_of

SHUTTER = 1 / 80  # seconds
TABLE_DETAIL = 190  # pixels of a table's photo to a card's height
NOISES = 5


class Film:
    def __init__(self, script: Script, props: Props, *, noise: bool = True) -> None:
        self.script, self.size = script, script.room.size
        rng, habits, (width, height) = random.Random(script.seed), script.habits, self.size
        self._sprites = Sprites(props, rng)
        table = script.room.lens @ matrix_of(Pose(-3 - 2j, 0, 1 / TABLE_DETAIL))
        self._cloth = cv2.warpPerspective(props.table, table, self.size, borderMode=cv2.BORDER_REFLECT)
        self._still: tuple[tuple[Clip, ...], Array] = (), self._cloth
        self._light_from = complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
        warmth, level = rng.uniform(-0.08, 0.15), rng.uniform(0.75, 1.05)
        self._lamp = level * np.array([1 - warmth, 1, 1 + warmth / 2])
        self._lamp_change = rng.uniform(10, max(script.end, 10)), rng.choice((0.65, 0.8, 1.15)) ** habits.lamp_change
        self._bands = rng.uniform(2, 6) / height, rng.choice((-1, 1)) * rng.uniform(0.3, 4), rng.uniform(0.15, 0.35)
        self._shake = wobble(rng, rng.uniform(0.03, 0.1), (0.05, 0.6)), wobble(rng, 0.005, (1.5, 5))
        bumped_at, bumped = rng.uniform(10, max(script.end, 10)), Pose(complex(rng.gauss(0, 0.15), rng.gauss(0, 0.15)))
        self._bump = through((bumped_at, Pose(0)), (bumped_at + 0.2, bumped if habits.bump else Pose(0)))
        grain = np.random.default_rng(script.seed).standard_normal((height + NOISES * 8, width, 1), np.float32)
        self._grain = (grain * rng.uniform(1, 3)).round().astype(np.int8).repeat(3, axis=2) if noise else None

    def write(self, path: Path, fps: float, end: float | None = None) -> None:
        writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), fps, self.size)
        assert writer.isOpened(), f"{path} cannot be written"
        for number in range(round(fps * (end or self.script.end))):
            writer.write(self.frame(number / fps))
        writer.release()

    def frame(self, time: float) -> Array:
        clips = [clip for clip in self.script.clips if clip.start <= time < clip.end]
        frame = self._table(tuple(clip for clip in clips if isinstance(clip.where, Pose))).copy()
        for clip in clips:
            if not isinstance(clip.where, Pose):
                self._draw(frame, clip, clip.where(time), clip.where(time - SHUTTER))
        return self._expose(self._aim(frame, time), time)

    def _table(self, lying: tuple[Clip, ...]) -> Array:
        drawn, picture = self._still
        if drawn != lying:
            only_added = lying[: len(drawn)] == drawn
            picture = (picture if only_added else self._cloth).copy()
            for clip in lying[len(drawn) if only_added else 0 :]:
                assert isinstance(clip.where, Pose)
                self._draw(picture, clip, clip.where, clip.where)
            self._still = lying, picture
        return picture

    def _draw(self, frame: Array, clip: Clip, pose: Pose, just_before: Pose) -> None:
        room = self.script.room
        if isinstance(clip.thing, Arm):
            sprite, height = self._sprites.of_arm(clip.thing), 0.1
        else:
            detail = 50 * math.ceil(room.card * pose.size / 50)
            sprite, height = (
                self._sprites.of_cards(clip.thing, detail),
                0.012 + 0.3 * (clip.where is not pose) * (pose.size - 1),
            )
        smear = room.pixel(pose.place) - room.pixel(just_before.place)
        _paint(frame, sprite, room.lens @ matrix_of(pose), smear, self._light_from * abs(height) * room.card)

    def _aim(self, frame: Array, time: float) -> Array:
        """The frame as a camera sees it that has been moved."""
        pose = self._bump(time)
        if self.script.habits.hand_held:
            drift, tremor = (path(time) for path in self._shake)
            pose = Pose(pose.place + drift.place + tremor.place, (drift.angle + tremor.angle) / 4)
        if pose == Pose(0):
            return frame
        middle = complex(*self.size) / 2
        zoom = 1.04 if self.script.habits.hand_held else 1
        matrix = matrix_of(Pose(-middle).on(Pose(middle + pose.place * self.script.room.card, pose.angle, zoom)))
        frame = cv2.warpAffine(frame, matrix[:2], self.size, borderMode=cv2.BORDER_REPLICATE)
        return cv2.blur(frame, (17, 9)) if self._bump(time) != self._bump(time - SHUTTER) else frame

    def _expose(self, frame: Array, time: float) -> Array:
        changed_at, change = self._lamp_change
        gains = self._lamp * (change if time > changed_at else 1)
        if self.script.habits.bands:
            per_row, hertz, depth = self._bands
            rows = 1 - depth * (1 + np.sin(math.tau * (per_row * np.arange(len(frame)) + hertz * time))) / 2
            column = (200 * rows[:, None, None] * gains).round().astype(np.uint8)
            frame = cv2.multiply(frame, cv2.repeat(column, 1, frame.shape[1]), scale=1 / 200)
        else:
            frame = cv2.transform(frame, np.diag(gains))
        if self._grain is None:
            return frame
        first = round(time * 7919) % (NOISES * 8)
        return cv2.add(frame, self._grain[first : first + len(frame)], dtype=cv2.CV_8U)


def _paint(frame: Array, sprite: Sprite, to_frame: Array, smear: complex, shadow: complex) -> None:
    matrix = to_frame @ sprite.to_thing
    height, width = sprite.picture.shape[:2]
    corners = np.array([(0, 0, 1), (width, 0, 1), (width, height, 1), (0, height, 1)]) @ matrix.T
    corners = (corners[:, :2] / np.maximum(corners[:, 2:], 0.1)).astype(np.float32)
    size, margin = np.array(frame.shape[1::-1]), 6 + 2 * abs(shadow) + abs(smear)
    window = (np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size).astype(np.float32)
    area, inside = cv2.intersectConvexConvex(corners, window)
    if area < 1:
        return
    inside = inside.reshape(-1, 2)
    left, top = np.maximum(inside.min(axis=0) - margin, 0).astype(int).tolist()
    right, bottom = np.minimum(inside.max(axis=0) + margin, size).astype(int).tolist()
    extent = right - left, bottom - top
    drawn = cv2.warpPerspective(sprite.picture, matrix_of(Pose(-complex(left, top))) @ matrix, extent)
    if abs(smear) > 1.5:
        drawn = cv2.blur(drawn, (1 + round(abs(smear.real)), 1 + round(abs(smear.imag))))
    alpha = cv2.extractChannel(drawn, 3)
    soft = 3 + round(abs(shadow))
    across, down = round(shadow.real), round(shadow.imag)
    padded = cv2.copyMakeBorder(
        alpha, max(down, 0), max(-down, 0), max(across, 0), max(-across, 0), cv2.BORDER_REPLICATE
    )
    cast = cv2.blur(padded[max(-down, 0) :, max(-across, 0) :][: extent[1], : extent[0]], (soft, soft))
    kept = cv2.multiply(cv2.bitwise_not(alpha), cv2.convertScaleAbs(cast, alpha=-0.35, beta=255), scale=1 / 255)
    target = frame[top:bottom, left:right]
    behind = cv2.multiply(target, cv2.cvtColor(kept, cv2.COLOR_GRAY2BGR), scale=1 / 255)
    target[:] = cv2.add(behind, cv2.cvtColor(drawn, cv2.COLOR_BGRA2BGR))
