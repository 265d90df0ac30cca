"""The pictures that a film is made of: cut from the photos and clips of `../shared`, or else drawn."""

from __future__ import annotations

import cmath
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from models.render import felt, labels_in, plain_card
from tests.support.paths import PHOTOS, SHARED
from vision import DECK
from vision.arrays import Array

FACE = 250, 350
HAND_DETAIL = 120  # pixels to a card's height
# The bare part of each photo: left, top, right and bottom, as shares of it.
TABLES = {
    "photos/check/GuilleX7+PlayingCardDetection/q10.jpg": (0.1, 0.62, 0.85, 0.87),
    "photos/check/Gwenos+pokerCV/carre.jpg": (0.68, 0.56, 1, 1),
    "photos/check/MrSpejn+card-recognision/car2_1.jpg": (0, 0.72, 1, 1),
    "photos/check/jacky1107+Poker-Card-Recognition/1.jpg": (0, 0.58, 0.58, 1),
    "photos/check/rd-pong+EE326-Project-Playing-Card-Recognition/3cards_extreme.jpg": (0, 0.58, 1, 1),
    "photos/check/sergiodomgui+PokerCard-Recognition-System/IMG_20210426_184738.jpg": (0.05, 0.8, 1, 0.97),
    "photos/check/wachuuu+dice-recognition/ba.jpg": (0.32, 0.78, 1, 1),
    "photos/train/mBerezovskyy+poker-hand-detector/card11.jpg": (0, 0.76, 1, 1),
    "photos/wild/foltysM+Playing-cards-recognition-software/21_test13.jpg": (0, 0, 1, 0.2),
    "photos/wild/mivan50+OpenCV-Blackjack-Counter/0_IMG_5783.jpg": (0, 0.63, 1, 1),
}
# Clips and frames in which a hand comes in from the left over green felt, palm down.
HAND_FRAMES = (1, 98), (1, 103), (1, 113), (1, 123), (2, 95), (3, 123)
HAND_CLIPS = SHARED / "footage" / "C4570+TP3-PDI1"
CLIP_CARD = 290  # pixels of those clips to a card's height


@dataclass(frozen=True, eq=False)
class Hand:
    """A BGRA picture of a hand that points to the right, its fingertip at the middle of the right edge."""

    picture: Array


@dataclass(frozen=True, eq=False)
class Props:
    """`faces` are upright BGRA pictures by card code."""

    faces: dict[str, Array]
    table: Array
    hands: tuple[Hand, ...]


def drawn_props() -> Props:
    return Props({code: plain_card(code) for code in DECK}, felt(1280, 720), (_drawn_hand(),))


def photographed_props(deck: int, table: int) -> Props:
    decks = sorted((PHOTOS / "whole-decks").iterdir())
    return Props(_photographed_deck(decks[deck % len(decks)]), _table([*TABLES][table % len(TABLES)]), _real_hands())


def card_back(colour: tuple[int, int, int], *, bordered: bool) -> Array:
    back = plain_card(None).copy()
    inked = back[..., 2] < 128
    back[inked, :3] = colour
    if not bordered:
        back[..., :3] = cv2.resize(back[14:-14, 14:-14, :3], FACE)
    return back


@cache
def _photographed_deck(folder: Path) -> dict[str, Array]:
    return {label.cards[0]: _cut_out(label.file) for label in labels_in(folder) if len(label.cards) == 1}


def _read(path: Path, flags: int = cv2.IMREAD_COLOR) -> Array:
    picture = cv2.imdecode(np.fromfile(path, np.uint8), flags)
    assert picture is not None, f"{path} is no picture"
    return picture


def _cut_out(path: Path) -> Array:
    photo = _read(path, cv2.IMREAD_REDUCED_COLOR_2)
    # Card stock is bright in every channel, and wood is not.
    pale = cv2.threshold(cv2.GaussianBlur(photo.min(axis=2), (5, 5), 0), 0, 255, cv2.THRESH_OTSU)[1]
    edge = cv2.convexHull(_largest(cv2.morphologyEx(pale, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))))
    corners = cv2.boxPoints(cv2.minAreaRect(edge))
    if np.linalg.norm(corners[1] - corners[0]) > np.linalg.norm(corners[2] - corners[1]):
        corners = np.roll(corners, 1, axis=0)
    width, height = FACE
    upright = cv2.getPerspectiveTransform(corners, np.array([(0, 0), (width, 0), (width, height), (0, height)], "f"))
    alpha = cv2.fillConvexPoly(np.zeros(photo.shape[:2], np.uint8), edge, 255)
    return cv2.warpPerspective(np.dstack([photo, alpha]), upright, FACE, flags=cv2.INTER_AREA)


def _largest(mask: Array) -> Array:
    return max(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=cv2.contourArea)


@cache
def _table(name: str) -> Array:
    photo, (left, top, right, bottom) = _read(SHARED / name), TABLES[name]
    height, width = photo.shape[:2]
    return photo[round(top * height) : round(bottom * height), round(left * width) : round(right * width)].copy()


@cache
def _real_hands() -> tuple[Hand, ...]:
    hands = []
    for clip in sorted({clip for clip, _ in HAND_FRAMES}):
        video = cv2.VideoCapture(str(HAND_CLIPS / f"tirada_{clip}.mp4"))
        for number in range(max(frame for each, frame in HAND_FRAMES if each == clip) + 1):
            video.grab()
            if (clip, number) in HAND_FRAMES:
                hands.append(_keyed(video.retrieve()[1][400:1550, :1040]))
        video.release()
    return tuple(hands)


def _keyed(frame: Array) -> Hand:
    """The hand less the felt and the dice, turned so that its forearm lies level."""
    frame = cv2.resize(frame, None, None, HAND_DETAIL / CLIP_CARD, HAND_DETAIL / CLIP_CARD, cv2.INTER_AREA)
    _, green, red = cv2.split(frame.astype(np.float32))
    skin = cv2.morphologyEx(((red > green) & (red < 2.2 * green + 10)).view(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5)))
    outline = _largest(skin)
    alpha = cv2.erode(cv2.fillPoly(np.zeros_like(skin), [outline], 255), np.ones((3, 3)))
    points = outline.reshape(-1, 2) @ (1, 1j)
    elbow = points[points.real < 3].mean()
    tip = points[np.abs(points - elbow).argmax()]
    width, height = int(abs(tip - elbow)) - HAND_DETAIL // 5, 3 * HAND_DETAIL
    level = cv2.getRotationMatrix2D((tip.real, tip.imag), np.degrees(cmath.phase(tip - elbow)), 1)
    level[:, 2] += width - tip.real, height / 2 - tip.imag
    return Hand(cv2.warpAffine(np.dstack([frame, cv2.blur(alpha, (3, 3))]), level, (width, height)))


def _drawn_hand() -> Hand:
    width, middle = 2 * HAND_DETAIL, HAND_DETAIL
    picture = np.zeros((2 * middle, width, 4), np.uint8)
    limbs = [(2.0, 0.0, 1.2, 0.0, 0.5), (1.1, 0.0, 0.85, 0.0, 0.7), (0.9, -0.3, 0.5, -0.55, 0.17)]
    limbs += [(0.7, across, short, 1.2 * across, 0.16) for short, across in ((0.2, -0.17), (0.08, 0), (0.16, 0.16))]
    for number, (*ends, thickness) in enumerate(limbs):
        start, end = (
            (round(width - x * HAND_DETAIL), round(middle + y * HAND_DETAIL)) for x, y in (ends[:2], ends[2:])
        )
        shade = 7 * (number % 2)
        cv2.line(picture, start, end, (126 - shade, 160 - shade, 214 - shade, 255), round(thickness * HAND_DETAIL))
    return Hand(picture)
