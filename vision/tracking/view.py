"""A small, steady picture of the table, and where it moves.

The thumbnail is shown as a fixed camera would see it in a fixed light, so that whatever changes in it has really
changed. Motion is kept for square cells of it.
"""

from __future__ import annotations

import math
from collections.abc import Iterable

import cv2
import numpy as np

from vision.arrays import Array
from vision.tracking.camera import CameraMotion
from vision.tracking.geometry import Box, Move, warp
from vision.tracking.light import Light, relit
from vision.types import Outline, Point

CELLS_ALONG = 40  # on the long side: 48 px at 1080p, about one corner index
CELL = 8  # thumbnail pixels
LEAST_CHANGE = 7  # levels; raised for a noisy camera
SHARE_OF_LEVEL = 0.04, 0.12  # and by this much of a pixel's own brightness, in a steady light and a flickering one
MOVED_PIXELS = 3  # of the 64 in a cell
JOLT = 18  # levels by which a whole cell changes when something passes; a swaying hand does less
SETTLE = 0.05  # seconds, so one frame at least, without motion
FURTHEST_DRIFT = CELL  # before what is remembered is carried to where the camera now points
WIDEST_GAIN = 0.3  # nats, likewise

_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


class View:
    """Follows the frames of one size. A mask has a byte for each pixel of `picture`, and cells a bool for each cell."""

    def __init__(self, frame: Array, time: float) -> None:
        self.height: int = frame.shape[0]
        self.width: int = frame.shape[1]
        side = max(self.width, self.height) / CELLS_ALONG
        self.grid = max(1, round(self.height / side)), max(1, round(self.width / side))
        self.size = self.grid[1] * CELL, self.grid[0] * CELL
        self.time = self.began = time
        self.thumbnail = self.picture = self._shrink(frame)
        self.grey = _grey(self.picture)
        self.camera, self.light = CameraMotion(self.grey, time), Light()
        self._threshold = float(LEAST_CHANGE)
        self._to_thumbnail = np.diag([self.size[0] / self.width, self.size[1] / self.height, 1])
        self._drift = np.eye(3)  # from `picture` to the thumbnail
        self.travel = np.eye(3)  # from the first frame to this one
        self._aim()
        self.step: Move | None = None  # from the last frame to this one, if the camera moved
        self._carried: Array | None = None
        self._regained: Array | None = None
        self.moved_at = np.full(self.grid, time - SETTLE)
        self.jolted_at = np.full(self.grid, -math.inf)
        self.settled = np.ones(self.grid, bool)

    def see(self, frame: Array, time: float, scenery: Array, movable: Array) -> None:
        """`scenery` sets the light, and `movable` masks what must not be taken for the table."""
        self.time, self.thumbnail = time, self._shrink(frame)
        self._regained = None
        self._follow_camera(movable)
        before, scenery = self.kept(self.picture), self.kept(scenery)
        self.moved_at, self.jolted_at = self.kept_map(self.moved_at), self.kept_map(self.jolted_at)
        self.picture = self.light.correct(self._steadied(), scenery)
        if self.light.is_even and np.abs(np.log(self.light.gain)).max() > WIDEST_GAIN:
            self._regained, self.light.gain = 1 / self.light.gain, np.ones(3)
            before = relit(before, self._regained)
            self.picture = self.light.correct(self._steadied(), relit(scenery, self._regained))
        self.grey, before = _grey(self.picture), _grey(before)
        noise = cv2.absdiff(self.grey[3::8, 3::8], before[3::8, 3::8]).ravel()
        usual = min(max(LEAST_CHANGE, 5 * int(np.sort(noise)[len(noise) // 2])), 3 * LEAST_CHANGE)
        self._threshold += 0.1 * (usual - self._threshold)
        moving = self.cells(self.differs(before), MOVED_PIXELS)
        if moving.any():
            self.moved_at[moving] = time
            change = cv2.absdiff(self._means(self.grey), self._means(before))
            self.jolted_at[moving & (change > JOLT)] = time
        self.settled = time - self.moved_at >= SETTLE

    def differs(self, earlier: Array) -> Array:
        """The mask of what differs from an earlier picture, grey or not. An unsteady camera may be a pixel out."""
        now = self.grey if earlier.ndim == 2 else self.picture
        if self.camera.unsteady:
            earlier = cv2.min(cv2.max(now, cv2.erode(earlier, _CROSS)), cv2.dilate(earlier, _CROSS))
        excess = cv2.addWeighted(cv2.absdiff(now, earlier), 1, earlier, -SHARE_OF_LEVEL[self.light.flickers], 0)
        over = above(excess, self._threshold)
        return above(_grey(over), 0) if over.ndim == 3 else over

    def kept(self, picture: Array) -> Array:
        """A picture from the last frame, brought up to any change of the camera's aim or of the light.

        What the camera had not seen before is taken to have been as it is now.
        """
        if self._carried is not None:
            unseen = relit(self.thumbnail, self.light.gain)
            picture = cv2.warpAffine(picture, self._carried[:2], self.size, unseen, borderMode=cv2.BORDER_TRANSPARENT)
        return picture if self._regained is None else relit(picture, self._regained)

    def kept_grey(self, picture: Array) -> Array:
        picture = self.kept_map(picture)
        return picture if self._regained is None else cv2.convertScaleAbs(picture, alpha=self._regained[1])

    def kept_map(self, values: Array) -> Array:
        """The same for values, one for each pixel or each cell."""
        if self._carried is None:
            return values
        matrix = self._carried[:2] / (1, 1, self.size[1] / len(values))
        return cv2.warpAffine(values, matrix, values.shape[::-1], None, cv2.INTER_NEAREST, cv2.BORDER_REPLICATE)

    @property
    def shift(self) -> Point:
        x, y = warp(self.travel)((self.width / 2, self.height / 2))
        return round(x - self.width / 2, 1), round(y - self.height / 2, 1)

    def cells(self, mask: Array, least: int) -> Array:
        """The cells in which a mask has so many pixels."""
        return np.asarray(self._means(mask) >= 255 * least // CELL**2)

    def mask(self, cells: Array) -> Array:
        return np.asarray((cells * np.uint8(255)).repeat(CELL, 1).repeat(CELL, 0))

    def covering(self, outlines: Iterable[Outline]) -> Array:
        mask = np.zeros(self.size[::-1], np.uint8)
        for outline in outlines:
            cv2.fillConvexPoly(mask, self.polygon(outline).round().astype(np.int32), 255)
        return mask

    def polygon(self, outline: Outline) -> Array:
        """An outline in the pixels of `picture`."""
        return np.subtract([self._inward(point) for point in outline], 0.5)

    def cell(self, point: Point) -> tuple[int, int]:
        x, y = self._inward(point)
        return min(max(int(y / CELL), 0), self.grid[0] - 1), min(max(int(x / CELL), 0), self.grid[1] - 1)

    def place(self, row: float, column: float) -> Point:
        """The point of the frame at a corner of a cell."""
        return self._outward((column * CELL, row * CELL))

    def within(self, box: Box) -> tuple[slice, slice]:
        """The cells of a box."""
        (top, left), (bottom, right) = map(self.cell, box.corners)
        return slice(top, bottom + 1), slice(left, right + 1)

    def _means(self, picture: Array) -> Array:
        """For each cell. Halving three times is several times quicker than one step."""
        while len(picture) > self.grid[0]:
            picture = cv2.resize(picture, None, None, 0.5, 0.5, cv2.INTER_AREA)
        return picture

    def _follow_camera(self, movable: Array) -> None:
        step = self.camera.see(_grey(self.thumbnail), self.time, movable)
        self.step = self._carried = None
        if step is None:
            return
        in_frame = np.linalg.inv(self._to_thumbnail) @ step @ self._to_thumbnail
        self.step, self.travel, self._drift = warp(in_frame), in_frame @ self.travel, step @ self._drift
        width, height = self.size
        corners = np.array([(0, 0, 1), (width, 0, 1), (0, height, 1), (width, height, 1)]).T
        if np.abs((self._drift - np.eye(3)) @ corners).max() > FURTHEST_DRIFT:
            self._carried, self._drift = self._drift, np.eye(3)
        self._aim()

    def _aim(self) -> None:
        inward = np.linalg.inv(self._drift) @ self._to_thumbnail
        self._inward, self._outward = warp(inward), warp(np.linalg.inv(inward))
        self._is_aligned = np.allclose(self._drift, np.eye(3), atol=1e-4)

    def _steadied(self) -> Array:
        if self._is_aligned:
            return self.thumbnail
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self.thumbnail, self._drift[:2], self.size, None, flags, cv2.BORDER_REPLICATE)

    def _shrink(self, frame: Array) -> Array:
        # Sampling at twice the size and then averaging is five times cheaper than averaging every pixel.
        twice = 2 * self.size[0], 2 * self.size[1]
        sampled = cv2.resize(
            frame, twice, interpolation=cv2.INTER_LINEAR if self.width < twice[0] else cv2.INTER_NEAREST
        )
        return cv2.resize(sampled, self.size, interpolation=cv2.INTER_AREA)


def _grey(picture: Array) -> Array:
    return cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)


def above(values: Array, level: float) -> Array:
    """The mask of the values that are above a level."""
    return cv2.threshold(values, level, 255, cv2.THRESH_BINARY)[1].astype(np.uint8, copy=False)


def grown(mask: Array, by: int) -> Array:
    """A mask or cells, widened all round."""
    wider = cv2.dilate(mask.view(np.uint8), np.ones((2 * by + 1, 2 * by + 1), np.uint8))
    return wider.view(mask.dtype)
