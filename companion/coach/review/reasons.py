"""A judgement in words: what was better, by how much, and why."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, TypedDict

from companion.coach.discard import WeighedThrow
from companion.coach.pegging import forecast, notes_on
from companion.coach.review.choices import REMEMBERED, Choice, ThrowChoice
from companion.coach.view import SeatView
from companion.coach.words import in_percent, in_points, listed
from companion.cribbage import Card, codes, hand_points, labels

WORTH_SAYING = 0.1  # points
LIKELIER = 0.02  # the least difference in a chance that is given as a reason
PEGGING_DISTANCE = 5  # with no more than this to go, the play may well end the game


class NotesJson(TypedDict):
    card: str
    notes: list[str]


class ChoiceJson(TypedDict):
    """`held` are the cards that it was chosen from. `better` is empty where the choice was sound."""

    kind: Literal["throw", "play"]
    held: list[str]
    on_count: list[str]
    made: list[str]
    better: list[str]
    cost: float
    words: str
    reasons: list[str]
    cards: list[NotesJson]


@lru_cache(REMEMBERED)
def explain(choice: Choice) -> ChoiceJson:
    view, better = choice.view, () if choice.is_sound else choice.best
    if isinstance(choice, ThrowChoice):
        reasons = list(_throw_reasons(view, choice.weighed(better), choice.weighed(choice.made))) if better else []
    else:
        reasons = list(_card_reasons(view, *better, *choice.made)) if better else []
    is_throw = isinstance(choice, ThrowChoice)
    return {
        "kind": "throw" if is_throw else "play",
        "held": codes(view.held),
        "on_count": codes(view.on_count),
        "made": codes(choice.made),
        "better": codes(better),
        "cost": round(choice.cost, 4),
        "words": _verdict(choice, "throw" if is_throw else "card"),
        "reasons": reasons,
        "cards": [] if is_throw else [notes_json(view, card) for card in (*better, *choice.made)],
    }


def notes_json(view: SeatView, card: Card) -> NotesJson:
    return {"card": str(card), "notes": [note.words for note in notes_on(view, card)]}


def _verdict(choice: Choice, thing: str) -> str:
    made = labels(choice.made)
    if choice.is_sound:
        return f"{made} was {f'as good as any {thing}' if choice.cost else f'the best {thing}'}."
    by = f"{max(1, round(100 * choice.cost))} in 100 games" if choice.view.needs else f"{choice.cost:.1f} points"
    return f"{labels(choice.best)} was a better {thing} than {made}, by about {by}."


def _throw_reasons(view: SeatView, best: WeighedThrow, made: WeighedThrow) -> Iterator[str]:
    by_the_score = _score_reason(view, best, made)
    if by_the_score:
        yield by_the_score
    hand, crib, pegging = (
        best.option.hand - made.option.hand,
        best.option.crib - made.option.crib,
        best.pegging - made.pegging,
    )
    parts = [
        (hand, f"keeps {_more_or_less(hand)} in the hand"),
        (
            crib if view.dealer else -crib,
            f"{'puts' if view.dealer else 'gives'} {_more_or_less(crib)} {'in' if view.dealer else 'to'} the crib",
        ),
        (pegging, f"pegs {abs(pegging):.1f} {'better' if pegging > 0 else 'worse'}"),
    ]
    gains = [words for gain, words in sorted(parts, reverse=True) if gain >= WORTH_SAYING]
    losses = [words for gain, words in parts if gain <= -WORTH_SAYING]
    if gains or losses:
        yield f"On average it {', though it '.join(listed(each) for each in (gains, losses) if each)}."
    if not by_the_score and best.points < made.points + WORTH_SAYING:
        swing = best.option.highest - best.option.lowest > made.option.highest - made.option.lowest
        yield f"The score decides it, and called for {'the chance of a big hand' if swing else 'the surer points'}."


def _score_reason(view: SeatView, best: WeighedThrow, made: WeighedThrow) -> str | None:
    if not view.needs:
        return None
    ours, theirs = view.needs
    if best.option.lowest >= ours > made.option.lowest:
        return f"With {in_points(ours)} to go, it keeps a hand that makes enough whatever is cut."
    if min(ours, theirs) <= PEGGING_DISTANCE and best.pegging > made.pegging:
        return f"With {ours} to go against {theirs}, the play could end the game, and its cards peg better."
    enough, with_made = (
        sum(hand_points(each.option.keep, cut) >= ours for cut in view.unseen) for each in (best, made)
    )
    if enough > with_made:
        starters = f"{enough} of the {len(view.unseen)} starters"
        return f"With {in_points(ours)} to go, {starters} make its hand enough, against {with_made or 'none'}."
    return None


def _card_reasons(view: SeatView, best: Card, made: Card) -> Iterator[str]:
    forecasts = [forecast(view, card) for card in (best, made)]
    for side, need in enumerate(view.needs or ()):
        first, second = (sum(chance for pegs, chance in each.items() if pegs[side] >= need) for each in forecasts)
        if (second - first if side else first - second) >= LIKELIER:
            who = (
                f"The opponent needed {need}, and the chance that they pegged it"
                if side
                else f"With {need} to go, the chance of pegging it"
            )
            yield f"{who} was {in_percent(first)} with {best.label}, against {in_percent(second)} with {made.label}."
            return
    means = [[sum(chance * pegs[side] for pegs, chance in each.items()) for side in (0, 1)] for each in forecasts]
    (ours, theirs), (ours_made, theirs_made) = means
    yield (
        f"Over the rest of the play, {best.label} pegs about {ours:.1f} and gives away {theirs:.1f}; "
        f"{made.label} pegs {ours_made:.1f} and gives away {theirs_made:.1f}."
    )
    if view.needs and ours - theirs < ours_made - theirs_made + WORTH_SAYING:
        yield f"The score decides it, and called for {'attack' if ours > ours_made else 'defence'}."


def _more_or_less(points: float) -> str:
    return f"{abs(points):.1f} {'more' if points > 0 else 'less'}"
