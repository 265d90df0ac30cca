"""`fifteen-two backup`"""

import time
from pathlib import Path

import click

from companion.cli.options import data_option
from companion.cli.output import Refusal, json_option, print_json, printable
from companion.store import StoreError, back_up, backup_name


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_option
@json_option
def command(file: Path, data: Path, as_json: bool) -> None:
    """Save the games, players, decks and pictures in FILE, with no key or password. The kiosk may be running.

    An earlier backup of that name is replaced. If FILE is a folder, a file named for the day is made in it.
    """
    target = file / backup_name(time.time()) if file.is_dir() else file
    try:
        games = back_up(data, target)
    except StoreError as error:
        raise Refusal(str(error)) from None
    if as_json:
        print_json({"games": games})
    else:
        click.echo(printable(f"Saved {games} game{'s' * (games != 1)} in {target}."))
