"""Made-up decks: the stock, the inks, and where the rank and the suit are printed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from models.render.dice import Colour, Dice
from vision.arrays import Array
from vision.reader.inputs import INDEX_CROP, INDEX_SPAN

HEIGHT = 350
BLUE, GREEN, ORANGE = (170, 75, 25), (50, 120, 20), (20, 130, 225)
LARGE_PRINT_SHARE = 0.2

# What lies between the indices: the usual pips or court, the same drawn small, one pip, a large rank, a maker's mark.
Body = Literal["usual", "miniature", "pip", "rank", "mark", "nothing"]


class Box(NamedTuple):
    """Its middle and its size, in pixels of a face `HEIGHT` tall."""

    x: float
    y: float
    width: float
    height: float

    @property
    def corners(self) -> Array:
        """Top left and bottom right."""
        x, y, width, height = self
        return np.array([(x - width / 2, y - height / 2), (x + width / 2, y + height / 2)])


@dataclass(frozen=True)
class IndexDesign:
    """A rank and its suit as they stand at the top of a card, and where else they are repeated."""

    rank: Box
    suit: Box
    both_ends: bool = True
    both_sides: bool = False

    @cached_property
    def bounds(self) -> Box:
        corners = np.vstack([self.rank.corners, self.suit.corners])
        return Box(*((corners.min(axis=0) + corners.max(axis=0)) / 2).tolist(), *np.ptp(corners, axis=0).tolist())

    @property
    def span(self) -> float:
        """The index's height as the reader measures it: more, where a suit beside the rank would not fit the crop."""
        return max(self.bounds[3], self.bounds[2] * INDEX_SPAN / (INDEX_CROP[0] - 3))

    @property
    def edge(self) -> float:
        """How far in from the card's side the index reaches."""
        return float(self.bounds.corners[1, 0])

    def copies(self) -> Iterator[tuple[bool, bool]]:
        """For each: whether it is on the right, and whether it is upside down."""
        for right in (False, True)[: 1 + self.both_sides]:
            for turned in (False, True)[: 1 + self.both_ends]:
                yield right, turned


@dataclass(frozen=True)
class Deck:
    """What the cards of one deck share. A large-print deck may have a `small_index` in its corners as well."""

    width: int
    paper: Colour
    inks: dict[str, Colour]
    index: IndexDesign
    body: Body = "usual"
    small_index: IndexDesign | None = None

    @property
    def jumbo(self) -> bool:
        return self.index.rank.height > 48


def made_up_deck(dice: Dice) -> Deck:
    large_print, width = dice.chance(LARGE_PRINT_SHARE), dice.randint(218, 256)
    paper, inks = _colours(dice, four=dice.chance(0.3 if large_print else 0.07))
    if not large_print:
        index = _corner_index(dice, dice.uniform(48, 72) if dice.chance(0.2) else dice.uniform(22, 49))
        bodies: list[Body] = ["usual", "pip", "rank"]
        return Deck(width, paper, inks, index, dice.choices(bodies, (95, 2, 3))[0])
    layout = dice.choices([_below, _beside, _across, _down_the_middle, _slantwise], (36, 17, 23, 14, 10))[0]
    body = dice.choices(["miniature", "pip", "mark", "nothing"], (3, 3, 1.5, 2.5))[0]
    deck = Deck(width, paper, inks, layout(dice, width), body)  # type: ignore[arg-type]
    if layout is _down_the_middle and dice.chance(0.6):
        small = _corner_index(dice, dice.uniform(22, 40))
        if small.edge < deck.index.bounds.corners[0, 0]:
            return replace(deck, small_index=small)
    return deck


def _colours(dice: Dice, four: bool) -> tuple[Colour, dict[str, Colour]]:
    level, warmth = dice.uniform(220, 252), dice.triangular(-6, 40, 0) if dice.chance(0.98) else dice.uniform(60, 170)
    paper: Colour = (min(255, level - warmth), level - min(warmth, 40) / 4, level)
    black = dice.near((level := dice.uniform(10, 55), level, level), 9)
    red = (dice.uniform(10, 75), dice.uniform(10, 60), dice.triangular(125, 245, 215))
    inks = {"S": black, "C": black, "H": red, "D": red}
    if four:
        pairs = [(BLUE, GREEN), (GREEN, BLUE), (ORANGE, BLUE), (ORANGE, GREEN)]
        diamonds, clubs = dice.choices(pairs, (5, 2, 1.5, 1.5))[0]
        inks |= {"D": dice.near(diamonds, 30), "C": dice.near(clubs, 30)}
        if BLUE not in (diamonds, clubs) and dice.chance(0.3):
            inks["S"] = dice.near(BLUE, 30)
    elif dice.chance(0.06):
        paper = dice.near((35, 35, 35), 15)
        pale = dice.near(dice.choice([(230, 230, 230), (225, 190, 80), (90, 190, 225)]), 25)
        warm = dice.choice([pale, dice.near((60, 60, 225), 25), dice.colour(100, 255)])
        inks = {"S": pale, "C": pale, "H": warm, "D": warm}
    return paper, inks


def _corner_index(dice: Dice, height: float) -> IndexDesign:
    rank_width, suit_height = height * dice.triangular(0.38, 1.05, 0.6), height * dice.triangular(0.42, 1.15, 0.7)
    suit_width, gap = suit_height * dice.uniform(0.65, 1.05), height * dice.triangular(0.01, 0.5, 0.1)
    x, top = max(rank_width, suit_width) / 2 + dice.triangular(1, 20, 8), dice.triangular(3, 28, 14)
    return IndexDesign(
        Box(x, top + height / 2, rank_width, height),
        Box(x, top + height + gap + suit_height / 2, suit_width, suit_height),
        both_sides=dice.chance(0.15 if height > 48 else 0.35),
    )


def _large_pair(dice: Dice, height: float, widest: float) -> tuple[Box, Box]:
    """A rank of that height in the card's corner, and a suit to go with it, not yet placed."""
    width = min(widest, height * dice.triangular(0.42, 1, 0.68))
    suit_width = min(widest, height * dice.triangular(0.35, 1.05, 0.7))
    rank = Box(dice.uniform(5, 18) + width / 2, dice.uniform(6, 24) + height / 2, width, height)
    return rank, Box(0, 0, suit_width, suit_width * dice.uniform(0.98, 1.35))


def _below(dice: Dice, width: int) -> IndexDesign:
    both_ends = dice.chance(0.88)
    rank, suit = _large_pair(dice, dice.triangular(70, 165, 95), width / 2 - 20 if both_ends else width * 0.6)
    x = rank.x + max(0, suit.width - rank.width) / 2
    y = min(rank.y + rank.height * dice.triangular(0.53, 0.85, 0.6) + suit.height / 2, HEIGHT - 6 - suit.height / 2)
    index = IndexDesign(rank._replace(x=x), suit._replace(x=x, y=y), both_ends)
    fits_four = both_ends and y + suit.height / 2 < HEIGHT / 2 - 3
    return replace(index, both_sides=fits_four and dice.chance(0.5))


def _beside(dice: Dice, width: int) -> IndexDesign:
    rank, suit = _large_pair(dice, dice.scale(36, 145), width / 2 - 22)
    x = rank.x + rank.width * dice.uniform(0.56, 0.8) + suit.width / 2
    return IndexDesign(rank, _level_with(dice, rank, suit, min(x, width - 5 - suit.width / 2)), dice.chance(0.8))


def _across(dice: Dice, width: int) -> IndexDesign:
    rank, suit = _large_pair(dice, dice.triangular(65, 150, 110), width / 2 - 19)
    return IndexDesign(
        rank, _level_with(dice, rank, suit, width - dice.uniform(5, 18) - suit.width / 2), dice.chance(0.75)
    )


def _level_with(dice: Dice, rank: Box, suit: Box, x: float) -> Box:
    y = rank.y + dice.choice((-1, 0, 0, 1)) * (rank.height - suit.height) / 2
    return suit._replace(x=x, y=max(y, suit.height / 2 + 5))


def _down_the_middle(dice: Dice, width: int) -> IndexDesign:
    rank, suit = _large_pair(dice, dice.uniform(105, 200), width - 70)
    gap = dice.uniform(6, 30)
    shrink = min(1, (HEIGHT - 24 - rank.height - gap) / suit.height)
    suit = suit._replace(width=suit.width * shrink, height=suit.height * shrink)
    top = (HEIGHT - rank.height - gap - suit.height) * dice.uniform(0.35, 0.55)
    rank_y, suit_y = top + rank.height / 2, top + rank.height + gap + suit.height / 2
    return IndexDesign(rank._replace(x=width / 2, y=rank_y), suit._replace(x=width / 2, y=suit_y), both_ends=False)


def _slantwise(dice: Dice, width: int) -> IndexDesign:
    """The rank in its corner, and the card's one pip in the middle or in the opposite corner."""
    if dice.chance(0.55):
        rank, _ = _large_pair(dice, dice.uniform(65, 115), width / 2 - 20)
        height = min(dice.uniform(80, 150), 2 * (HEIGHT / 2 - rank.corners[1, 1]) + 20)
        return IndexDesign(rank, Box(width / 2, HEIGHT / 2, height * dice.uniform(0.78, 1), height))
    rank, _ = _large_pair(dice, dice.uniform(95, 170), width * 0.6)
    height = dice.uniform(85, min(170, HEIGHT - 18 - rank.corners[1, 1]))
    across = height * dice.uniform(0.78, 1)
    x = dice.choice((width / 2, width - 12 - across / 2))
    return IndexDesign(rank, Box(x, HEIGHT - 14 - height / 2, across, height), both_ends=False)
