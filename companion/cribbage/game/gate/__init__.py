"""The gate before the log: an impossible tap is refused with its rule."""

from companion.cribbage.game.gate.admission import MAX_EVENTS, Gate, extend_checked
from companion.cribbage.game.gate.form import MAX_POINTS
from companion.cribbage.game.gate.table import cards_in_sight, owed_hands, ranks_in_sight, require_claims, show_name

__all__ = [
    "MAX_EVENTS",
    "MAX_POINTS",
    "Gate",
    "cards_in_sight",
    "extend_checked",
    "owed_hands",
    "ranks_in_sight",
    "require_claims",
    "show_name",
]
