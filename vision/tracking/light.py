"""Takes changes of light out of a thumbnail: exposure, white balance, and a lamp that pulses or rolls in bands."""

from __future__ import annotations

import cv2
import numpy as np

from vision.arrays import Array

BLACK = 10  # grey levels; darker pixels say nothing of the light
EVEN = 0.012  # nats by which the light may differ across a picture with no bands
BANDS_EXPLAIN = 0.55  # what is left of that unevenness once true bands are taken out, at most
PULSE = 0.04  # nats from one frame to the next
FLICKERING = 0.4  # the share of recent frames with bands or a pulse
MEMORY = 12  # frames


class Light:
    def __init__(self) -> None:
        self.gain: Array = np.ones(3)  # for each colour, from the present light to that of the reference
        self.is_even = True
        self._step = 0.0
        self._flickering = 0.0

    @property
    def flickers(self) -> bool:
        return self._flickering > FLICKERING

    def correct(self, thumbnail: Array, reference: Array) -> Array:
        """The thumbnail as it would be in the light of `reference`, an earlier picture of much the same things."""
        now, before = (picture[3::7, 6::13].reshape(-1, 3).astype(np.float32) for picture in (thumbnail, reference))
        lit = np.minimum(now.max(axis=1), before.max(axis=1)) > BLACK
        if lit.mean() < 0.3:
            return thumbnail
        ratios = np.log((before[lit] + 2) / (now[lit] + 2))
        usual = _middle(ratios)
        unevenness = float(_middle(np.abs(ratios[:, 1] - usual[1])))
        bands = _bands(thumbnail, reference) if unevenness > EVEN else None
        step = float(usual[1] - np.log(self.gain[1]))
        pulses = min(abs(step), abs(self._step)) > PULSE and step * self._step < 0
        self._flickering += (((bands is not None and _undulates(bands)) or pulses) - self._flickering) / MEMORY
        self.gain, self._step, self.is_even = np.exp(usual), step, unevenness < 0.08
        if bands is not None:
            gains = np.exp(bands[..., None] + usual - usual[1]).astype(np.float32)
            spread = cv2.resize(gains, thumbnail.shape[1::-1], interpolation=cv2.INTER_NEAREST)
            return cv2.multiply(thumbnail, spread, dtype=cv2.CV_8U)
        return thumbnail if np.abs(usual).max() < 0.01 else relit(thumbnail, self.gain)


def relit(picture: Array, gain: Array) -> Array:
    return cv2.transform(picture, np.diag(gain))


def _bands(thumbnail: Array, reference: Array) -> Array | None:
    """The log of a gain for each row, or for each column if the camera is on its side. None if there are no bands."""
    now, before = (cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) for picture in (thumbnail, reference))
    for across in (False, True):
        lines, earlier = (now.T, before.T) if across else (now, before)
        step = max(1, lines.shape[1] // 24)
        ratios = np.log((earlier[:, ::step] + np.float32(2)) / (lines[:, ::step] + np.float32(2)))
        profile = cv2.blur(_middle(ratios.T)[:, None], (1, 3))
        some, their_profile = ratios[::4], profile[::4]
        left = _middle(np.abs(some - their_profile).ravel())
        if left < BANDS_EXPLAIN * _middle(np.abs(some - _middle(profile)).ravel()):
            return profile.T if across else profile
    return None


def _undulates(bands: Array) -> bool:
    """Whether it goes light and dark more than once, as a shadow across the table does not."""
    swings = bands.ravel() - bands.mean()
    return bool(np.count_nonzero(np.diff(swings[np.abs(swings) > 2 * EVEN] > 0)) >= 3)


def _middle(values: Array) -> Array:
    """The median along the first axis, near enough, at a fifth of the cost of `np.median`."""
    middle: Array = np.sort(values, axis=0)[len(values) // 2]
    return middle
