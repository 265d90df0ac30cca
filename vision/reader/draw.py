"""Marks a reading on its picture."""

from __future__ import annotations

import cv2
import numpy as np

from vision.arrays import Picture
from vision.types import Outline, Point, Reading

Colour = tuple[int, int, int]

SURE: Colour = (110, 220, 90)
UNSURE: Colour = (40, 190, 255)
UNREAD: Colour = (90, 90, 255)
INK: Colour = (25, 25, 25)
FONT = cv2.FONT_HERSHEY_DUPLEX


def draw_reading(picture: Picture, reading: Reading) -> Picture:
    """A copy of `picture` with each card outlined and named. A question mark follows any that is not sure."""
    marked = picture.copy()
    weight = max(2, round(max(picture.shape[:2]) / 500))
    marks = [(outline, outline[0], "?", UNREAD) for outline in reading.unread]
    for card in reading.cards:
        name = card.card.replace("T", "10") + ("" if card.sure else "?")
        highest = min((end for index in card.indices for end in (index.top, index.foot)), key=lambda end: end[1])
        marks.append((card.outline, highest, name, SURE if card.sure else UNSURE))
    for outline, _, _, colour in marks:
        _outline(marked, outline, colour, weight)
    for _, place, name, colour in marks:
        _label(marked, place, name, colour, weight)
    return marked


def _outline(picture: Picture, outline: Outline, colour: Colour, weight: int) -> None:
    points = [np.rint(outline).astype(np.int32)]
    cv2.polylines(picture, points, True, INK, weight + 2, cv2.LINE_AA)
    cv2.polylines(picture, points, True, colour, weight, cv2.LINE_AA)


def _label(picture: Picture, place: Point, name: str, colour: Colour, weight: int) -> None:
    """A tag just above `place`, moved as needed to stay in the picture."""
    scale, margin = weight * 0.35, weight * 2
    (text_width, text_height), _ = cv2.getTextSize(name, FONT, scale, weight // 2)
    width, height = text_width + 2 * margin, text_height + 2 * margin
    left = max(0, min(round(place[0] - width / 2), picture.shape[1] - width))
    top = max(0, min(round(place[1]) - height - margin, picture.shape[0] - height))
    cv2.rectangle(picture, (left, top), (left + width, top + height), colour, cv2.FILLED)
    cv2.putText(picture, name, (left + margin, top + height - margin), FONT, scale, INK, weight // 2, cv2.LINE_AA)
