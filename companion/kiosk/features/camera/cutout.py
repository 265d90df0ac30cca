"""One card, cut out of a picture, to be shown beside a question or learned from."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision import Index, Point, SeenCard
from vision.arrays import Picture
from vision.photos import encode_jpeg

# Close enough to leave out the next index of a fan, and wide enough to hold a learned deck's sample.
INDEX_HEIGHT = 96
WIDTH, HEIGHT = 144, 184


@dataclass(frozen=True)
class Cutout:
    """The corner of a card, turned upright. `seen` has its places in the pixels of `picture`."""

    picture: Picture
    seen: SeenCard

    @property
    def jpeg(self) -> bytes:
        return encode_jpeg(self.picture, quality=85)


def cut_out(picture: Picture, seen: SeenCard) -> Cutout:
    index = seen.indices[0]
    turn = cv2.getRotationMatrix2D(index.centre, index.angle, INDEX_HEIGHT / max(index.height, 1.0))
    turn[:, 2] += np.subtract((WIDTH / 2, HEIGHT / 2), index.centre)

    def moved(point: Point) -> Point:
        x, y = turn @ (*point, 1.0)
        return float(x), float(y)

    # Sampling skips pixels when it shrinks, so take a larger picture and average it down.
    larger = math.ceil(max(index.height, 1.0) / INDEX_HEIGHT)
    size = WIDTH * larger, HEIGHT * larger
    corner = cv2.warpAffine(picture, turn * larger, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    corner = cv2.resize(corner, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
    a, b, c, d = map(moved, seen.outline)
    placed = replace(seen, indices=(Index(moved(index.top), moved(index.foot)),), outline=(a, b, c, d))
    return Cutout(np.asarray(corner, np.uint8), placed)
