"""Check the chances against fresh games, in which the coach plays itself and goes by the score.

    python -m tools.selfplay.calibration

Each moment is taken from the favourite's side. A margin is for 95%, and allows for a game's moments sharing one result.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

import click

from companion.coach.odds import chance_series
from companion.coach.opponent import Opponent
from companion.cribbage import STANDARD
from tools.selfplay.dealing import play_game
from tools.selfplay.trials import log_option, run_trials

BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1)
NEAR_THE_END = 15  # points

# How many deals have gone by, what the leader needs, the favourite's chance, and 1 if the favourite went on to win.
Moment = tuple[float, int, float, int]

KINDS: dict[str, Callable[[float, int], bool]] = {
    "Before a deal": lambda at, need: at % 1 == 0,
    "During a deal": lambda at, need: at % 1 != 0,
    f"With {NEAR_THE_END} or fewer to go": lambda at, need: need <= NEAR_THE_END,
}


def moments_of(seed: object) -> list[Moment]:
    played = play_game(seed, [Opponent("sharp")] * 2)
    game = played.as_game()
    assert game.winner == played.winner
    return [
        (each["at"], STANDARD.target - max(each["scores"]), chance, int(each["chances"].index(chance) == game.winner))
        for each in chance_series(game)[:-1]
        for chance in [max(each["chances"])]
    ]


def compared(games: Sequence[Sequence[Moment]]) -> str:
    moments = [moment for game in games for moment in game]
    if not moments:
        return "none"
    said, won = (sum(moment[field] for moment in moments) / len(moments) for field in (2, 3))
    gaps = [sum(result - chance - (won - said) for _, _, chance, result in game) for game in games]
    margin = 1.96 * sum(gap**2 for gap in gaps) ** 0.5 / len(moments)
    return f"said {said:.1%}, won {won:.1%} ± {margin:.1%} of {len(moments)}"


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(min=2), default=1000, show_default=True)
@click.option("--seed", default="calibration", show_default=True)
@log_option
def main(games: int, seed: str, log: Path | None) -> None:
    played = run_trials(lambda number: moments_of(f"{seed} {number}"), games, log)
    click.echo(f"The first dealer: {compared([game[:1] for game in played])}")
    for kind, is_of_kind in KINDS.items():
        chosen = [[moment for moment in game if is_of_kind(*moment[:2])] for game in played]
        click.echo(f"{kind}: {compared(chosen)}")
        for low, high in pairwise(BANDS):
            band = [[moment for moment in game if low < moment[2] <= high] for game in chosen]
            click.echo(f"  {low:.0%} to {high:.0%}: {compared(band)}")


if __name__ == "__main__":
    main()
