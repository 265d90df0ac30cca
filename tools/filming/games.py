"""The games that are filmed."""

from __future__ import annotations

import random
from dataclasses import replace
from typing import Any

from companion.cribbage import BY_CODE
from tools.simulator.truth import play_game

from .camera import Film
from .habits import Habits
from .props import photographed_props
from .staging import stage


def film_of(seed: int, *, deals: int | None = 2, size: tuple[int, int] | None = None, **habits: Any) -> Film:
    """A game with photographed cards, tables and hands, in which seat 0 leads. `habits` overrule the seed's."""
    rng = random.Random(f"film {seed}")
    props = photographed_props(rng.randrange(100), rng.randrange(100))
    drawn = replace(Habits.draw(rng), **habits)
    game = play_game(rng, 2, dealer=1, deals=deals, deck=tuple(BY_CODE[code] for code in sorted(props.faces)))
    return Film(stage(rng, game, drawn, size), props)
