"""A beginner's ways. Every mistake is one that beginners make, and none is a card picked at random."""

import random
from itertools import combinations

from companion.coach.hands import ranks_of
from companion.coach.view import SeatView
from companion.cribbage import STANDARD, Card, Combination, Score, rank_points, score_play

# How often each is overlooked. These are our own judgement of what is easy to miss, not measured on people.
NOBS = 0.5
FLUSH = 0.3
LAST_CARD = 0.3
SECOND_RUN = 0.25
FIFTEEN_BY_SIZE = {3: 0.15, 4: 0.35, 5: 0.5}


def throw(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Keep the points in sight, and then the high cards, with no thought of the starter or of whose crib it is."""

    def liking(keep: tuple[Card, ...]) -> tuple[int, int]:
        flush = len(keep) * (len({card.suit for card in keep}) == 1)
        return rank_points(ranks_of(keep)) + flush, sum(card.rank for card in keep)

    keep = max(combinations(cards, STANDARD.hand_size), key=liking)
    return tuple(card for card in cards if card not in keep)


def play(view: SeatView) -> Card:
    """Take whatever points are plain, or else be rid of the highest card, with no thought of the reply."""

    def liking(card: Card) -> tuple[int, int]:
        found = score_play([*view.on_count, card]).combinations
        return sum(each.points for each in found if not _is_jumbled_run(each)), card.rank

    return max(view.position.legal(view.held), key=liking)


def count(score: Score, seed: int, in_play: bool) -> int:
    """The points that are noticed. Whether a combination is depends on its cards and the seed alone."""
    first_run = next((found for found in score.combinations if found.kind == "run"), None)
    return sum(
        found.points
        for found in score.combinations
        if random.Random(f"{seed} {found.kind} {found.cards}").random() >= _overlooked(found, first_run, in_play)
    )


def _overlooked(found: Combination, first_run: Combination | None, in_play: bool) -> float:
    if in_play:
        return 1 if _is_jumbled_run(found) else LAST_CARD * (found.kind == "last_card")
    if found.kind == "fifteen":
        return FIFTEEN_BY_SIZE.get(len(found.cards), 0)
    return {"nobs": NOBS, "flush": FLUSH, "run": SECOND_RUN * (found != first_run)}.get(found.kind, 0)


def _is_jumbled_run(found: Combination) -> bool:
    """A run of the play that was not laid in order, up or down."""
    ranks = [card.rank for card in found.cards]
    return found.kind == "run" and sorted(ranks) not in (ranks, ranks[::-1])
