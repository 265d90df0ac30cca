"""Which card a class name of somebody's model stands for."""

from __future__ import annotations

import re
import unicodedata

_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_RANKS = {
    spelling: rank
    for number, (rank, word) in enumerate(zip("A23456789TJQK", _RANK_WORDS, strict=True), start=1)
    for spelling in (rank.lower(), word, str(number), f"{number:02}")
} | {"14": "A", "deuce": "2", "knave": "J"}
_SUITS = {
    spelling: word[0].upper()
    for word, signs in (("spade", "♠♤"), ("heart", "♥♡"), ("diamond", "♦♢"), ("club", "♣♧"))
    for spelling in (word[0], word, word + "s", *signs)
}
_CARDS = {
    name: rank + suit
    for rank_spelling, rank in _RANKS.items()
    for suit_spelling, suit in _SUITS.items()
    for name in (rank_spelling + suit_spelling, rank_spelling + "of" + suit_spelling, suit_spelling + rank_spelling)
}


def card_named(name: str) -> str | None:
    """`10h`, `Th`, `H10`, `ten_of_hearts` and `Hearts 10` are all `TH`. None for a joker, a back or anything else."""
    return _CARDS.get(re.sub(r"^cards?|[^a-z0-9♠-♧]", "", unicodedata.normalize("NFKC", name).lower()))
