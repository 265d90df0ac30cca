"""A photo of a hand, as the counting page keeps it."""

from __future__ import annotations

from dataclasses import dataclass

import cv2

from companion.kiosk.camera._marks import marks
from vision._inputs import Picture
from vision._live_quality import judge_quality
from vision._live_table import Quality
from vision._photos import encode_jpeg, shrink
from vision._reading import Reading

SHOWN_SIDE = 1280
THUMBNAIL_SIDE = 192


@dataclass(frozen=True)
class Snapshot:
    jpeg: bytes
    marks: dict[str, object]
    unread: int
    quality: Quality

    @classmethod
    def of(cls, picture: Picture, reading: Reading) -> Snapshot:
        drawn = marks(reading.width, reading.height, reading.cards, reading.unread)
        return cls(encode_jpeg(picture, SHOWN_SIDE), drawn, len(reading.unread), quality_of(picture, reading))


def quality_of(picture: Picture, reading: Reading) -> Quality:
    thumbnail = cv2.cvtColor(shrink(picture, THUMBNAIL_SIDE), cv2.COLOR_BGR2GRAY)
    return judge_quality(picture, thumbnail, reading.cards)
