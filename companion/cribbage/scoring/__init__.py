"""What a hand, a crib or a card of the play scores."""

from companion.cribbage.scoring.play import (
    LIMIT,
    Play,
    count_of,
    count_play,
    go_point,
    parse_play,
    play_points,
    score_play,
)
from companion.cribbage.scoring.score import Combination, Kind, Score, ScoreJson
from companion.cribbage.scoring.show import (
    Suits,
    count_hand,
    hand_points,
    heels,
    is_run,
    possible_suits,
    rank_points,
    suits_in_doubt,
)

__all__ = [
    "LIMIT",
    "Combination",
    "Kind",
    "Play",
    "Score",
    "ScoreJson",
    "Suits",
    "count_hand",
    "count_of",
    "count_play",
    "go_point",
    "hand_points",
    "heels",
    "is_run",
    "parse_play",
    "play_points",
    "possible_suits",
    "rank_points",
    "score_play",
    "suits_in_doubt",
]
