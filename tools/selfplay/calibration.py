"""The chances against the results of fresh games.

Each moment is taken from the favourite's side. A margin is for 95%, and allows for the moments that share their cards.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from companion.coach.odds import chance_series
from companion.cribbage import STANDARD
from tools.selfplay.dealing import PlayedGame

BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1)
NEAR_THE_END = 15  # points

# How many deals have gone by, what the leader needs, the favourite's chance, and 1 if the favourite went on to win.
Moment = tuple[float, int, float, int]

KINDS: dict[str, Callable[[float, int], bool]] = {
    "Before a deal": lambda at, need: at % 1 == 0,
    "During a deal": lambda at, need: at % 1 != 0,
    f"With {NEAR_THE_END} or fewer to go": lambda at, need: need <= NEAR_THE_END,
}


def moments_of(played: PlayedGame) -> list[Moment]:
    game = played.as_game()
    assert game.winner == played.winner
    return [
        (each["at"], STANDARD.target - max(each["scores"]), chance, int(each["chances"].index(chance) == game.winner))
        for each in chance_series(game)[:-1]
        for chance in [max(each["chances"])]
    ]


def compared(pairs: Sequence[Sequence[Moment]]) -> str:
    moments = [moment for pair in pairs for moment in pair]
    if not moments:
        return "none"
    said, won = (sum(moment[field] for moment in moments) / len(moments) for field in (2, 3))
    gaps = [sum(result - chance - (won - said) for _, _, chance, result in pair) for pair in pairs]
    margin = 1.96 * sum(gap**2 for gap in gaps) ** 0.5 / len(moments)
    return f"said {said:.1%}, won {won:.1%} ± {margin:.1%} of {len(moments)}"


def calibration(pairs: Sequence[Sequence[Moment]]) -> Iterator[str]:
    yield f"The first dealer: {compared([[moment for moment in pair if moment[0] == 0] for pair in pairs])}"
    for kind, is_of_kind in KINDS.items():
        chosen = [[moment for moment in pair if is_of_kind(*moment[:2])] for pair in pairs]
        yield f"{kind}: {compared(chosen)}"
        for low, high in pairwise(BANDS):
            band = [[moment for moment in pair if low < moment[2] <= high] for pair in chosen]
            yield f"  {low:.0%} to {high:.0%}: {compared(band)}"
