"""Scoring the play, card by card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from companion.cribbage.cards import Card, require_distinct
from companion.cribbage.errors import CardError, RuleError, quoted
from companion.cribbage.scoring.score import Combination, Kind, Score
from companion.cribbage.scoring.show import is_run
from companion.cribbage.spelling import cards_in_words, words_of

LIMIT = 31

_PAIR_RULES = {
    2: "Matching the rank of the card just played scores 2.",
    3: "The third card in a row of one rank scores 6.",
    4: "The fourth card in a row of one rank scores 12.",
}
_RUN_RULE = "When the last three or more cards are ranks in a row, in any order, they score 1 a card."


@dataclass(frozen=True, slots=True)
class Play:
    """A card as it was played: the count that it made, and what it scored."""

    card: Card
    count: int
    score: Score

    @property
    def points(self) -> int:
        return self.score.points


def count_of(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def score_play(cards: Sequence[Card | None]) -> Score:
    """What the last of `cards` scores, without a go or last card.

    They are the cards of one count, in order, with None for one that was not seen.
    """
    found = _combinations(tuple(card.rank if card else 0 for card in cards))
    return Score(
        tuple(Combination(kind, tuple(filter(None, cards[-size:])), points, rule) for kind, size, points, rule in found)
    )


@lru_cache(maxsize=1 << 16)
def play_points(ranks: tuple[int, ...]) -> int:
    """The points of `score_play` alone, by rank, with 0 for a card that was not seen."""
    return sum(points for _, _, points, _ in _combinations(ranks))


def _combinations(ranks: tuple[int, ...]) -> Iterator[tuple[Kind, int, int, str]]:
    """Kind, number of cards, points and rule. Behind an unseen card, only pairs and runs of later ones can be told."""
    known = tuple(takewhile(bool, reversed(ranks)))
    count = sum(min(rank, 10) for rank in known) if len(known) == len(ranks) else None
    if count == 15:
        yield "fifteen", len(known), 2, "Bringing the count to exactly 15 scores 2."
    if count == LIMIT:
        yield "thirty_one", len(known), 2, "Reaching exactly 31 scores 2, with no go on top."
    if alike := next((size for size in (4, 3, 2) if known and known[:size] == known[:1] * size), 0):
        yield "pair", alike, alike * (alike - 1), _PAIR_RULES[alike]
    if length := next((size for size in range(len(known), 2, -1) if is_run(known[:size])), 0):
        yield "run", length, length, _RUN_RULE


def go_point(cards: tuple[Card, ...], *, last_card: bool = False) -> Combination:
    """The point for ending a count below 31. `cards` holds the card that ended it, if that is known."""
    if last_card:
        return Combination("last_card", cards, 1, "The last card of the play scores 1, unless it makes 31.")
    return Combination("go", cards, 1, "When nobody can play without passing 31, the last to play scores 1.")


def parse_play(text: str | Iterable[str]) -> list[Card | Literal["go"]]:
    """Read cards, with suits or without, and the word `go` among them."""
    moves: list[Card | Literal["go"]] = []
    waiting: list[str] = []
    for word in words_of(text):
        if word.rstrip("!") == "go":
            moves += cards_in_words(waiting, ranks_alone=True)
            moves.append("go")
            waiting = []
        else:
            waiting.append(word)
    return [*moves, *cards_in_words(waiting, ranks_alone=True)]


def count_play(moves: Iterable[Card | Literal["go"]]) -> list[Play]:
    """Score cards in the order played. `"go"` gives the card before it 1 and starts a new count, as 31 does.

    Raises `CardError` for a repeated card or an item that is neither a `Card` nor `"go"`, and `RuleError` for a card
    that passes 31 or a go before any card.
    """
    moves = list(moves)
    for place, move in enumerate(moves, 1):
        if not isinstance(move, Card) and str(move).strip().rstrip("!").lower() != "go":
            raise CardError(f"Item {place}, {quoted(repr(move))}, is neither a Card, as parse_cards gives, nor “go”.")
    require_distinct(move for move in moves if isinstance(move, Card))
    plays: list[Play] = []
    on_count: list[Card] = []
    for move in moves:
        if isinstance(move, Card):
            count = count_of(on_count) + move.value
            if count > LIMIT:
                raise RuleError(f"{move} would take the count to {count}, past 31: a go must come before it.")
            on_count.append(move)
            plays.append(Play(move, count, score_play(on_count)))
            if count == LIMIT:
                on_count = []
        elif not plays:
            raise RuleError("A go cannot come first: it follows the last card of a count.")
        elif on_count:
            last = plays[-1]
            plays[-1] = replace(last, score=Score((*last.score.combinations, go_point((last.card,)))))
            on_count = []
    return plays
