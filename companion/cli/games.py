"""`fifteen-two games`"""

from pathlib import Path

import click

from companion.cli.options import data_option
from companion.cli.output import Refusal, json_option, print_json, printable
from companion.store import StoreError, list_games


@click.command()
@data_option
@json_option
def command(data: Path, as_json: bool) -> None:
    """List the stored games, a line for each, oldest first. The kiosk may be running."""
    try:
        games = list_games(data)
    except StoreError as error:
        raise Refusal(str(error)) from None
    for game in games:
        if as_json:
            print_json(game)
        else:
            scores = ", ".join(f"{name} {score}" for name, score in game["scores"].items())
            end = "unfinished" if game["winner"] is None else f"{game['winner']} pegged out"
            click.echo(printable(f"{game['id']}  {game['day']}  {scores}; {end}"))
    if not games and not as_json:
        click.echo(printable(f"There are no games in {data}."))
