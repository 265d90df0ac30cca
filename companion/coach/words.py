"""Small pieces of the coach's sentences."""

from collections.abc import Iterable
from typing import Literal

from companion.cribbage import RANK_LETTERS, RANK_NAMES, Combination

# The sections of the rules page.
Topic = Literal[
    "deal", "heels", "play", "play-pairs", "play-runs", "thirty-one", "go", "lead",
    "show", "fifteens", "pairs", "runs", "flush", "nobs", "totals", "out", "muggins",
]  # fmt: skip

_SHOW_TOPICS: dict[str, Topic] = {"fifteen": "fifteens", "pair": "pairs", "run": "runs", "flush": "flush"}
_PLAY_TOPICS: dict[str, Topic] = {"fifteen": "play", "pair": "play-pairs", "run": "play-runs"}
_OTHER_TOPICS: dict[str, Topic] = {
    "nobs": "nobs",
    "heels": "heels",
    "thirty_one": "thirty-one",
    "go": "go",
    "last_card": "go",
}


def topic_of(combination: Combination, *, in_play: bool = False) -> Topic:
    return {**(_PLAY_TOPICS if in_play else _SHOW_TOPICS), **_OTHER_TOPICS}[combination.kind]


def listed(items: Iterable[str], last: str = "and") -> str:
    """Items as a sentence gives them: "this, that and the other"."""
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def a_rank(rank: int) -> str:
    name = RANK_NAMES[rank - 1]
    return f"an {name}" if name[0] in "ae" else f"a {name}"


def rank_label(rank: int) -> str:
    return "10" if rank == 10 else RANK_LETTERS[rank - 1]


def plural_rank(rank: int) -> str:
    return RANK_NAMES[rank - 1] + ("es" if rank == 6 else "s")


def in_points(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def in_percent(chance: float) -> str:
    """Never "0%" or "100%": the tables round, and a game is not over until it is over."""
    percent = round(100 * chance)
    return "under 1%" if percent < 1 else "over 99%" if percent > 99 else f"{percent}%"
