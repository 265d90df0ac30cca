"""What a hand, a crib or a card of the play scores."""

from companion.cribbage.scoring.play import LIMIT, Play, count_of, count_play, go_point, parse_play, score_play
from companion.cribbage.scoring.score import Combination, Kind, Score
from companion.cribbage.scoring.show import (
    HAND_SIZE,
    POSSIBLE_TOTALS,
    count_hand,
    hand_points,
    heels,
    is_run,
    rank_points,
)

__all__ = [
    "HAND_SIZE",
    "LIMIT",
    "POSSIBLE_TOTALS",
    "Combination",
    "Kind",
    "Play",
    "Score",
    "count_hand",
    "count_of",
    "count_play",
    "go_point",
    "hand_points",
    "heels",
    "is_run",
    "parse_play",
    "rank_points",
    "score_play",
]
