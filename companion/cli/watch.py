"""`fifteen-two watch`"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from companion.cli.options import model_option
from companion.cli.output import Refusal, json_option, print_json
from companion.cribbage.game import Setup, extend, new_game, outcome, verdict
from companion.cribbage.game.events import NewDeal
from companion.referee import Commentary, Referee
from vision import Table

PLAYERS = ("Pone", "Dealer")
LOOKS_A_SECOND = 15
AFTERMATH = 20  # seconds for which the last table is taken to stay as it is


@click.command()
@click.argument("video", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@model_option
@json_option
def command(video: Path, model: Path | None, as_json: bool) -> None:
    """Score the two-player game in VIDEO, with a line for each thing that happens.

    The first to lead is called Pone and the other Dealer. A question is printed, and takes its likeliest answer.
    """
    from vision import ReaderError
    from vision.sources import SourceError

    def report(event: dict[str, Any]) -> None:
        if as_json:
            print_json(event)
        elif event["event"] != "seen" or not event["at_rest"]:
            minutes, seconds = divmod(int(event["time"]), 60)
            click.echo(f"{minutes:3}:{seconds:02}  {event['text']}")

    game = extend(new_game(Setup(PLAYERS)), [NewDeal(PLAYERS.index("Dealer"))])
    referee, commentary = Referee(), Commentary()
    try:
        for table in _tables(video, model):
            events = commentary.of_table(table)
            before, game = game, extend(game, referee.see(game, table), "camera")
            events += commentary.of_change(before, game, table.time)
            for question in referee.questions:
                if question.pressing and commentary.is_new(question) and question in referee.questions:
                    events.append(commentary.of_question(question, table.time))
                    if choice := question.likeliest:
                        before, game = game, extend(game, referee.answer(game, question.id, choice.value), "camera")
                        events += commentary.of_change(before, game, table.time)
            for event in events:
                report(event)
    except (SourceError, ReaderError) as error:
        raise Refusal(str(error)) from None
    if as_json:
        print_json(outcome(game))
    else:
        scores = ", ".join(f"{name} {score}" for name, score in zip(PLAYERS, game.scores, strict=True))
        click.echo(f"{scores}. {verdict(game)}".strip())


def _tables(video: Path, model: Path | None) -> Iterator[Table]:
    from vision.reader import open_reader
    from vision.sources import video_frames
    from vision.tracking import Tracker

    tracker = Tracker(open_reader(model))
    table = None
    for frame in video_frames(video, LOOKS_A_SECOND):
        if tracker.wants(frame.time):
            table = tracker.see(frame.picture, frame.time)
            yield table
    for tick in range(1, 2 * AFTERMATH + 1) if table else ():
        assert table is not None
        yield replace(table, time=table.time + tick / 2)
