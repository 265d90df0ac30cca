"""`fifteen-two restore`"""

from pathlib import Path

import click

from companion.cli.options import data_option
from companion.cli.output import Refusal, json_option, print_json, printable
from companion.store import AlreadyRunningError, StoreError, restore


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@data_option
@json_option
def command(file: Path, data: Path, as_json: bool) -> None:
    """Put the backup in FILE in place of the stored games, players, decks and pictures, which are kept aside.

    FILE may also be a games.sqlite3, or a copy of a data folder.
    """
    try:
        restored = restore(data, file)
    except AlreadyRunningError:
        raise Refusal(
            f"Fifteen Two is running on {data}. Restore on its page, under History, or stop it first."
        ) from None
    except StoreError as error:
        raise Refusal(str(error)) from None
    if as_json:
        print_json({"games": restored.games})
        return
    click.echo(f"Restored {restored.games} game{'s' * (restored.games != 1)}.")
    if restored.aside:
        click.echo(printable(f"What was there is kept in {restored.aside}. Restore that folder to have it back."))
