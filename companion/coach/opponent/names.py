"""The opponent is a player like any other, known by its name: so each level has its own tally and history."""

from companion.coach.knowledge import unknown_play
from companion.coach.opponent.mind import Level
from companion.cribbage.game import Setup

# Stored games hold these, so they never change.
NAMES: dict[Level, str] = {"gentle": "Gentle Robot", "steady": "Steady Robot", "sharp": "Sharp Robot"}

_LEVELS = {name: level for level, name in NAMES.items()}


def computer_seat(setup: Setup) -> int | None:
    """The seat that the computer plays, if it has one person against it in a game that it knows."""
    seats = [seat for seat, name in enumerate(setup.players) if name in _LEVELS]
    return seats[0] if len(seats) == 1 and not unknown_play(setup.variant) else None


def level_at(setup: Setup, seat: int) -> Level:
    return _LEVELS[setup.players[seat]]
