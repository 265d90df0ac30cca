"""Boxes, outlines and the moving of cards about a picture."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.arrays import Array
from vision.types import Index, Outline, Point, SeenCard

Move = Callable[[Point], Point]


@dataclass(frozen=True)
class Box:
    """A part of the frame, in pixels; `right` and `bottom` lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, points: Iterable[Point], margin: float, width: int, height: int) -> Box:
        xs, ys = zip(*points, strict=True)
        left = min(max(0, round(min(xs) - margin)), width - 1)
        top = min(max(0, round(min(ys) - margin)), height - 1)
        right = max(left + 1, min(width, round(max(xs) + margin)))
        bottom = max(top + 1, min(height, round(max(ys) + margin)))
        return cls(left, top, right, bottom)

    @property
    def corners(self) -> tuple[Point, Point]:
        return (self.left, self.top), (self.right, self.bottom)

    @property
    def area(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def cut(self, picture: Array) -> Array:
        return picture[self.top : self.bottom, self.left : self.right]


def shift(across: float, down: float) -> Move:
    return lambda point: (point[0] + across, point[1] + down)


def warp(matrix: Array) -> Move:
    (a, b, c), (d, e, f) = matrix[:2].tolist()
    return lambda point: (a * point[0] + b * point[1] + c, d * point[0] + e * point[1] + f)


def moved_outline(outline: Outline, move: Move) -> Outline:
    a, b, c, d = map(move, outline)
    return a, b, c, d


def moved(card: SeenCard, move: Move) -> SeenCard:
    indices = tuple(Index(move(index.top), move(index.foot)) for index in card.indices)
    return replace(card, indices=indices, outline=moved_outline(card.outline, move))


def size_of(outline: Outline) -> float:
    """The side of a square of the same area: it hardly depends on how a card is turned under a slanting camera."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = outline
    return max(1.0, math.sqrt(abs((cx - ax) * (dy - by) - (cy - ay) * (dx - bx)) / 2))


def depth_in(outline: Outline, point: Point) -> float:
    """How far inside the outline a point is; negative outside."""
    return cv2.pointPolygonTest(np.array(outline, np.float32), point, True)


def overlap(first: Outline, second: Outline) -> float:
    """The share of the smaller outline that lies in the other."""
    area = cv2.intersectConvexConvex(np.array(first, np.float32), np.array(second, np.float32))[0]
    return area / min(size_of(first), size_of(second)) ** 2


def turn_between(first: SeenCard, second: SeenCard) -> float:
    """Degrees between the lies of two cards, from 0 to 90."""
    return abs((first.angle - second.angle + 90) % 180 - 90)


def ramp(value: float, none: float, full: float) -> float:
    """0 at `none`, 1 at `full`, and in proportion between them."""
    return min(1.0, max(0.0, (value - none) / (full - none)))
