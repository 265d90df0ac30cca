"""What each story of a deal would score. A doubt is worth a question only if these differ."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from companion.cribbage import LIMIT, count_of, hand_points, heels, score_play
from companion.referee.phases import Reckoning, Story

EarnedBy = Literal["heels or go", "play", "show"]


class Outcome(NamedTuple):
    """The scores by side. They are `open` if a card that was never seen has cut the reckoning short.

    The `counts` of the show are said aloud, so they matter even where either would win the game.
    """

    scores: tuple[int, ...]
    counts: tuple[int, ...]
    open: bool


def outcome(reckoning: Reckoning, story: Story, *, count_ended: bool) -> Outcome:
    """After a story's play and the counts that are due, stopping where someone goes out."""
    variant = reckoning.variant
    scores, counts = _scores_before(reckoning), []
    for seat, points, earned_by in _pegs(reckoning, story, count_ended):
        if points is None:
            return Outcome(tuple(scores), (), True)
        side = variant.side(seat)
        counts += [points] * (earned_by == "show")
        if earned_by != "heels or go" or not variant.in_stinkhole(side, scores[side]):
            scores[side] = min(variant.target_of(side), scores[side] + points)
        if variant.is_out(side, scores[side]):
            break
    return Outcome(tuple(scores), tuple(counts), False)


def _pegs(reckoning: Reckoning, story: Story, count_ended: bool) -> Iterator[tuple[int, int | None, EarnedBy]]:
    starter, dealer = story.starter, reckoning.deal.dealer
    if starter:
        yield dealer, heels(starter.card).points, "heels or go"
    for moves in story.play.counts:
        cards = []
        for move in moves:
            cards += [move.card] if move.card else []
            yield move.seat, score_play(cards).points if move.card else None, "play"
        if count_of(cards) < LIMIT and (count_ended or moves is not story.play.counts[-1]):
            yield moves[-1].seat, 1, "heels or go"
    for seat in reckoning.due if starter else ():
        hand = [each.card for each in reckoning.cards(seat, story)]
        if starter and len({*hand, starter.card}) == reckoning.variant.show_size(crib=seat is None) + 1:
            yield dealer if seat is None else seat, hand_points(hand, starter.card, crib=seat is None), "show"


def _scores_before(reckoning: Reckoning) -> list[int]:
    game, deal = reckoning.game, reckoning.deal
    lines = [line for earlier in game.deals if earlier.id < deal.id for line in earlier.lines[-1:]]
    scores = list(lines[-1].scores) if lines else [0] * game.setup.sides
    for line in deal.lines:
        if line.part == "other":
            scores[game.setup.side(line.seat)] += line.points
    return scores
