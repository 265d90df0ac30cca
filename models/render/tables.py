"""Table tops, and the clutter that lies on them."""

from __future__ import annotations

import cv2
import numpy as np

from models.render.art import CHARACTERS, Art
from models.render.dice import Dice
from models.render.faces import any_pip
from models.render.paint import blank, blend, clouds, shaded, sized, stamp
from vision.arrays import Array

FELT, WOOD, DARK, PALE, WINE = (60, 110, 35), (65, 115, 165), (28, 28, 28), (218, 222, 225), (45, 35, 135)


def draw_table(dice: Dice, art: Art, side: int, real_tables: list[Array]) -> Array:
    if real_tables and dice.chance(0.2):
        table = sized(np.ascontiguousarray(np.rot90(dice.choice(real_tables), dice.randrange(4))), side, side)
    else:
        table = _surface(dice, art, side)
    if dice.chance(0.2):
        edge = np.zeros((side, side), np.uint8)
        cv2.fillPoly(edge, [dice.arrays.integers(-side, side * 2, (3, 2), np.int32)], (255,))
        cv2.copyTo(_surface(dice, art, side), edge, table)
    for clutter, probability in ((_shapes, 0.35), (_print, 0.3), (_holes, 0.15), (_loose_signs, 0.12), (_specks, 0.35)):
        if dice.chance(probability):
            clutter(dice, art, table)
    return table


def _surface(dice: Dice, art: Art, side: int) -> Array:
    base = dice.choice([FELT, WOOD, WOOD, DARK, DARK, PALE, PALE, WINE, dice.colour(), dice.colour()])
    table = blank(side, side, dice.near(base, 22))
    kind = dice.random()
    if kind < 0.08:
        picture = dice.choice([*art.backs, *dice.choice(art.courts).values()])
        picture = sized(picture[..., dice.sample(range(3), 3)], dice.scale(60, side), dice.scale(60, side))
        return cv2.copyMakeBorder(picture, 0, side - len(picture), 0, side - picture.shape[1], cv2.BORDER_REFLECT)
    if kind < 0.16:
        stripes = (np.arange(side) // dice.randint(3, 50) % 2).astype(np.float32)
        return shaded(table, 1 - dice.uniform(0.1, 0.45) * (stripes[:, None] + stripes * dice.randint(0, 1)))
    if kind < 0.28:
        contrast = dice.scale(15, 250)
        for _ in range(3):
            blotches = clouds(dice, side, side, count := dice.randint(6, 70), count) > dice.uniform(0.4, 1.3)
            table[blotches] = dice.near(base, contrast)
        return table
    fine = round(dice.scale(30, side))
    grain = clouds(dice, side, side, *dice.choice([(fine, fine), (fine, fine), (5, fine), (fine, 5)]))
    return shaded(table, 1 + dice.scale(0.01, 0.3) * grain + dice.uniform(0, 0.1) * clouds(dice, side, side, 5, 5))


def _shapes(dice: Dice, art: Art, table: Array) -> None:
    for _ in range(dice.randint(1, 9)):
        points = (dice.arrays.integers(0, len(table), 2) + dice.arrays.normal(0, 45, (4, 2))).astype(np.int32)
        if dice.chance(0.5):
            cv2.polylines(table, [points], False, dice.colour(), dice.randint(1, 9), cv2.LINE_AA)
        else:
            thickness = dice.choice([cv2.FILLED, 2, 6])
            cv2.circle(table, points[0].tolist(), dice.randint(4, 45), dice.colour(), thickness, cv2.LINE_AA)


def _print(dice: Dice, art: Art, table: Array) -> None:
    """A newspaper, a score sheet, a puzzle or a keyboard."""
    font, size = dice.choice(art.fonts), dice.scale(9, 60)
    ruled = dice.chance(0.4)
    step_x, step_y = (size * dice.uniform(1.3, 2),) * 2 if ruled else (size * 0.8, size * dice.uniform(1.15, 1.7))
    columns, rows = dice.randint(3, 5 + round(300 / size)), dice.randint(1, 3 + round(250 / size))
    paper, ink = (dice.near(PALE, 25), dice.near(DARK, 25)) if dice.chance(0.7) else (dice.colour(), dice.colour())
    page = blank(round(step_x * columns), round(step_y * rows), paper)
    characters = dice.choice([CHARACTERS, CHARACTERS[:10], CHARACTERS[:36]])
    for row, column in np.ndindex(rows, columns):
        x, y = column * step_x, row * step_y
        if ruled:
            cv2.rectangle(page, (round(x), round(y)), (round(x + step_x), round(y + step_y)), ink)
        if dice.chance(0.55 if ruled else 0.85):
            stamp(page, sized(font[dice.choice(characters)], size * 0.68, size), x + step_x / 2, y + step_y / 2, ink)
    turn = cv2.getRotationMatrix2D((page.shape[1] / 2, len(page) / 2), dice.uniform(0, 360), 1)
    turn[:, 2] += dice.arrays.uniform(0, len(table), 2) - (page.shape[1] / 2, len(page) / 2)
    cv2.warpAffine(page, turn, table.shape[:2], table, borderMode=cv2.BORDER_TRANSPARENT)


def _holes(dice: Dice, art: Art, table: Array) -> None:
    """Dice, dominoes and peg boards: rows of dark spots on a pale block."""
    for _ in range(dice.randint(1, 5)):
        step, columns, rows = dice.randint(9, 28), dice.choice([3, 3, 12]), 3
        left, top = dice.randrange(len(table)), dice.randrange(len(table))
        block = dice.near(dice.choice([PALE, WOOD, dice.colour()]), 25)
        axes, turn = (step // 3, round(step / dice.uniform(2.6, 5))), dice.uniform(0, 180)
        ink = dice.choice([DARK, DARK, DARK, PALE, dice.colour()])
        cv2.rectangle(table, (left - step, top - step), (left + columns * step, top + rows * step), block, cv2.FILLED)
        for row, column in np.ndindex(rows, columns):
            if dice.chance(0.65):
                spot = (left + column * step, top + row * step)
                cv2.ellipse(table, spot, axes, turn, 0, 360, ink, cv2.FILLED, cv2.LINE_AA)


def _specks(dice: Dice, art: Art, table: Array) -> None:
    """Knots, stains, crumbs and screws, often in twos, as a rank and its suit are."""
    mask = np.zeros(table.shape[:2], np.uint8)
    for _ in range(dice.randint(2, 14)):
        place, size = dice.arrays.uniform(0, len(table), 2), dice.scale(2, 14)
        for _ in range(dice.randint(1, 3)):
            place += dice.arrays.normal(0, size * 1.5, 2)
            axes = round(size * dice.uniform(0.3, 1)), round(size * dice.uniform(0.5, 1.6))
            strength = (dice.uniform(50, 255),)
            cv2.ellipse(mask, place.astype(int).tolist(), axes, dice.uniform(0, 180), 0, 360, strength, cv2.FILLED)
    colour = dice.near(dice.choice([DARK, PALE, WINE, WOOD]), 30)
    blend(table, blank(len(table), len(table), colour), cv2.GaussianBlur(mask, (0, 0), dice.scale(0.6, 3)))


def _loose_signs(dice: Dice, art: Art, table: Array) -> None:
    """Suit signs with no rank, as printed on a card mat."""
    size, ink = dice.scale(10, 60), dice.colour()
    for _ in range(dice.randint(2, 10)):
        sign = np.rot90(sized(any_pip(dice, art, dice.choice("SHDC")), size * 0.9, size), dice.randrange(4))
        stamp(table, sign, dice.randrange(len(table)), dice.randrange(len(table)), ink)
