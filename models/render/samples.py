"""A plain deck of our own drawing, and the sample pictures laid with it: `python -m models.render.samples`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from models.render.decks import HEIGHT, Box, IndexDesign
from models.render.dice import Colour, Dice
from models.render.faces import print_indices
from models.render.glyphs import plain_lettering
from models.render.paint import blank, blend, clouds, shaded, sized, stamp
from models.render.pips import LAYOUTS, made_up_pip
from vision.arrays import Array

WIDTH = 250
PAPER, BLACK, RED = (238, 246, 250), (32, 28, 28), (42, 32, 196)
GOLD, NAVY, SKIN = (70, 185, 232), (130, 72, 38), (190, 215, 245)
CORNER_INDEX = IndexDesign(Box(25, 37, 27, 42), Box(25, 78.5, 26, 29))
Place = tuple[str | None, float, float, float]  # the card (None for a back), its middle, and degrees clockwise


@cache
def plain_card(card: str | None) -> Array:
    """The card's face, or the back for None: 250 by 350, BGRA, with rounded corners. Do not paint on it."""
    picture = blank(WIDTH, HEIGHT, PAPER)
    if card is None:
        y, x = np.mgrid[: HEIGHT - 28, : WIDTH - 28]
        picture[14:-14, 14:-14][((x + y) % 16 > 2) & ((x - y) % 16 > 2)] = NAVY
    else:
        rank, suit = card[0], card[1]
        pip, ink = made_up_pip(Dice(4), suit), RED if suit in "HD" else BLACK
        if rank in LAYOUTS:
            mask = sized(pip, 92, 104) if rank == "A" else sized(pip, 48, 56)
            for across, down in LAYOUTS[rank]:
                stamp(picture, mask[::-1] if down > 0 else mask, WIDTH / 2 + across * 50, HEIGHT / 2 + down * 112, ink)
        else:
            _draw_court(picture, rank, pip, ink)
        letters = plain_lettering("10" if rank == "T" else rank)
        wide = replace(CORNER_INDEX, rank=CORNER_INDEX.rank._replace(width=34))
        print_indices(picture, wide if rank == "T" else CORNER_INDEX, letters, pip, ink)
    inner = np.array([(14, 14), (WIDTH - 15, 14), (WIDTH - 15, HEIGHT - 15), (14, HEIGHT - 15)], np.int32)
    stock = cv2.fillConvexPoly(np.zeros((HEIGHT, WIDTH), np.uint8), inner, (255,))
    return np.dstack([picture, cv2.polylines(stock, [inner], True, (255,), 26, cv2.LINE_AA)])


def felt(width: int, height: int) -> Array:
    dice = Dice(0)
    nap = 0.03 * clouds(dice, width, height, width // 3, height // 3) + 0.04 * clouds(dice, width, height, 4, 3)
    return shaded(blank(width, height, (62, 104, 36)), 1 + nap)


def lay_out(places: Sequence[Place], size: tuple[int, int] = (1280, 720), card_height: float = 260) -> Array:
    """A picture of the cards on felt, lowest first."""
    table = felt(*size)
    for card, x, y, degrees in places:
        face = sized(plain_card(card), card_height * WIDTH / HEIGHT, card_height)
        middle = (face.shape[1] / 2, len(face) / 2)
        placement = cv2.getRotationMatrix2D(middle, -degrees, 1)
        placement[:, 2] += np.subtract((x, y), middle)
        laid = cv2.warpAffine(face, placement, size)
        table = shaded(table, 1 - cv2.blur(laid[..., 3], (9, 9), anchor=(6, 6)) / 600)
        blend(table, laid[..., :3].copy(), laid[..., 3])
    return table


def fanned(cards: Sequence[str], x: float, y: float, card_height: float = 260, step: float = 12) -> list[Place]:
    """The cards as a player fans them, `step` degrees apart, with the middle one at the point."""
    turns = [(place - (len(cards) - 1) / 2) * step for place in range(len(cards))]
    arm = card_height * 0.75
    return [
        (card, x + arm * math.sin(math.radians(turn)), y + arm * (1 - math.cos(math.radians(turn))), turn)
        for card, turn in zip(cards, turns, strict=True)
    ]


def _draw_court(picture: Array, rank: str, pip: Array, ink: Colour) -> None:
    def shape(colour: Colour, *points: tuple[int, int]) -> None:
        cv2.fillPoly(picture, [np.array(points, np.int32)], colour, cv2.LINE_AA)
        cv2.polylines(picture, [np.array(points, np.int32)], True, BLACK, 1, cv2.LINE_AA)

    shape(RED if rank == "Q" else NAVY, (48, 176), (62, 134), (116, 112), (160, 112), (196, 134), (202, 176))
    for left in range(66, 190, 26):
        shape(GOLD, (left, 176), (left + 9, 140), (left + 18, 176))
    shape(NAVY if rank == "Q" else RED, (108, 114), (168, 114), (138, 160))
    shape(GOLD, (114, 62), (162, 62), (170, 122 if rank == "Q" else 100), (106, 122 if rank == "Q" else 100))
    shape(SKIN, (120, 62), (156, 62), (156, 100), (138, 128 if rank == "K" else 112), (120, 100))
    if rank == "J":
        shape(RED, (112, 64), (108, 40), (172, 44), (164, 64))
    else:
        shape(GOLD, (114, 64), (108, 34), (124, 48), (138, 32), (152, 48), (168, 34), (162, 64))
    for start, end in (((126, 78), (133, 78)), ((143, 78), (150, 78)), ((133, 98), (143, 98))):
        cv2.line(picture, start, end, BLACK, 2, cv2.LINE_AA)
    stamp(picture, sized(pip, 44, 52), 75, 62, ink)
    picture[HEIGHT // 2 :] = picture[HEIGHT // 2 - 1 :: -1, ::-1].copy()
    cv2.rectangle(picture, (47, 28), (WIDTH - 48, HEIGHT - 29), NAVY, 1)


def write_samples(folder: Path) -> None:
    pictures: dict[str, list[Place]] = {
        "twenty-nine": [("5H", 170, 370, -4), ("5D", 380, 355, 2), ("5C", 590, 365, -1), ("JS", 800, 360, 3)],
        "double-run": fanned(["7D", "8C", "8H", "KS"], 430, 350),
        "flush": [("2H", 230, 350, 3), ("6H", 330, 360, -2), ("9H", 440, 355, 1), ("QH", 550, 365, 4)],
    }
    starters: list[Place] = [("5S", 1100, 360, 84), ("9S", 1020, 370, -6), ("4C", 1000, 350, 92)]
    for (name, hand), starter in zip(pictures.items(), starters, strict=True):
        cv2.imwrite(str(folder / f"{name}.jpg"), lay_out([*hand, starter]), (cv2.IMWRITE_JPEG_QUALITY, 85))


if __name__ == "__main__":
    write_samples(Path(__file__).parents[2] / "samples")
