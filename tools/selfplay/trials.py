"""Long runs that can be stopped and taken up again."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

Result = TypeVar("Result")

log_option = click.option(
    "--log",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep each result here, and carry on from those that are here already.",
)


def run_trials(trial: Callable[[int], Result], trials: int, log: Path | None) -> list[Result]:
    """`trial` of each number from 0. Its result is plain JSON."""
    results = [json.loads(line) for line in log.read_text().splitlines()] if log and log.exists() else []
    with click.progressbar(range(len(results), trials), label="Playing") as numbers:
        for number in numbers:
            results.append(trial(number))
            if log:
                with log.open("a") as file:
                    print(json.dumps(results[-1]), file=file)
    return results[:trials]
