"""Card-shaped things that are not playing cards: backs, jokers and the cards of other games."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from models.render.art import Art
from models.render.decks import HEIGHT, Deck
from models.render.dice import Dice
from models.render.faces import Face, any_pip, print_indices
from models.render.glyphs import lettering
from models.render.paint import blank, sized, stamp
from vision.arrays import Array


def draw_decoy(dice: Dice, art: Art, deck: Deck) -> Face:
    draw = dice.choices([_back, _joker, _number_card, _shape_card], (5, 2, 2, 1))[0]
    return Face(draw(dice, art, deck), (deck.index,), None)


def _back(dice: Dice, art: Art, deck: Deck) -> Array:
    picture = blank(deck.width, HEIGHT, deck.paper)
    border = dice.choice([1, dice.randint(8, 22), dice.randint(8, 22)])
    width, height = deck.width - 2 * border, HEIGHT - 2 * border
    ink = dice.near(dice.choice([(130, 50, 25), (35, 30, 180), (30, 30, 30), dice.colour()]), 25)
    if dice.chance(0.3):
        pattern = sized(dice.choice(art.backs), width, height)
    else:
        side = dice.randint(8, 70)
        tile = blank(side, side, ink)
        if dice.chance(0.35):
            sign = sized(any_pip(dice, art, dice.choice("SHDC")), side * 0.7, side * 0.8)
        else:
            sign = cv2.inRange(sized(dice.arrays.integers(0, 255, (7, 7), np.uint8), side, side), 100, 150)
        stamp(tile, sign, side / 2, side / 2, deck.paper)
        pattern = cv2.copyMakeBorder(tile, 0, height - side, 0, width - side, cv2.BORDER_REFLECT)
    picture[border:-border, border:-border] = pattern
    return picture


def _joker(dice: Dice, art: Art, deck: Deck) -> Array:
    picture = blank(deck.width, HEIGHT, deck.paper)
    jester = dice.choice(list(dice.choice(art.courts).values()))
    picture[60:-60, 55:-55] = sized(jester[: len(jester) * 2 // 3], deck.width - 110, HEIGHT - 120)
    font, size, ink = dice.choice(art.fonts), dice.uniform(16, 30), deck.inks[dice.choice("SH")]
    word = np.vstack([np.pad(sized(font[letter], size * 0.8, size), ((0, 4), (0, 0))) for letter in "JOKER"])
    if dice.chance(0.7):
        rank = deck.index.rank
        down = rank._replace(y=rank.y + (len(word) - rank.height) / 2, width=word.shape[1], height=len(word))
        print_indices(picture, replace(deck.index, rank=down), word, None, ink)
    else:
        turn = np.arange(5) * 4 * np.pi / 5
        points = (np.column_stack([np.sin(turn), -np.cos(turn)]) * 32 + 32).astype(np.int32)
        star = cv2.circle(cv2.fillPoly(np.zeros((60, 64), np.uint8), [points], (255,)), (32, 32), 12, (255,), -1)
        head = font["J"] if dice.chance(0.5) else star
        print_indices(picture, deck.index, head, star, ink)
    return picture


def _number_card(dice: Dice, art: Art, deck: Deck) -> Array:
    picture = blank(deck.width, HEIGHT, deck.paper)
    colour, ink = dice.colour(), deck.paper
    if dice.chance(0.7):
        cv2.rectangle(picture, (8, 8), (deck.width - 8, HEIGHT - 8), colour, cv2.FILLED)
        cv2.ellipse(picture, (deck.width // 2, HEIGHT // 2), (80, 140), 25, 0, 360, ink, dice.choice([-1, 8]))
    else:
        ink = colour
    figure = lettering(dice, dice.choice(art.fonts), dice.choice("0123456789AKQ"))
    stamp(picture, sized(figure, 80, 120), deck.width / 2, HEIGHT / 2, dice.choice([colour, ink]))
    underline = np.pad(np.full((4, 20), 255, np.uint8), ((0, 16), (0, 0)))
    below = dice.choice([None, None, underline, dice.choice(art.fonts)[dice.choice("0123456789xEHNS")]])
    print_indices(picture, deck.index, figure, below, ink)
    return picture


def _shape_card(dice: Dice, art: Art, deck: Deck) -> Array:
    picture = blank(deck.width, HEIGHT, deck.paper)
    oval = cv2.ellipse(np.zeros((64, 64), np.uint8), (32, 32), (30, 30), 0, 0, 360, (255,), dice.choice([-1, 5]))
    shape = sized(dice.choice([oval, any_pip(dice, art, "D")]), dice.uniform(110, 170), dice.uniform(50, 75))
    count, ink = dice.randint(1, 3), dice.colour(0, 200)
    for place in range(count):
        stamp(picture, shape, deck.width / 2, HEIGHT / 2 + (place - (count - 1) / 2) * 95, ink)
    return picture
