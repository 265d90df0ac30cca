"""What the coach knows of each kind of game. Each function gives the sentence to show, or None if it does know.

It knows all of six-card cribbage for two, to 121 or 61. It plays only to win, so skunks change nothing.
"""

from companion.cribbage import STANDARD, Variant


def unknown_throws(variant: Variant) -> str | None:
    return f"The coach does not know what to throw in {_kind(variant)}." if variant.five_card else None


def unknown_play(variant: Variant) -> str | None:
    if variant.seats == STANDARD.seats and not variant.five_card:
        return None
    return f"The coach does not know which card to play in {_kind(variant)}."


def unknown_odds(variant: Variant) -> str | None:
    if not unknown_play(variant) and not variant.stinkhole:
        return None
    return f"The coach does not know the chances of winning in {_kind(variant)}."


def _kind(variant: Variant) -> str:
    if variant.five_card:
        return "five-card cribbage"
    if variant.captain is not None:
        return "captain's cribbage"
    return {2: "a game with the stinkhole", 3: "a game for three", 4: "a game for four"}[variant.seats]
