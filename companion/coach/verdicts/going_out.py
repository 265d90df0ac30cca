"""Settling who went out first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.coach.verdicts.verdict import Answer, Step, Verdict
from companion.coach.words import Topic, listed
from companion.cribbage import RuleError, Variant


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

    @property
    def variant(self) -> Variant:
        return Variant(len(self.names), self.target)


@dataclass(frozen=True, slots=True)
class _Turn:
    seat: int
    points: int
    what: str
    rule: str
    topic: Topic


def judge_out(deal: LastDeal) -> Verdict:
    """Peg the deal's points in their true order, and stop where the game does. Raises `RuleError` for bad figures."""
    variant = deal.variant
    sides = [listed(deal.names[seat] for seat in variant.members(side)) for side in range(variant.sides)]
    _check(deal, sides)
    scores = list(deal.scores)
    turns = list(_turns(deal))
    steps = []
    for place, turn in enumerate(turns):
        side = variant.side(turn.seat)
        scores[side] = min(scores[side] + turn.points, variant.target_of(side))
        words = f"{deal.names[turn.seat]} takes {turn.points} {turn.what}, to {scores[side]}"
        steps.append(Step(words, (), turn.points, scores[side], turn.rule, turn.topic))
        if variant.is_out(side, scores[side]):
            answers = tuple(_too_late(deal, sides, scores, side, turns[place + 1 :]))
            return Verdict(None, f"{sides[side]} went out first.", "out", tuple(steps), answers=answers)
    standing = listed(f"{side} on {score}" for side, score in zip(sides, scores, strict=True))
    answer = Answer("Who went out first?", f"Nobody has reached {deal.target}. The deal leaves {standing}.", "out")
    return Verdict(None, "Nobody is out yet.", "out", tuple(steps), answers=(answer,))


def _check(deal: LastDeal, sides: Sequence[str]) -> None:
    if len(deal.scores) != len(sides) or len(deal.hands) != len(deal.names):
        raise RuleError("Give one score for each side, and one hand for each player.")
    for side, score in enumerate(deal.scores):
        if deal.variant.is_out(side, score):
            raise RuleError(
                f"Give the scores from before these points: on {score}, {sides[side]} would be out already."
            )
    for place, points in enumerate((*deal.hands, deal.crib)):
        if points not in deal.variant.possible_totals(crib=place == len(deal.hands)):
            raise RuleError(f"No hand or crib can make {points}. Count it again; for a hand with nothing, give 0.")


def _turns(deal: LastDeal) -> Iterator[_Turn]:
    if deal.heels:
        yield _Turn(deal.dealer, 2, "for heels", "Heels is pegged as the jack is turned, before any card.", "heels")
    for seat, points in deal.pegged:
        yield _Turn(seat, points, "in the play", "Points in the play are pegged at once, before any hand.", "play")
    for seat in deal.variant.left_of(deal.dealer):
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
            to_come = sum(turn.points for turn in uncounted if deal.variant.side(turn.seat) == side)
            words = f"The score stays on {scores[side]}."
            if deal.variant.is_out(side, scores[side] + to_come):
                words += f" The {to_come} still to count would have been enough, but their turn never came."
            elif to_come:
                words += f" Even the {to_come} still to count would have fallen short."
            yield Answer(f"What about {name}?", words, "out")
