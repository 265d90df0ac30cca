"""The rules of cribbage. Nothing here reads a file, a clock or a camera.

Of these names, only those that `docs/interfaces.md` lists are public.

>>> *hand, starter = parse_cards("7S 8H 8D KC 9S")
>>> say(count_hand(hand, starter))
'fifteen two, fifteen four, and a double run is twelve'
"""

from companion.cribbage.cards import (
    BY_CODE,
    DECK,
    JACK,
    RANK_LETTERS,
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    codes,
    labels,
    require_distinct,
)
from companion.cribbage.errors import CardError, CribbageError, FoulError, RuleError
from companion.cribbage.position import ALWAYS_FITS, Position
from companion.cribbage.scoring import (
    LIMIT,
    Combination,
    Play,
    Score,
    ScoreJson,
    Suits,
    count_hand,
    count_of,
    count_play,
    go_point,
    hand_points,
    heels,
    is_run,
    parse_play,
    possible_suits,
    rank_points,
    score_play,
    suits_in_doubt,
)
from companion.cribbage.speech import CallJson, calls, number, say, say_missing_suits, say_play
from companion.cribbage.spelling import TypedHand, parse_card, parse_cards, parse_hand
from companion.cribbage.variant import STANDARD, Variant

__all__ = [
    "ALWAYS_FITS",
    "BY_CODE",
    "DECK",
    "JACK",
    "LIMIT",
    "RANK_LETTERS",
    "RANK_NAMES",
    "STANDARD",
    "SUIT_NAMES",
    "CallJson",
    "Card",
    "CardError",
    "Combination",
    "CribbageError",
    "FoulError",
    "Play",
    "Position",
    "RuleError",
    "Score",
    "ScoreJson",
    "Suits",
    "TypedHand",
    "Variant",
    "calls",
    "codes",
    "count_hand",
    "count_of",
    "count_play",
    "go_point",
    "hand_points",
    "heels",
    "is_run",
    "labels",
    "number",
    "parse_card",
    "parse_cards",
    "parse_hand",
    "parse_play",
    "possible_suits",
    "rank_points",
    "require_distinct",
    "say",
    "say_missing_suits",
    "say_play",
    "score_play",
    "suits_in_doubt",
]
