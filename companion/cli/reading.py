"""The reader that `read`, `count` and `watch` use: the shipped one, fitted to a learned deck, or the user's own."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from companion.cli.options import data_option, model_option
from companion.cli.output import Refusal

if TYPE_CHECKING:
    from vision.reader import CardReader

_deck_option = click.option("--deck", metavar="NAME", help="Read with a deck that was learned on the page.")


@dataclass(frozen=True)
class ReaderChoice:
    model: Path | None
    deck: str | None
    data: Path

    def open(self) -> CardReader:
        """Only this loads OpenCV."""
        from vision import ReaderError
        from vision.reader import Reader, open_reader

        try:
            if self.deck is None:
                return open_reader(self.model)
            from companion.kiosk import Refused, Shelf, StoredFileError

            reader = Reader()
            try:
                reader.deck = reader.fit(Shelf(self.data).named(self.deck).samples)
            except (Refused, StoredFileError) as error:
                raise Refusal(str(error)) from error
            return reader
        except ReaderError as error:
            raise Refusal(str(error)) from error


def reader_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --model, --deck and --data, which the command gets as one argument, `reader: ReaderChoice`."""

    @model_option
    @_deck_option
    @data_option
    @functools.wraps(command)
    def with_choice(model: Path | None, deck: str | None, data: Path, **others: Any) -> None:
        if model and deck is not None:
            raise Refusal("A model of your own cannot use a learned deck. Give --model or --deck, not both.")
        command(reader=ReaderChoice(model, deck, data), **others)

    return with_choice
