"""Folds events into a game. It never refuses, and the meaning that it gives to an event never changes."""

from companion.cribbage.game.folding.log import apply, extend, fold, new_game, standing_events, taken_back
from companion.cribbage.game.folding.pegs import callable_slot, go_is_coming
from companion.cribbage.game.folding.show import hand_is_known, peg_just_before

__all__ = [
    "apply",
    "callable_slot",
    "extend",
    "fold",
    "go_is_coming",
    "hand_is_known",
    "new_game",
    "peg_just_before",
    "standing_events",
    "taken_back",
]
