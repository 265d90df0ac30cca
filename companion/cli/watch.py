"""`fifteen-two watch`"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import click

from companion.cli.output import Refusal, complain, json_option, print_json, printable
from companion.cli.reading import ReaderChoice, reader_options
from companion.cribbage.game import outcome, verdict
from companion.referee import RECORDING_MAGIC, Recording, RecordingError, Remark, Watcher, decode_recording
from vision import Table

LOOKS_A_SECOND = 15


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--explain", is_flag=True, help="Give the reasons for each decision.")
@reader_options
@json_option
def command(file: Path, explain: bool, reader: ReaderChoice, as_json: bool) -> None:
    """Score the game in FILE, a video or a recording, with a line for each thing that happens.

    A video is of two players: the first to lead is called Pone and the other Dealer, and each question takes its
    likeliest answer. A recording, saved by "The camera got this wrong", has its own names, taps and answers.
    """
    recording = _recording(file)
    watcher = Watcher(recording and recording.start, explaining=explain)
    for remark in _replay(watcher, recording, file) if recording else watcher.watch(_tables(file, reader)):
        if as_json:
            print_json(remark)
        elif remark["event"] != "seen" or not remark["at_rest"]:
            _print(remark)
    game = watcher.session.game
    if as_json:
        print_json(outcome(game))
    else:
        scores = ", ".join(f"{game.setup.side_name(side)} {score}" for side, score in enumerate(game.scores))
        click.echo(printable(f"{scores}. {verdict(game)}".strip()))


def _print(remark: Remark) -> None:
    minutes, seconds = divmod(int(remark["time"]), 60)
    click.echo(f"{minutes:3}:{seconds:02}  {printable(remark['text'])}")
    for reason in remark.get("why", ()):
        click.echo(f"{'':12}{printable(reason)}")


def _recording(file: Path) -> Recording | None:
    """None for any other kind of file."""
    try:
        with file.open("rb") as stream:
            return decode_recording(stream) if stream.peek().startswith(RECORDING_MAGIC) else None
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror or error}.") from None
    except RecordingError as error:
        raise Refusal(f"{file} {error}") from None


def _replay(watcher: Watcher, recording: Recording, file: Path) -> Iterator[Remark]:
    try:
        yield from watcher.replay(recording)
    except RecordingError as error:
        raise Refusal(f"{file} {error}") from None


def _tables(video: Path, reader: ReaderChoice) -> Iterator[Table]:
    from vision import ReaderError
    from vision.sources import SourceError, video_frames
    from vision.tracking import Tracker

    try:
        tracker = Tracker(reader.open())
        for frame in video_frames(video, LOOKS_A_SECOND, complain):
            if tracker.wants(frame.time):
                yield tracker.see(frame.picture, frame.time)
    except (SourceError, ReaderError) as error:
        raise Refusal(str(error)) from None
