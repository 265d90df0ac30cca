"""How a filmed table plays. Every rate here was fixed before any film was watched."""

from __future__ import annotations

import random
from dataclasses import dataclass, fields
from typing import Literal

Layout = Literal["row", "overlapped", "shared row", "own pile", "shared pile"]
LAYOUTS: dict[Layout, float] = {"row": 0.25, "overlapped": 0.2, "shared row": 0.1, "own pile": 0.25, "shared pile": 0.2}


@dataclass(frozen=True)
class Habits:
    """By default, a tidy table under a fixed camera."""

    layout: Layout = "row"
    pace: float = 1.0  # stretches every pause
    turns_cards: bool = True  # face down after each count
    moves_starter: bool = False  # beside each hand that is counted

    fans: bool = False  # held cards are in view
    sways: bool = False
    wrists: bool = False  # a bare hand rests on the table
    dithers: bool = False  # a card is held over the table and put back
    peeks: bool = False
    lingers: bool = False  # a finger stays on a card that has been laid

    box: bool = False
    mat: bool = False
    board: bool = False
    stray: bool = False

    quick: bool = False  # a card a second
    takes_back: bool = False
    cut_shows: bool = False
    heap: bool = False  # counted hands are thrown face up on one
    pack_face_up: bool = False
    has_break: bool = False
    counts_in_hand: bool = False
    holds_up: bool = False  # toward the camera, if they count in the hand

    side_camera: bool = False
    hand_held: bool = False
    mirrored: bool = False
    bands: bool = False
    bump: bool = False
    lamp_change: bool = False

    @classmethod
    def draw(cls, rng: random.Random) -> Habits:
        layout = rng.choices([*LAYOUTS], [*LAYOUTS.values()])[0]
        return cls(layout, rng.uniform(0.8, 1.4), **{name: rng.random() < rate for name, rate in RATES.items()})

    def __str__(self) -> str:
        names = [each.name for each in fields(self) if getattr(self, each.name) is True]
        return ", ".join([self.layout, *names]).replace("_", " ")


# The share of films with each habit.
RATES = {
    "turns_cards": 0.7,
    "moves_starter": 0.3,
    "fans": 0.5,
    "sways": 0.6,
    "wrists": 0.3,
    "dithers": 0.35,
    "peeks": 0.25,
    "lingers": 0.2,
    "box": 0.25,
    "mat": 0.2,
    "board": 0.15,
    "stray": 0.15,
    "quick": 0.3,
    "takes_back": 0.3,
    "cut_shows": 0.3,
    "heap": 0.3,
    "pack_face_up": 0.25,
    "has_break": 0.15,
    "counts_in_hand": 0.3,
    "holds_up": 0.5,
    "side_camera": 0.25,
    "hand_held": 0.15,
    "mirrored": 0.15,
    "bands": 0.15,
    "bump": 0.1,
    "lamp_change": 0.15,
}
# In a film with the habit, the share of cards played:
DITHERED = 0.25
TAKEN_BACK = 0.12
LINGERED_ON = 0.3
# Of furniture, the share that pictures a card in play; of fans in view, the share that show their backs.
PICTURES_PLAY = 0.5
BACKS = 0.2
FULL_HD = 0.3  # of films; the rest are 720p
