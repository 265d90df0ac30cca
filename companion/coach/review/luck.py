"""How much of a game was luck: whatever of its change in the chances the players' choices do not account for."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from companion.coach.odds import CRIB, DEALERS_HAND, PONES_HAND, MomentJson
from companion.coach.review.recorded import Decision, kept_by, reviewed_deals
from companion.coach.spread import Spread
from companion.coach.words import in_percent, in_points
from companion.cribbage import DECK, hand_points
from companion.cribbage.game import Game


class LuckJson(TypedDict):
    """`share` is luck's part of the change, from 0 to 1. It is None where no choice is known, or little has changed."""

    share: float | None
    headline: str
    words: list[str]


def luck_in(game: Game, series: Sequence[MomentJson], decisions: Sequence[Decision]) -> LuckJson:
    """For a game that has chances."""
    names, cards = game.setup.players, [*_shows(game), *_starters(game)]
    first, last = series[0]["chances"], series[-1]["chances"]
    ahead = int(last[1] > first[1])
    gained = round(100 * last[ahead]) - round(100 * first[ahead])
    if not decisions:
        return {"share": None, "headline": "Without the cards, luck cannot be told from skill.", "words": cards}
    ours, theirs = (round(100 * sum(d.choice.cost for d in decisions if d.seat == seat)) for seat in (ahead, 1 - ahead))
    outcome = "won" if game.winner == ahead else f"now has {in_percent(last[ahead])}"
    words = [
        f"{names[ahead]}'s chance began at {in_percent(first[ahead])}, and {names[ahead]} {outcome}: "
        f"a gain of {gained} in 100.",
        f"{names[ahead]}'s choices gave away {ours} in 100, and {names[1 - ahead]}'s gave away {theirs}.",
    ]
    if not gained:
        return {"share": None, "headline": "Neither has gained so far.", "words": [words[1], *cards]}
    luck = gained - (theirs - ours)
    if ours > theirs:
        headline = f"It was all luck: {names[1 - ahead]} made the better choices."
    elif luck <= 0:
        headline = f"It was not luck: the choices account for all of {names[ahead]}'s gain."
    else:
        headline = f"About {round(100 * luck / gained)}% of it was luck."
        words.append(f"So {gained - luck} of the {gained} came from the choices, and the other {luck} from the cards.")
    return {"share": round(min(1, max(0, luck / gained)), 2), "headline": headline, "words": [*words, *cards]}


def _shows(game: Game) -> Iterator[str]:
    for seat, name in enumerate(game.setup.players):
        over_usual = [
            (slot.score.points if slot.score else slot.pegged)
            - _mean(CRIB if slot.kind == "crib" else DEALERS_HAND if seat == deal.dealer else PONES_HAND)
            for deal in reviewed_deals(game)
            for slot in deal.slots
            if slot.is_show and slot.seat == seat and slot.stage == "done"
        ]
        if over_usual:
            yield f"{name}'s hands and cribs made {_against_usual(sum(over_usual))}."


def _starters(game: Game) -> Iterator[str]:
    for seat, name in enumerate(game.setup.players):
        over_usual = []
        for deal in reviewed_deals(game):
            hand, shown = kept_by(game, deal, seat), deal.shown(seat)
            if deal.starter and len(hand) == game.variant.hand_size and shown and shown.stage == "done":
                points = [hand_points(hand, starter) for starter in DECK if starter not in hand]
                over_usual.append(hand_points(hand, deal.starter[0]) - sum(points) / len(points))
        if over_usual:
            yield f"The starters brought {name}'s hands {_against_usual(sum(over_usual))}."


def _against_usual(difference: float) -> str:
    points = round(difference)
    return f"{in_points(abs(points))} {'more' if points > 0 else 'less'} than usual" if points else "just the usual"


def _mean(spread: Spread) -> float:
    return sum(points * chance for points, chance in enumerate(spread))
