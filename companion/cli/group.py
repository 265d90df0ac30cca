"""The command group. Each command is loaded only when it is used, so that counting never waits for OpenCV."""

from __future__ import annotations

import importlib
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from companion.cli.output import REFUSED, complain, prepare_streams

# The summaries stand here so that `--help` need not load every command.
SUMMARIES = {
    "serve": "Start the kiosk. This is what runs when no command is given.",
    "count": "Count a hand or crib, from typed cards or a photo.",
    "peg": "Score cards as they were played.",
    "discard": "Rank every throw to the crib.",
    "odds": "Give the chance of winning from two scores.",
    "read": "List the cards in photos.",
    "watch": "Follow and score a game in a video.",
    "replay": "Score a game record.",
    "games": "List the stored games.",
    "backup": "Save the games, players, decks and pictures as one file.",
    "restore": "Bring back a backup, keeping aside what it replaces.",
    "doctor": "Check the cameras, model, data folder and network.",
}
OWN_OPTIONS = ("-h", "--help", "--version")
INTERRUPTED = 130


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUMMARIES:
            raise click.UsageError(f"There is no command {cmd_name!r}. The commands are {', '.join(SUMMARIES)}.")
        command: click.Command = importlib.import_module(f"companion.cli.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in OWN_OPTIONS):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUMMARIES.items()))


@click.group(
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[COMMAND] [ARGS]...",
    epilog="Each command has its own --help. The kiosk's options, such as --demo and --camera, are those of serve.",
)
@click.version_option(package_name="fifteen-two", prog_name="fifteen-two", message="%(prog)s %(version)s")
def group() -> None:
    """A companion for cribbage played with real cards."""


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run `fifteen-two` with `args`, or the process's own, and exit with its status."""
    prepare_streams()
    try:
        status = group.main(args, prog_name="fifteen-two", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as refusal:
        message = refusal.format_message()
        # A usage error quotes the argument, which may be a stream's address with its password.
        complain(re.sub(r"://[^\s']+", "://…", message) if isinstance(refusal, click.UsageError) else message)
        sys.exit(REFUSED)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader of a pipe has left. Without this, Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    sys.exit(status if isinstance(status, int) else 0)
