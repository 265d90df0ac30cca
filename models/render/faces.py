"""Card faces, each from a made-up deck."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from models.render.art import Art
from models.render.dice import Colour, Dice
from models.render.glyphs import lettering, rank_text
from models.render.paint import blank, blend, clouds, shaded, sized, stamp
from models.render.pips import EIGHT_IN_COLUMNS, LAYOUTS, made_up_pip
from vision.arrays import Array

HEIGHT = 350
BLUE, GREEN, ORANGE = (170, 75, 25), (50, 120, 20), (20, 130, 225)


@dataclass(frozen=True)
class Deck:
    """What the cards of one deck share. Lengths are pixels of a face `HEIGHT` tall."""

    width: int
    paper: Colour
    inks: dict[str, Colour]
    jumbo: bool
    four_indices: bool
    rank_width: float
    rank_height: float
    gap: float
    suit_width: float
    suit_height: float
    index_x: float
    index_y: float

    @property
    def index_height(self) -> float:
        return self.rank_height + self.gap + self.suit_height

    @property
    def index_edge(self) -> float:
        """How far in from the card's side the index reaches."""
        return self.index_x + max(self.rank_width, self.suit_width) / 2


@dataclass(frozen=True)
class Face:
    """One side of a card. `card` is None for a back, a joker or a card of another game."""

    picture: Array
    deck: Deck
    card: str | None


def made_up_deck(dice: Dice) -> Deck:
    jumbo = dice.chance(0.2)
    rank_height = dice.uniform(48, 72) if jumbo else dice.uniform(22, 49)
    rank_width = rank_height * dice.triangular(0.38, 1.05, 0.6)
    suit_height = rank_height * dice.triangular(0.42, 1.15, 0.7)
    suit_width = suit_height * dice.uniform(0.65, 1.05)
    level, warmth = dice.uniform(220, 252), dice.triangular(-6, 40, 0)
    paper: Colour = (min(255, level - warmth), level - warmth / 4, level)
    black = dice.near((level := dice.uniform(10, 55), level, level), 9)
    red = (dice.uniform(10, 75), dice.uniform(10, 60), dice.triangular(125, 245, 215))
    inks = {"S": black, "C": black, "H": red, "D": red}
    if dice.chance(0.07):
        diamonds, clubs = dice.choice([(BLUE, GREEN), (BLUE, GREEN), (BLUE, GREEN), (ORANGE, BLUE), (ORANGE, GREEN)])
        inks |= {"D": dice.near(diamonds, 30), "C": dice.near(clubs, 30)}
    elif dice.chance(0.06):
        paper = dice.near((35, 35, 35), 15)
        pale = dice.near(dice.choice([(230, 230, 230), (225, 190, 80), (90, 190, 225)]), 25)
        warm = dice.choice([pale, dice.near((60, 60, 225), 25), dice.colour(100, 255)])
        inks = {"S": pale, "C": pale, "H": warm, "D": warm}
    return Deck(
        width=dice.randint(218, 256),
        paper=paper,
        inks=inks,
        jumbo=jumbo,
        four_indices=dice.chance(0.15 if jumbo else 0.35),
        rank_width=rank_width,
        rank_height=rank_height,
        gap=rank_height * dice.triangular(0.01, 0.5, 0.1),
        suit_width=suit_width,
        suit_height=suit_height,
        index_x=max(rank_width, suit_width) / 2 + dice.triangular(1, 20, 8),
        index_y=dice.triangular(3, 28, 14),
    )


def draw_face(dice: Dice, art: Art, deck: Deck, card: str) -> Face:
    rank, suit = card[0], card[1]
    ink = deck.inks[suit]
    picture = blank(deck.width, HEIGHT, deck.paper)
    pip = any_pip(dice, art, suit)
    if rank in LAYOUTS:
        _draw_pips(dice, art, picture, deck, card, pip)
    else:
        _draw_court(dice, art, picture, deck, card, pip)
    text = rank_text(dice, rank)
    width = deck.rank_width * (dice.uniform(1, 1.5) if len(text) > 1 else dice.uniform(0.85, 1.15))
    letters = lettering(dice, dice.choice(art.fonts), text)
    if text in ("1", "J"):
        width = min(width, deck.rank_height * letters.shape[1] / len(letters) * dice.uniform(0.9, 1.3))
    sign = pip if dice.chance(0.7) else any_pip(dice, art, suit)
    print_indices(picture, deck, sized(letters, min(width, deck.index_x * 2 - 3), deck.rank_height), sign, ink)
    _wear(dice, picture, deck)
    return Face(picture, deck, card)


def any_pip(dice: Dice, art: Art, suit: str) -> Array:
    return dice.choice(art.pips[suit]) if dice.chance(0.45) else made_up_pip(dice, suit)


def print_indices(picture: Array, deck: Deck, rank: Array, sign: Array | None, ink: Colour) -> None:
    """Print the rank, with the sign below it, in each of the deck's corners."""
    marks = [(rank, deck.index_y + len(rank) / 2)]
    if sign is not None:
        middle = deck.index_y + deck.index_height - deck.suit_height / 2
        marks.append((sized(sign, deck.suit_width, deck.suit_height), middle))
    for x in (deck.index_x, deck.width - deck.index_x)[: 1 + deck.four_indices]:
        for mask, y in marks:
            _stamp_both_ways(picture, mask, x, y, ink)


def _wear(dice: Dice, picture: Array, deck: Deck) -> None:
    """Stains, rubbed ink, a linen finish, a printed border."""
    if dice.chance(0.12):
        picture[:] = shaded(picture, 1 - np.abs(clouds(dice, deck.width, HEIGHT, 7, 9)) * dice.uniform(0.03, 0.15))
    if dice.chance(0.12):
        rubbed = np.clip(clouds(dice, deck.width, HEIGHT, 70, 100) * dice.uniform(30, 70) + 25, 0, 220)
        blend(picture, blank(deck.width, HEIGHT, deck.paper), rubbed)
    if dice.chance(0.05):
        thickness = max(1, round(min(deck.index_y, deck.index_x * 2 - deck.index_edge) * 2 - 3))
        cv2.rectangle(picture, (0, 0), (deck.width, HEIGHT), dice.choice([(30, 30, 30), dice.colour()]), thickness)


def _stamp_both_ways(picture: Array, mask: Array, x: float, y: float, ink: Colour) -> None:
    stamp(picture, mask, x, y, ink)
    stamp(picture, mask[::-1, ::-1], picture.shape[1] - x, HEIGHT - y, ink)


def _draw_pips(dice: Dice, art: Art, picture: Array, deck: Deck, card: str, pip: Array) -> None:
    rank, suit = card[0], card[1]
    ink, middle = deck.inks[suit], deck.width / 2
    room = middle - deck.index_edge
    height = dice.uniform(28, 48) if deck.jumbo else dice.uniform(44, 78)
    width = min(height * dice.uniform(0.74, 0.98), max(22, room * 0.76))
    across = max(width * 0.62, min(room - width / 2 - dice.uniform(-7, 10), 68))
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
    left = min(round(deck.index_edge + dice.uniform(1, 7)), deck.width // 2 - 30)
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
            left, top = max(2, round(deck.index_x * 2 - deck.index_edge - 3)), round(deck.index_y - 4)
        cv2.rectangle(picture, (left, top), (deck.width - left, HEIGHT - top), frame, dice.randint(1, 2))
