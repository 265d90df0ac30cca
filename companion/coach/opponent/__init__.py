"""An opponent's mind, at three levels. It is given a `SeatView`, which `view_of` makes, and never the game."""

from companion.coach.opponent.mind import LEVELS, Level, Opponent
from companion.coach.opponent.names import NAMES, computer_seat, level_at
from companion.coach.seats import needs_at, view_of

__all__ = ["LEVELS", "NAMES", "Level", "Opponent", "computer_seat", "level_at", "needs_at", "view_of"]
