"""`fifteen-two peg`"""

import click

from companion.cli.output import Refusal, json_option, print_json
from companion.cribbage import CribbageError, count_play, parse_play, say


@click.command()
@click.argument("cards", nargs=-1)
@json_option
def command(cards: tuple[str, ...], as_json: bool) -> None:
    """Score CARDS in the order in which they were played.

    The word "go" gives the card before it 1, and starts a new count. So does 31, by itself and for 2. Suits may be
    left out.

    \b
    Example: fifteen-two peg 8S AC 6D QH 5D go 9C JS 7H go
    """
    try:
        plays = count_play(parse_play(cards))
    except CribbageError as error:
        raise Refusal(str(error)) from None
    if not plays:
        raise Refusal("Give the cards in the order played, as in: fifteen-two peg 8S AC 6D")
    if as_json:
        print_json({"plays": [{"card": str(play.card), "count": play.count, **play.score.to_json()} for play in plays]})
        return
    for play in plays:
        scored = f"  +{play.points:<2} {say(play.score)}" if play.points else ""
        click.echo(f"{play.card.label:>3}  {play.count:>2}{scored}")
