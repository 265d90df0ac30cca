"""Card faces, each from a made-up deck."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from models.render.art import Art
from models.render.decks import BLUE, HEIGHT, Box, Deck, IndexDesign
from models.render.dice import Colour, Dice
from models.render.glyphs import lettering, rank_text
from models.render.paint import blank, blend, clouds, shaded, sized, stamp
from models.render.pips import EIGHT_IN_COLUMNS, LAYOUTS, made_up_pip
from vision.arrays import Array

_MINIATURE_INDEX = IndexDesign(Box(8, 20, 8, 10), Box(8, 30, 8, 10))


@dataclass(frozen=True)
class Face:
    """One side of a card. `card` is None for a back, a joker or a card of another game."""

    picture: Array
    indices: tuple[IndexDesign, ...]
    card: str | None


def draw_face(dice: Dice, art: Art, deck: Deck, card: str) -> Face:
    rank, suit = card[0], card[1]
    picture = blank(deck.width, HEIGHT, deck.paper)
    pip, text = any_pip(dice, art, suit), rank_text(dice, rank)
    letters = lettering(dice, art.font_for(dice, text), text, bold=deck.jumbo and dice.chance(0.5))
    _draw_body(dice, art, picture, deck, card, pip, letters)
    sign = pip if dice.chance(0.7) else any_pip(dice, art, suit)
    indices = tuple(_fitted(dice, index, text, letters) for index in (deck.index, deck.small_index) if index)
    for index in indices:
        ink = deck.inks[suit]
        if index.rank.height > 70 and dice.chance(0.12):
            rimmed = replace(index, rank=_grown(index.rank, 6), suit=_grown(index.suit, 6))
            print_indices(picture, rimmed, cv2.dilate(np.pad(letters, 2), np.ones((5, 5))), sign, deck.inks["S"])
        print_indices(picture, index, letters, sign, ink)
        if index.rank.height > 70 and dice.chance(0.06):
            print_indices(picture, index, letters, None, deck.inks["S"])
    _wear(dice, picture, deck)
    return Face(picture, indices, card)


def any_pip(dice: Dice, art: Art, suit: str) -> Array:
    return dice.choice(art.pips[suit]) if dice.chance(0.45) else made_up_pip(dice, suit)


def print_indices(picture: Array, index: IndexDesign, rank: Array, sign: Array | None, ink: Colour) -> None:
    """Print the rank and the sign, each filling its box, wherever the design repeats them."""
    for box, mask in ((index.rank, rank), (index.suit, sign)):
        if mask is not None:
            mask = sized(mask, box.width, box.height)
            for right, turned in index.copies():
                if turned and box.y == HEIGHT / 2:  # the two ends share one pip in the middle
                    continue
                x = picture.shape[1] - box.x if right != turned else box.x
                stamp(picture, mask[::-1, ::-1] if turned else mask, x, HEIGHT - box.y if turned else box.y, ink)


def _fitted(dice: Dice, index: IndexDesign, text: str, letters: Array) -> IndexDesign:
    """The design, with its rank as wide as this text needs and as there is room for."""
    rank, suit = index.rank, index.suit
    width = rank.width * (dice.uniform(1, 1.5) if len(text) > 1 else dice.uniform(0.85, 1.15))
    if text in ("1", "J"):
        width = min(width, rank.height * letters.shape[1] / len(letters) * dice.uniform(0.9, 1.3))
    if abs(suit.y - rank.y) < rank.height / 2:
        width = min(width, 2 * (suit.corners[0, 0] - rank.x) - 4)
    return replace(index, rank=rank._replace(width=min(width, rank.x * 2 - 3)))


def _grown(box: Box, by: float) -> Box:
    return box._replace(width=box.width + by, height=box.height + by)


def _draw_body(dice: Dice, art: Art, picture: Array, deck: Deck, card: str, pip: Array, letters: Array) -> None:
    draw, ink = _draw_pips if card[0] in LAYOUTS else _draw_court, deck.inks[card[1]]
    if deck.body == "usual":
        draw(dice, art, picture, deck, card, pip)
        return
    room = _room(deck)
    if deck.body == "nothing" or min(room.width, room.height) < 30:
        return
    width = min(room.width, room.height * 0.9, 190) * dice.uniform(0.7, 1)
    if deck.body == "rank":
        stamp(picture, sized(letters, width, min(room.height, width * dice.uniform(1.1, 1.8))), room.x, room.y, ink)
    elif deck.body == "pip" and (card[0] in LAYOUTS or dice.chance(0.5)):
        stamp(picture, sized(pip, width, width * 1.1), room.x, room.y, ink)
    elif deck.body == "mark":
        bars = (dice.arrays.random(dice.choice([(30, 1), (1, 30), (12, 12)])) < 0.5).astype(np.uint8) * 255
        mark = dice.choice([bars, 255 - dice.choice(art.backs)[..., 1]])
        stamp(picture, sized(mark, min(width, 90), min(width, 90)), room.x, room.y, deck.inks["S"])
    else:
        small = blank(deck.width, HEIGHT, deck.paper)
        draw(dice, art, small, replace(deck, index=_MINIATURE_INDEX), card, pip)
        if dice.chance(0.5):
            cv2.rectangle(small, (0, 0), (deck.width, HEIGHT), dice.choice([ink, BLUE]), 8)
        small = sized(small, min(room.width, room.height), min(room.height, room.width * 2.2))
        left, top = round(room.x - small.shape[1] / 2), round(room.y - len(small) / 2)
        picture[top : top + len(small), left : left + small.shape[1]] = small


def _room(deck: Deck) -> Box:
    """The roomiest place on the card's middle line that the indices leave free."""
    index = deck.index
    if not index.both_ends:
        top = index.bounds.corners[1, 1] + 6
        return Box(deck.width / 2, (top + HEIGHT - 12) / 2, deck.width - 30, HEIGHT - 12 - top)
    if index.suit.y == HEIGHT / 2:
        return Box(0, 0, 0, 0)
    between = (deck.width - 2 * index.edge - 8, HEIGHT - 60)
    beneath = (deck.width - 30, HEIGHT - 2 * index.bounds.corners[1, 1] - 8)
    return Box(deck.width / 2, HEIGHT / 2, *max(between, beneath, key=min))


def _wear(dice: Dice, picture: Array, deck: Deck) -> None:
    """Stains, rubbed ink, a linen finish, a printed border."""
    if dice.chance(0.12):
        picture[:] = shaded(picture, 1 - np.abs(clouds(dice, deck.width, HEIGHT, 7, 9)) * dice.uniform(0.03, 0.15))
    if dice.chance(0.12):
        rubbed = np.clip(clouds(dice, deck.width, HEIGHT, 70, 100) * dice.uniform(30, 70) + 25, 0, 220)
        blend(picture, blank(deck.width, HEIGHT, deck.paper), rubbed)
    if dice.chance(0.05):
        thickness = max(1, round(deck.index.bounds.corners[0].min() * 2 - 3))
        cv2.rectangle(picture, (0, 0), (deck.width, HEIGHT), dice.choice([(30, 30, 30), dice.colour()]), thickness)


def _stamp_both_ways(picture: Array, mask: Array, x: float, y: float, ink: Colour) -> None:
    stamp(picture, mask, x, y, ink)
    stamp(picture, mask[::-1, ::-1], picture.shape[1] - x, HEIGHT - y, ink)


def _draw_pips(dice: Dice, art: Art, picture: Array, deck: Deck, card: str, pip: Array) -> None:
    rank, suit = card[0], card[1]
    ink, middle = deck.inks[suit], deck.width / 2
    room = middle - deck.index.edge
    height = dice.uniform(28, 48) if deck.jumbo else dice.uniform(44, 86)
    width = min(height * dice.uniform(0.74, 0.98), max(22, room * dice.uniform(0.72, 0.86)))
    across = max(width * 0.62, min(room - width / 2 - dice.uniform(-10, 10), 68))
    down = dice.uniform(62, 100) if deck.jumbo else HEIGHT / 2 - height / 2 - dice.uniform(18, 48)
    if deck.jumbo and dice.chance(0.55):
        reach = np.array([across + width / 2 + 4, down + height / 2 + 8])
        corner, opposite = (np.add((middle, HEIGHT / 2), side * reach).astype(int).tolist() for side in (-1, 1))
        if dice.chance(0.5):
            cv2.rectangle(picture, corner, opposite, np.multiply(deck.paper, (0.72, 0.96, 1)).tolist(), cv2.FILLED)
        cv2.rectangle(picture, corner, opposite, dice.choice([deck.inks["S"], BLUE]), dice.randint(1, 2))
    ornate = rank == "A" and dice.chance(0.8 if suit == "S" else 0.2)
    if ornate:
        width = min(width * dice.uniform(1.4, 3), room * 2 - 4)
        height = width * dice.uniform(1.05, 1.3)
    mask = sized(pip, width, height)
    if ornate and dice.chance(0.8):
        engraving = sized(dice.choice(art.backs)[..., 1], width, height)
        mask = np.where(engraving > np.percentile(engraving, dice.uniform(55, 85)), 0, mask).astype(np.uint8)
        maker = lettering(dice, dice.choice(art.fonts), "".join(dice.choices("ABCDEGILMNOPRSTU808", k=8)))
        stamp(picture, sized(maker, dice.uniform(60, 110), 11), middle, HEIGHT / 2 + height / 2 + 18, ink)
    one_way = dice.chance(0.08)
    for x, y in EIGHT_IN_COLUMNS if rank == "8" and dice.chance(0.12) else LAYOUTS[rank]:
        stamp(picture, mask[::-1] if y > 0 and not one_way else mask, middle + x * across, HEIGHT / 2 + y * down, ink)
    if dice.chance(0.25):
        picture[:] = picture[::-1, ::-1].copy()


def _draw_court(dice: Dice, art: Art, picture: Array, deck: Deck, card: str, pip: Array) -> None:
    left = min(round(deck.index.edge + dice.uniform(1, 7)), deck.width // 2 - 30)
    top = dice.randint(35, 75) if deck.jumbo else dice.randint(14, 42)
    court = sized(dice.choice(art.courts)[card], deck.width - 2 * left, HEIGHT - 2 * top)
    court = cv2.convertScaleAbs(court[:, :: dice.choice((1, -1))], alpha=dice.uniform(0.95, 1.15))
    if sum(deck.paper) < 300:
        court = cv2.cvtColor(255 - court.min(axis=2), cv2.COLOR_GRAY2BGR)
        court = np.maximum(court * np.divide(deck.inks[card[1]], 255), deck.paper).astype(np.uint8)
    else:
        court = cv2.multiply(court, blank(court.shape[1], len(court), deck.paper), scale=1 / 255)
    picture[top:-top, left:-left] = court
    # The art's own suit signs are painted out, or they would disagree with a four-colour deck's.
    height = min(dice.uniform(42, 66), court.shape[1] * 0.42)
    width = height * dice.uniform(0.75, 0.95)
    clearing = np.full((round(height) + 14, round(width) + 4), 255, np.uint8)
    sides = [left + width / 2 + 2, deck.width - left - width / 2 - 2]
    for x in sides:
        _stamp_both_ways(picture, clearing, x, top + len(clearing) / 2, deck.paper)
    for x in dice.choices([sides[:1], sides[1:], sides], (6, 2, 2))[0]:
        _stamp_both_ways(picture, sized(pip, width, height), x, top + len(clearing) / 2, deck.inks[card[1]])
    if dice.chance(0.8):
        frame = dice.choice([deck.inks["S"], deck.inks[card[1]], BLUE])
        if dice.chance(0.22):
            left, top = (max(2, round(side - 4)) for side in deck.index.bounds.corners[0])
        cv2.rectangle(picture, (left, top), (deck.width - left, HEIGHT - top), frame, dice.randint(1, 2))
