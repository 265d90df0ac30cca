"""The letters and figures of an index: from a font, or stroke-drawn as card makers cut them."""

from __future__ import annotations

import cv2
import numpy as np

from models.render.art import GLYPH_HEIGHT, RUSSIAN_QUEEN, trimmed
from models.render.dice import Dice
from vision.arrays import Array

Stroke = list[tuple[float, float]]

# French, German, Nordic, Russian and other decks. The Dutch V, a queen, is left out: elsewhere it is the jack.
OTHER_LETTERS = {
    "A": ("1", "1", "E", "Es", "T"),
    "J": ("B", "B", "B", "V", "V", "Kn"),
    "Q": ("D", "D", RUSSIAN_QUEEN),
    "K": ("R",),
}
STROKE_DRAWN = "0123456789AJQK" + RUSSIAN_QUEEN


def rank_text(dice: Dice, rank: str) -> str:
    if rank in OTHER_LETTERS and dice.chance(0.25 if rank == "K" else 0.36):
        return dice.choice(OTHER_LETTERS[rank])
    return "10" if rank == "T" else rank


def lettering(dice: Dice, font: dict[str, Array], text: str, bold: bool = False) -> Array:
    """A mask of the text, `GLYPH_HEIGHT` tall, in one made-up style."""
    by_stroke = dice.chance(0.5 if text in ("Q", "10", "J", "3") else 0.3)
    weight, serif, squareness = dice.uniform(4, 12) + 3 * bold, dice.chance(0.65 - 0.3 * bold), dice.uniform(0.55, 1)
    parts = []
    for character in text:
        if by_stroke and character in STROKE_DRAWN:
            plain_one = character == "1" and text == "10" and dice.chance(0.7)
            strokes = [[(0.0, 0.0), (0.0, 1.0)]] if plain_one else _strokes(dice, character, serif, squareness)
            mask = _inked(strokes, weight, width=28 if text == "10" else 40)
        else:
            mask = font[character]
        height = GLYPH_HEIGHT * 2 // 3 if character.islower() else GLYPH_HEIGHT
        mask = cv2.resize(mask, (max(3, mask.shape[1] * height // mask.shape[0]), height))
        parts.append(np.pad(mask, ((GLYPH_HEIGHT - height, 0), (0, dice.randint(2, 9)))))
    line = np.pad(np.hstack(parts), 3)
    if not by_stroke and dice.chance(0.4 + 0.5 * bold if line.mean() < 65 + 25 * bold else 0.1):
        line = cv2.dilate(line, np.ones((dice.randint(2, 4), dice.randint(2, 5)), np.uint8))
    return trimmed(line)


def plain_lettering(text: str) -> Array:
    """The text in one fixed stroke-drawn style, which owes nothing to a font."""
    parts = []
    for character in text:
        strokes = [[(0.0, 0.0), (0.0, 1.0)]] if character == "1" else _strokes(Dice(1), character, True, 0.85)
        mask = _inked(strokes, weight=8, width=28 if text == "10" else 38)
        parts.append(np.pad(cv2.resize(mask, (mask.shape[1], GLYPH_HEIGHT)), ((0, 0), (0, 7))))
    return trimmed(np.hstack(parts))


def _inked(strokes: list[Stroke], weight: float, width: int) -> Array:
    mask = np.zeros((120, 100), np.uint8)
    lines = [((np.array(stroke) * (width, GLYPH_HEIGHT) + 22) * 16).astype(np.int32) for stroke in strokes]
    return trimmed(cv2.polylines(mask, lines, False, (255,), round(weight), cv2.LINE_AA, shift=4))


def _strokes(dice: Dice, character: str, serif: bool, squareness: float) -> list[Stroke]:
    """The character's centre lines in a unit box."""

    def arc(y: float, radius: float, start: float, end: float, x: float = 0.5, half_width: float = 0.5) -> Stroke:
        angles = np.radians(np.linspace(start, end, 24))
        across, down = (np.sign(wave) * np.abs(wave) ** squareness for wave in (np.cos(angles), np.sin(angles)))
        return list(zip(x + half_width * across, y + radius * down, strict=True))

    def serifs(*places: tuple[float, float]) -> list[Stroke]:
        return [[(x - 0.17, y), (x + 0.17, y)] for x, y in places] if serif else []

    bend, waist, tick = dice.uniform(0.2, 0.33), dice.uniform(0.36, 0.47), 0.14 if serif else 0.0
    belly = (1 + waist) / 2, (1 - waist) / 2
    ring = [*arc(bend, bend, 180, 360), *arc(1 - bend, bend, 0, 180), (0, bend)]
    match character:
        case "0":
            return [ring]
        case "1":
            return [[(0.2, dice.uniform(0, 0.25)), (0.5, 0), (0.5, 1)], *serifs((0.4, 1), (0.6, 1))]
        case "2":
            return [[*arc(bend, bend, 175, 385), (0.05, dice.uniform(0.75, 1)), (0, 1), (1, 1), (1, 1 - tick)]]
        case "3" if dice.chance(0.7):
            return [[(0.05, tick), (0.05, 0), (0.95, 0), (0.4, waist), *arc(*belly, -95, 165)]]
        case "3":
            return [arc(waist / 2, waist / 2, 190, 450, half_width=0.45), arc(*belly, -90, 170)]
        case "4":
            bar = dice.uniform(0.64, 0.76)
            return [[(0.75, 1), (0.75, 0), (0, bar), (1, bar)], *serifs((0.75, 1))]
        case "5":
            return [[(0.92, 0), (0.08, 0), *arc(belly[0] - 0.02, belly[1] + 0.02, -155, 165)]]
        case "6" | "9":
            hook = arc(bend, bend, dice.uniform(-70, -15), -180) if dice.chance(0.75) else [(0.7, 0.0), (0.2, 0.35)]
            six = [*hook, *arc(*belly, 180, -180)]
            return [six if character == "6" else [(1 - x, 1 - y) for x, y in six]]
        case "7":
            foot = dice.uniform(0.25, 0.5)
            return [[(0, tick), (0, 0), (1, 0), (foot + dice.uniform(0.1, 0.3), 0.5), (foot, 1)]]
        case "8":
            return [arc(waist / 2, waist / 2, 0, 360, half_width=0.43), arc(*belly, 0, 360)]
        case "A":
            return [[(0.05, 1), (0.5, 0), (0.95, 1)], [(0.2, 0.7), (0.8, 0.7)], *serifs((0.05, 1), (0.95, 1))]
        case "J":
            hook = arc(1 - bend, bend, 0, dice.uniform(160, 200), x=0.4, half_width=0.4)
            return [[(0.8, 0), *hook], *serifs((0.7, 0), (0.9, 0))]
        case "K":
            arms = [[(0.9, 0.0), (0.1, 0.62)], [(0.4, 0.42), (0.95, 1.0)]]
            return [[(0.1, 0), (0.1, 1)], *arms, *serifs((0.1, 0), (0.1, 1), (0.88, 0), (0.92, 1))]
        case "Д":
            peak, base = dice.choice([(0.5, 0.5), (0.35, 0.8)]), dice.uniform(0.78, 0.88)
            walls = [(0.12, base), (peak[0], 0.0), (peak[1], 0.0), (0.85, base)]
            return [walls, [(0, 1), (0, base), (1, base), (1, 1)]]
        case _:
            tails: list[Stroke] = [
                [(-0.12, 0.72), (0.2, 0.66), (0.55, 0.76), (0.85, 0.98), (1.15, 1.0)],
                [(0.0, 0.8), (0.3, 0.7), (0.6, 0.82), (0.8, 1.1), (1.1, 1.08)],
                [(0.55, 0.72), (1.1, 1.06)],
                [(0.5, 0.8), (0.62, 1.12), (1.0, 1.15)],
            ]
            return [ring, dice.choice(tails)]
