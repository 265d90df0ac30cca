"""The rules of cribbage. Nothing here reads a file, a clock or a camera.

>>> *hand, starter = parse_cards("7S 8H 8D KC 9S")
>>> say(count_hand(hand, starter))
'fifteen two, fifteen four, and a double run is twelve'
"""

from companion.cribbage._cards import Card
from companion.cribbage._errors import CribbageError
from companion.cribbage._play import count_play
from companion.cribbage._score import Combination, Score
from companion.cribbage._show import count_hand
from companion.cribbage._speech import say
from companion.cribbage._spelling import parse_cards

__all__ = ["Card", "Combination", "CribbageError", "Score", "count_hand", "count_play", "parse_cards", "say"]
