"""`fifteen-two discard`: rank every throw to the crib."""

from __future__ import annotations

import click

from companion.cli.output import Refusal, json_option, print_json
from companion.coach.discard import ThrowOption, rank_throws
from companion.cribbage import CribbageError, labels, parse_cards


@click.command("discard", epilog="Example: fifteen-two discard 6D 7H 8S 9C KD 2C --dealer")
@click.argument("cards", nargs=-1)
@click.option("--dealer", is_flag=True, help="The crib is yours, or your partner's.")
@click.option("--players", type=click.IntRange(2, 4), help="How many play. Six cards mean 2, and five mean 3.")
@json_option
def command(cards: tuple[str, ...], dealer: bool, players: int | None, as_json: bool) -> None:
    """Rank every throw from the six CARDS dealt (five with three or four players), best first.

    Each is worth the exact mean of the hand over all unseen starters, plus the mean of your own crib or less that
    of an opponent's.
    """
    try:
        options = rank_throws(parse_cards(cards), own_crib=dealer, players=players)
    except CribbageError as error:
        raise Refusal(str(error)) from error
    if as_json:
        print_json({"dealer": dealer, "options": [option.to_json() for option in options]})
    else:
        _print_table(options, dealer)


def _print_table(options: list[ThrowOption], dealer: bool) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for heading in ("Throw", "Keep"):
        table.add_column(heading, no_wrap=True)
    for heading in ("Hand", "Crib", "Total", "Range"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Best cuts")
    for option in options:
        table.add_row(
            labels(option.throw),
            labels(option.keep),
            f"{option.hand:.2f}",
            f"{option.crib if dealer else -option.crib:+.2f}",
            f"{option.total:.2f}",
            f"{option.lowest}-{option.highest}",
            "; ".join(f"{cut.words} for {cut.points}" for cut in option.best_cuts[: 1 + (option is options[0])]),
            style="bold" if option is options[0] else None,
        )
    whose = "your own" if dealer else "an opponent's"
    click.echo(f"Throw {labels(options[0].throw)} to {whose} crib, and keep {labels(options[0].keep)}.\n")
    Console(highlight=False).print(table)
