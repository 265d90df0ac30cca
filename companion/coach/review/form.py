"""Whether a player is improving: the share of their choices that were sound, which owes nothing to luck."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal, TypedDict

from companion.coach.knowledge import unknown_play
from companion.coach.review.recorded import decisions_in, reviewed_deals
from companion.cribbage.game import Game

FORM_VERSION = 1  # raise it whenever the coach's judgements change, so that stored forms are worked out again
TREND_GAMES = 20
FEWEST_CHOICES = 40  # in each half of the games, before they are compared
CLEAR = 1.96  # standard errors. Chance alone makes such a difference once in twenty


class FormJson(TypedDict):
    """Of the `choices` in which it was possible to go wrong, how many were `sound`."""

    choices: int
    sound: int


class TrendJson(TypedDict):
    direction: Literal["up", "level", "down"] | None
    words: str
    shares: list[float]


def form_of(game: Game) -> list[FormJson]:
    """By seat. Only games for two count, since in the others the coach judges the throws alone."""
    forms = [FormJson(choices=0, sound=0) for _ in game.setup.players]
    for deal in reviewed_deals(game) if not unknown_play(game.variant) else ():
        for decision in decisions_in(game, deal):
            if decision.choice.mattered:
                forms[decision.seat]["choices"] += 1
                forms[decision.seat]["sound"] += decision.choice.is_sound
    return forms


def trend(forms: Sequence[FormJson]) -> TrendJson:
    """From one player's games, oldest first. It compares the later half of the latest games with the earlier."""
    forms = [form for form in forms if form["choices"]][-TREND_GAMES:]
    shares = [round(form["sound"] / form["choices"], 3) for form in forms]
    if not forms:
        words = "The coach judges six-card games for two whose cards were recorded, and there is none yet."
        return {"direction": None, "words": words, "shares": []}
    halves = forms[: len(forms) // 2], forms[len(forms) // 2 :]
    sizes, usual = [sum(form["choices"] for form in half) for half in halves], _share(forms)
    if min(sizes) < FEWEST_CHOICES:
        words = f"{usual:.0%} of {sum(sizes)} choices were as good as the coach's. A trend takes a few more games."
        return {"direction": None, "words": words, "shares": shares}
    earlier, later = map(_share, halves)
    change = (
        f"{later:.0%} of choices were as good as the coach's in the last {len(halves[1])} games, "
        f"against {earlier:.0%} in the {len(halves[0])} before."
    )
    if abs(later - earlier) <= CLEAR * sqrt(usual * (1 - usual) * sum(1 / size for size in sizes)):
        return {"direction": "level", "words": f"No clear change: {change}", "shares": shares}
    if later > earlier:
        return {"direction": "up", "words": f"Improving: {change}", "shares": shares}
    return {"direction": "down", "words": f"Slipping: {change}", "shares": shares}


def _share(forms: Sequence[FormJson]) -> float:
    return sum(form["sound"] for form in forms) / sum(form["choices"] for form in forms)
