"""`fifteen-two replay`"""

from typing import BinaryIO

import click

from companion.cli.output import Refusal, json_option, print_json, printable
from companion.cribbage import CribbageError
from companion.cribbage.game import Game, outcome, say_line, verdict
from companion.cribbage.record import MAX_RECORD, read_record


@click.command()
@click.argument("record", type=click.File("rb"))
@json_option
def command(record: BinaryIO, as_json: bool) -> None:
    """Score the game in RECORD, a text file that was typed or exported. "-" reads standard input.

    \b
    Players: North, South
    Deal: South
    Starter: 5S
    North: 8S
    South: 7C
    """
    try:
        game = read_record(record.read(MAX_RECORD + 1)).game
    except CribbageError as error:
        raise Refusal(str(error)) from None
    if as_json:
        print_json(outcome(game))
    else:
        _print_sheet(game)


def _print_sheet(game: Game) -> None:
    names = [printable(name) for name in game.setup.players]
    width = max(map(len, names))
    for deal in game.deals:
        starter = f", starter {deal.starter[0].label}" if deal.starter else ""
        click.echo(f"Deal {deal.number}: {names[deal.dealer]}'s crib{starter}")
        for line in deal.lines:
            score = line.scores[game.setup.side(line.seat)]
            part = f"{line.part}: " if line.part in ("hand", "crib") else ""
            click.echo(f"  {names[line.seat]:<{width}} {line.points:+3} {score:>4}  {part}{printable(say_line(line))}")
    scores = ", ".join(f"{game.setup.side_name(side)} {score}" for side, score in enumerate(game.scores))
    click.echo(printable(f"{scores}. {verdict(game)}".strip()))
