"""Play two players against each other. Say how often the first wins, and how true the chances were.

    python -m tools.selfplay.match sharp released

Each pair of games has the same cards, with the players in each other's seats. `released` is the coach of the first
release; `for-points` is the sharp player with the scores hidden from it.
"""

from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev

import click

from companion.coach import SeatView
from companion.coach.opponent import LEVELS, Opponent
from companion.cribbage import Card
from tools.selfplay.calibration import Moment, calibration, moments_of
from tools.selfplay.dealing import Player, play_game
from tools.selfplay.released import ReleasedCoach
from tools.selfplay.trials import log_option, run_trials


class BlindToTheScore:
    def throw(self, view: SeatView) -> tuple[Card, ...]:
        return Opponent("sharp").throw(replace(view, needs=None))

    def play(self, view: SeatView) -> Card | None:
        return Opponent("sharp").play(replace(view, needs=None))


PLAYERS: dict[str, Player] = {
    **{level: Opponent(level) for level in LEVELS},
    "released": ReleasedCoach(),
    "for-points": BlindToTheScore(),
}


def play_pair(seed: object, first: Player, second: Player) -> tuple[float, list[Moment]]:
    """The first player's share of the two games, and their moments."""
    games = play_game(seed, (first, second)), play_game(seed, (second, first))
    share = fmean(game.winner == seat for seat, game in enumerate(games))
    return share, [moment for game in games for moment in moments_of(game)]


@click.command(help=__doc__)
@click.argument("first", type=click.Choice(list(PLAYERS)))
@click.argument("second", type=click.Choice(list(PLAYERS)))
@click.option("--pairs", type=click.IntRange(min=2), default=200, show_default=True)
@click.option("--seed", default="match", show_default=True)
@log_option
def main(first: str, second: str, pairs: int, seed: str, log: Path | None) -> None:
    played = run_trials(lambda pair: play_pair(f"{seed} {pair}", PLAYERS[first], PLAYERS[second]), pairs, log)
    shares = [share for share, _ in played]
    margin = 1.96 * stdev(shares) / pairs**0.5
    click.echo(f"{first} wins {fmean(shares):.1%} ± {margin:.1%} (95%) of {2 * pairs} games against {second}")
    click.echo("\n".join(calibration([moments for _, moments in played])))


if __name__ == "__main__":
    main()
