"""How the camera itself moves, from the marks on the table that stay put."""

from __future__ import annotations

import math

import cv2
import numpy as np

from vision.arrays import Array

MOST_MARKS = 60
LEAST_MARKS = 4
MARK_SPACING = 12  # thumbnail pixels, as are all lengths here
WINDOW = 11
STILL = 0.25
AGREEING = 0.6
RENEW_AFTER = 1.5  # seconds for which one picture's marks are followed
UNSTEADY_FOR = 1.5  # seconds after it last moved
SHAKY = 0.5  # the share of the last few seconds in which it moved
MEMORY = 3.0

_LOGS = np.round(64 * np.log(np.arange(256) / 16 + 1)).astype(np.uint8)
_DOWN, _ACROSS = np.mgrid[-2:3, -2:3].reshape(2, -1)


class CameraMotion:
    """Compares each grey thumbnail with a recent one, not the last, so that small errors do not add up."""

    def __init__(self, thumbnail: Array, time: float) -> None:
        self._time = time
        self._moved_at = -math.inf
        self._share_moved = 0.0
        self._matrix: Array = np.eye(3)  # from the picture that the marks are of, to the last
        self._marked_at = self._found_at = time
        self._take_marks(thumbnail, None)

    @property
    def unsteady(self) -> bool:
        return self._time - self._moved_at < UNSTEADY_FOR

    @property
    def shaky(self) -> bool:
        return self._share_moved > SHAKY

    def see(self, thumbnail: Array, time: float, movable: Array) -> Array | None:
        """The matrix that carries the last thumbnail to this one, or None if the camera kept still.

        `movable` masks the arms and what they hold, which say nothing of the camera.
        """
        passed, self._time = time - self._time, time
        before = self._matrix
        found = self._matrix if self._is_plainly_still(thumbnail) else self._follow(thumbnail, movable)
        if found is not None:
            self._matrix = found
        step: Array = self._matrix @ np.linalg.inv(before)
        height, width = thumbnail.shape
        if np.abs((step - np.eye(3)) @ (width / 2, height / 2, 1)).max() > STILL / 2:
            self._moved_at = time
        self._share_moved += (self.unsteady - self._share_moved) * min(1.0, passed / MEMORY)
        # A bump blurs the picture, so marks that are lost are given a moment to show again.
        self._found_at = self._found_at if found is None else time
        if time - self._marked_at > RENEW_AFTER and not 0 < time - self._found_at < RENEW_AFTER / 2:
            self._take_marks(thumbnail, movable)
        return step if np.abs(step - np.eye(3)).max() > 1e-9 else None

    def _take_marks(self, thumbnail: Array, movable: Array | None) -> None:
        detail = _detail(thumbnail)
        mask = None if movable is None else cv2.bitwise_not(movable)
        marks = cv2.goodFeaturesToTrack(detail, MOST_MARKS, 0.002, MARK_SPACING, mask=mask, blockSize=5)
        self._marks = np.empty((0, 2), np.float32) if marks is None else marks.reshape(-1, 2)
        columns, rows = self._marks.astype(int).T
        self._contrast = cv2.blur(np.abs(detail.astype(np.float32) - 128), (WINDOW, WINDOW))[rows, columns]
        self._key, self._matrix = detail, np.eye(3)
        height, width = thumbnail.shape
        self._round_marks = (rows[:, None] + _DOWN).clip(0, height - 1), (columns[:, None] + _ACROSS).clip(0, width - 1)
        self._patches = self._patches_of(thumbnail)
        self._marked_at = self._found_at = self._time

    def _patches_of(self, thumbnail: Array) -> Array:
        levels = _LOGS[thumbnail[self._round_marks]].astype(np.float32)
        patches: Array = levels - levels.mean(axis=1, keepdims=True)
        return patches

    def _is_plainly_still(self, thumbnail: Array) -> bool:
        if self.unsteady or len(self._marks) < LEAST_MARKS:
            return False
        change = np.abs(self._patches_of(thumbnail) - self._patches).sum(axis=1)
        return bool(np.mean(change < 0.2 * np.abs(self._patches).sum(axis=1)) > 0.3)

    def _follow(self, thumbnail: Array, movable: Array) -> Array | None:
        if len(self._marks) < LEAST_MARKS:
            return None
        columns, rows = self._marks.astype(int).T
        guess = (self._marks @ self._matrix[:2, :2].T + self._matrix[:2, 2]).astype(np.float32)
        places, found, errors = cv2.calcOpticalFlowPyrLK(
            self._key,
            _detail(thumbnail),
            self._marks,
            guess,
            winSize=(WINDOW, WINDOW),
            maxLevel=3,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03),
            flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
        )
        # A mark that was only noise matches no better than its own contrast.
        good = (found.ravel() > 0) & (errors.ravel() < 0.7 * self._contrast) & (movable[rows, columns] == 0)
        marks, places = self._marks[good], places[good]
        if len(marks) < LEAST_MARKS:
            return None
        # Cards can move all together, but a camera that moves leaves nothing where it was.
        still = np.linalg.norm(places - marks, axis=1) < STILL
        if still.sum() >= max(LEAST_MARKS, len(marks) * (0.8 if self.shaky else 0.25)):
            return np.eye(3)
        matrix, agreeing = cv2.estimateAffinePartial2D(marks, places, ransacReprojThreshold=AGREEING, maxIters=60)
        if matrix is None or agreeing.sum() < max(LEAST_MARKS + 2 * (not self.unsteady), len(marks) / 2):
            return None
        return np.vstack([matrix, (0, 0, 1)])


def _detail(thumbnail: Array) -> Array:
    """The fine pattern of a picture, which is the same in any light."""
    logs = cv2.LUT(thumbnail, _LOGS)
    return cv2.addWeighted(cv2.blur(logs, (3, 3)), 4, cv2.blur(logs, (11, 11)), -4, 128)
