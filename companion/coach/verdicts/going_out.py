"""Settling who went out first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.coach.verdicts.verdict import Answer, Step, Verdict
from companion.coach.words import Topic, listed
from companion.cribbage import POSSIBLE_TOTALS, RuleError


@dataclass(frozen=True, slots=True)
class LastDeal:
    """The points of a close deal. `names` and `hands` go by seat; `scores`, from before those points, by side."""

    names: Sequence[str]
    scores: Sequence[int]
    dealer: int
    hands: Sequence[int]
    crib: int = 0
    heels: bool = False
    pegged: Sequence[tuple[int, int]] = ()  # seat and points, in the order played
    target: int = 121


@dataclass(frozen=True, slots=True)
class _Turn:
    seat: int
    points: int
    what: str
    rule: str
    topic: Topic


def judge_out(deal: LastDeal) -> Verdict:
    """Peg the deal's points in their true order, and stop where the game does. Raises `RuleError` for bad figures."""
    sides = sides_of(deal.names)
    _check(deal, sides)
    scores = list(deal.scores)
    turns = list(_turns(deal))
    steps = []
    for place, turn in enumerate(turns):
        side = turn.seat % len(sides)
        scores[side] = min(scores[side] + turn.points, deal.target)
        words = f"{deal.names[turn.seat]} takes {turn.points} {turn.what}, to {scores[side]}"
        steps.append(Step(words, (), turn.points, scores[side], turn.rule, turn.topic))
        if scores[side] == deal.target:
            answers = tuple(_too_late(deal, sides, scores, side, turns[place + 1 :]))
            return Verdict(None, f"{sides[side]} went out first.", "out", tuple(steps), answers=answers)
    standing = listed(f"{side} on {score}" for side, score in zip(sides, scores, strict=True))
    answer = Answer("Who went out first?", f"Nobody has reached {deal.target}. The deal leaves {standing}.", "out")
    return Verdict(None, "Nobody is out yet.", "out", tuple(steps), answers=(answer,))


def sides_of(names: Sequence[str]) -> list[str]:
    """Who shares a score: four play as partners, sitting opposite."""
    return [f"{names[side]} and {names[side + 2]}" for side in (0, 1)] if len(names) == 4 else list(names)


def _check(deal: LastDeal, sides: Sequence[str]) -> None:
    if len(deal.scores) != len(sides) or len(deal.hands) != len(deal.names):
        raise RuleError("Give one score for each side, and one hand for each player.")
    for side, score in zip(sides, deal.scores, strict=True):
        if score >= deal.target:
            raise RuleError(f"Give the scores from before these points: on {score}, {side} would be out already.")
    for points in (*deal.hands, deal.crib):
        if points not in POSSIBLE_TOTALS:
            raise RuleError(f"No hand or crib can make {points}. Count it again; for a hand with nothing, give 0.")


def _turns(deal: LastDeal) -> Iterator[_Turn]:
    if deal.heels:
        yield _Turn(deal.dealer, 2, "for heels", "Heels is pegged as the jack is turned, before any card.", "heels")
    for seat, points in deal.pegged:
        yield _Turn(seat, points, "in the play", "Points in the play are pegged at once, before any hand.", "play")
    for step in range(1, len(deal.names) + 1):
        seat = (deal.dealer + step) % len(deal.names)
        rule = "Hands are counted in turn from the dealer's left, so the dealer's comes last."
        yield _Turn(seat, deal.hands[seat], "for the hand", rule, "show")
    yield _Turn(deal.dealer, deal.crib, "for the crib", "The crib is counted after every hand.", "show")


def _too_late(
    deal: LastDeal, sides: Sequence[str], scores: Sequence[int], winner: int, uncounted: Sequence[_Turn]
) -> Iterator[Answer]:
    words = f"{sides[winner]}. The game ends the moment a peg reaches {deal.target}, and nothing after that is counted."
    yield Answer("Who went out first?", words, "out")
    for side, name in enumerate(sides):
        if side != winner:
            to_come = sum(turn.points for turn in uncounted if turn.seat % len(sides) == side)
            words = f"The score stays on {scores[side]}."
            if scores[side] + to_come >= deal.target:
                words += f" The {to_come} still to count would have been enough, but their turn never came."
            elif to_come:
                words += f" Even the {to_come} still to count would have fallen short."
            yield Answer(f"What about {name}?", words, "out")
