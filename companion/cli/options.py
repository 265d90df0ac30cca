"""Options that several commands take."""

from __future__ import annotations

from pathlib import Path

import click

DEFAULT_PORT = 8152


def default_data_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("fifteen-two", appauthor=False)


data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_folder,
    metavar="DIR",
    help="The folder for games, settings and decks, in place of the usual one.",
)

model_option = click.option(
    "--model",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Read cards with your own 52-class Ultralytics model (.pt).",
)
