"""`fifteen-two odds`: the chance of winning from two scores."""

from __future__ import annotations

import click

from companion.cli.output import Refusal, json_option, print_json
from companion.coach import in_percent, needs_from
from companion.coach.odds import before_deal
from companion.cribbage import STANDARD, CribbageError, Variant

target_option = click.option(
    "--to", "target", type=click.Choice([121, 61]), default=STANDARD.target, help="The game is to 121 or to 61."
)


@click.command("odds", epilog="Example: fifteen-two odds 35 37", context_settings={"ignore_unknown_options": True})
@click.argument("dealer", type=int)
@click.argument("pone", type=int)
@target_option
@json_option
def command(dealer: int, pone: int, target: int, as_json: bool) -> None:
    """Give each player's chance of winning, before a deal, from the DEALER's score and PONE's.

    It is for two players of six-card cribbage who are equally good. The coach knows no other kind.
    """
    try:
        chance = before_deal(*needs_from(Variant(target=target), dealer, pone))
    except CribbageError as error:
        raise Refusal(str(error)) from error
    if as_json:
        print_json({"dealer": chance, "pone": round(1 - chance, 4)})
    else:
        click.echo(f"The dealer, on {dealer}, wins {in_percent(chance)} of games to {target}.")
        click.echo(f"Pone, on {pone}, wins {in_percent(1 - chance)}.")
