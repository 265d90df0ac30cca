"""Folds events into a game. It never refuses, and the meaning that it gives to an event never changes."""

from companion.cribbage.game.folding.as_pegged import pegged_in
from companion.cribbage.game.folding.log import amends, apply, extend, fold, new_game, refold, step_of
from companion.cribbage.game.folding.pegs import callable_slot, go_is_coming, pegged_by_the_cards
from companion.cribbage.game.folding.show import hand_is_known, peg_just_before
from companion.cribbage.game.folding.standing import note, remedies_of, standing_events, taken_back

__all__ = [
    "amends",
    "apply",
    "callable_slot",
    "extend",
    "fold",
    "go_is_coming",
    "hand_is_known",
    "new_game",
    "note",
    "peg_just_before",
    "pegged_by_the_cards",
    "pegged_in",
    "refold",
    "remedies_of",
    "standing_events",
    "step_of",
    "taken_back",
]
