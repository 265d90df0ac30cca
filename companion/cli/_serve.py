"""`fifteen-two serve`: start the kiosk."""

from __future__ import annotations

import time
from pathlib import Path

import click

from companion.cli._options import data_option, model_option
from companion.cli._output import Refusal
from companion.kiosk._app import create_kiosk
from companion.kiosk._errors import StartError
from companion.kiosk._kiosk import Options
from companion.kiosk._server import running


@click.command("serve")
@click.option("--camera")
@click.option("--demo", is_flag=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8152)
@data_option
@click.option("--no-browser", is_flag=True)
@model_option
def command(camera: str | None, demo: bool, port: int, data: Path, no_browser: bool, model: Path | None) -> None:
    """Start the kiosk."""
    try:
        with running(create_kiosk(Options(data=data, camera=camera, demo=demo, model=model)), port) as url:
            click.echo(f"Fifteen Two is at {url}")
            while True:
                time.sleep(1)
    except StartError as error:
        raise Refusal(str(error)) from error
    except KeyboardInterrupt:
        pass
