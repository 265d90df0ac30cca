"""What happens in view during a game. Places are complex numbers, in card heights from the middle of the table."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any

from companion.cribbage import Card

from .habits import Habits, Mishaps
from .truth import TrueGame


@dataclass(eq=False)
class Stay:
    """A card in one place, face down if `card` is None. `seat` put it there, from `came_from` or from the hand.

    One `in_air` is in a hand: with others of its `fan`, and `shown` if it is held out. `beneath` are the cards that
    hide it for as long as they lie on it.
    """

    card: Card | None
    place: complex
    angle: float
    start: float
    seat: int
    end: float = math.inf
    in_air: bool = False
    shown: bool = False
    fan: int | None = None
    furniture: str = ""
    came_from: Stay | None = None
    beneath: list[Stay] = field(default_factory=list)


@dataclass(frozen=True)
class Spell:
    """Something that lasts a while: a "sleeve", "bump", "light", "restart", "blind", or a wish to "undo" a card."""

    kind: str
    start: float
    end: float
    detail: Any = None


@dataclass
class Script:
    """`moments` maps (deal, what) to a time; what is "start", "starter", a lay's number, ("show", seat) or "end"."""

    game: TrueGame
    habits: Habits
    mishaps: Mishaps
    chairs: list[complex]
    stays: list[Stay] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    moments: dict[tuple[int, Any], float] = field(default_factory=dict)
    end: float = 0.0
