"""`fifteen-two discard`: rank every throw to the crib."""

from __future__ import annotations

from collections.abc import Sequence

import click

from companion.cli.odds import target_option
from companion.cli.output import Refusal, json_option, print_json
from companion.coach import SeatView, needs_from, unknown_odds
from companion.coach.discard import (
    ThrowOption,
    WeighedThrow,
    dealt_in,
    rank_throws,
    suits_left_out,
    table_size,
    weigh_throws,
)
from companion.cribbage import Card, CribbageError, Variant, labels


@click.command("discard", epilog="Example: fifteen-two discard 6D 7H 8S 9C KD 2C --dealer --score 104 112")
@click.argument("cards", nargs=-1)
@click.option("--dealer", is_flag=True, help="The crib is yours, or your partner's.")
@click.option("--players", type=click.IntRange(2, 4), help="How many play. Six cards mean 2, and five mean 3.")
@click.option("--score", type=(int, int), metavar="MINE THEIRS", help="Go by the chance of winning from these scores.")
@target_option
@json_option
def command(
    cards: tuple[str, ...], dealer: bool, players: int | None, score: tuple[int, int] | None, target: int, as_json: bool
) -> None:
    """Rank every throw from the six CARDS dealt (five with three or four players), best first.

    Suits may be left out, as in A-2-7-9-J-Q.

    Each is worth the exact mean of the hand over all unseen starters, plus the mean of your own crib or less that
    of an opponent's. With --score, for two players, the best chance of winning comes first, and pegging counts too.
    """
    try:
        dealt = dealt_in(cards)
        weighed = _to_win(dealt, dealer, Variant(table_size(len(dealt), players), target), score) if score else []
        options = [each.option for each in weighed] or rank_throws(dealt, own_crib=dealer, players=players)
    except CribbageError as error:
        raise Refusal(str(error)) from error
    note = suits_left_out(dealt)
    if as_json:
        ranking = {"dealer": dealer, "options": [each.to_json() for each in weighed or options]}
        print_json({**ranking, "note": note} if note else ranking)
        return
    _print_table(options, weighed, dealer)
    if note:
        click.echo(f"\n{note}")


def _to_win(cards: Sequence[Card], dealer: bool, variant: Variant, score: tuple[int, int]) -> list[WeighedThrow]:
    if reason := unknown_odds(variant):
        raise Refusal(f"{reason} Leave out --score.")
    return weigh_throws(SeatView(tuple(cards), dealer, needs_from(variant, *score)))


def _print_table(options: list[ThrowOption], weighed: list[WeighedThrow], dealer: bool) -> None:
    from rich.console import Console
    from rich.table import Table

    to_win = [(f"{each.pegging:+.2f}", f"{each.win:.1%}") for each in weighed]
    table = Table(box=None, pad_edge=False)
    for heading in ("Throw", "Keep"):
        table.add_column(heading, no_wrap=True)
    for heading in ("Hand", "Crib", "Total", "Range", *(("Pegging", "Win") if weighed else ())):
        table.add_column(heading, justify="right", no_wrap=True)
    if not weighed:
        table.add_column("Best cuts")
    for place, option in enumerate(options):
        cuts = "; ".join(f"{cut.words} for {cut.points}" for cut in option.best_cuts[: 1 if place else 2])
        table.add_row(
            labels(option.throw),
            labels(option.keep),
            f"{option.hand:.2f}",
            f"{option.crib if dealer else -option.crib:+.2f}",
            f"{option.total:.2f}",
            f"{option.lowest}-{option.highest}",
            *(to_win[place] if weighed else [cuts]),
            style=None if place else "bold",
        )
    whose = "your own" if dealer else "an opponent's"
    click.echo(f"Throw {labels(options[0].throw)} to {whose} crib, and keep {labels(options[0].keep)}.\n")
    Console(highlight=False).print(table)
