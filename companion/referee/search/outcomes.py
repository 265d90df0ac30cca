"""What each possible reading of a deal would score. A doubt is worth a question only if these differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from companion.cribbage import LIMIT, Card, Variant, hand_points, heels
from companion.cribbage.game import Deal, Game
from companion.referee.search.story import Story

# The scores by side, and whether a card that was never seen leaves them open.
Outcome = tuple[tuple[int, ...], bool]


def outcome(game: Game, deal: Deal, story: Story, starter: Card | None, shown: Sequence[int], ended: bool) -> Outcome:
    """The scores after a story's play and the hands of `shown`, stopping where someone goes out."""
    variant = game.variant
    scores = list(_scores_before(game, deal))
    for seat, points in _pegs(variant, deal, story, starter, shown, ended):
        if points is None:
            return tuple(scores), True
        side = variant.side(seat)
        scores[side] = min(variant.target_of(side), scores[side] + points)
        if variant.winner(scores) is not None:
            break
    return tuple(scores), False


def _pegs(
    variant: Variant, deal: Deal, story: Story, starter: Card | None, shown: Sequence[int], ended: bool
) -> Iterator[tuple[int, int | None]]:
    if starter:
        yield deal.dealer, heels(starter).points
    yield from story.pegs
    if ended and 0 < story.count < LIMIT:
        yield story.moves[-1].seat, 1
    for seat in shown:
        hand = [move.card for move in story.hand(seat) if move.card]
        if starter and len(hand) == variant.hand_size and starter not in hand:
            yield seat, hand_points(hand, starter, crib=False)


def _scores_before(game: Game, deal: Deal) -> tuple[int, ...]:
    scores = (0,) * game.setup.sides
    for earlier in game.deals:
        if earlier.id == deal.id:
            break
        scores = earlier.lines[-1].scores if earlier.lines else scores
    for line in deal.lines:
        if line.part == "other":
            side = game.setup.side(line.seat)
            scores = (*scores[:side], scores[side] + line.points, *scores[side + 1 :])
    return scores
