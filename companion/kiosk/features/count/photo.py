"""A photo of a hand, as the counting page keeps it."""

from __future__ import annotations

from dataclasses import dataclass

from companion.kiosk.features.camera import MarksView, marks
from vision import Quality, Reading
from vision.arrays import Picture
from vision.photos import encode_jpeg
from vision.tracking import photo_quality

SHOWN_SIDE = 1280


@dataclass(frozen=True)
class Snapshot:
    jpeg: bytes
    marks: MarksView
    unread: int
    quality: Quality

    @classmethod
    def of(cls, picture: Picture, reading: Reading) -> Snapshot:
        drawn = marks(reading.width, reading.height, reading.cards, reading.unread)
        return cls(encode_jpeg(picture, SHOWN_SIDE), drawn, len(reading.unread), photo_quality(picture, reading))
