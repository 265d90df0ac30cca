"""`fifteen-two serve`: start the kiosk."""

from __future__ import annotations

import logging
import os
import signal
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import IPv4Address
from pathlib import Path

import click
from click.core import ParameterSource

from companion.cli.options import DEFAULT_PORT, data_option, model_option
from companion.cli.output import Refusal, printable
from companion.cli.pairing_code import print_invitation
from companion.kiosk import (
    EVERYWHERE,
    AlreadyRunning,
    Kiosk,
    Options,
    Refused,
    StartError,
    StoredFileError,
    create_kiosk,
    logging_to,
    page_url,
    running,
    sole_kiosk,
)
from vision.sources import attend_to_cameras

# In a wheel, and in a checkout.
DEMO_PLACES = (Path(__file__).parents[1] / "demo.mp4", Path(__file__).parents[2] / "samples" / "demo.mp4")
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK")
START_FAILURES = (StartError, StoredFileError, Refused)
NAP = 0.25

log = logging.getLogger(__name__)


@click.command("serve")
@click.option(
    "--camera",
    metavar="N|URL|FILE|none",
    help="A webcam's number, a stream's address, a video or photo, or none. Otherwise it is chosen on the page.",
)
@click.option(
    "--demo", is_flag=True, help="Play a rendered game in place of a camera. Without --data, nothing is kept."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="P",
    help=f"The page's port, {DEFAULT_PORT} unless given. If it is taken, or 0, a free one is used.",
)
@data_option
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@click.option("--lan", is_flag=True, help="Let paired devices in from the start, and print a pairing code here.")
@click.option(
    "--lan-address",
    type=IPv4Address,
    default=EVERYWHERE,
    metavar="IP",
    help="Listen for devices on this one of the computer's addresses, not on all.",
)
@model_option
@click.pass_context
def command(
    context: click.Context,
    camera: str | None,
    demo: bool,
    port: int,
    data: Path,
    no_browser: bool,
    lan: bool,
    lan_address: IPv4Address,
    model: Path | None,
) -> None:
    """Start the kiosk, and open its page. If it is running already, only open the page."""
    if demo and camera is not None:
        raise Refusal("--demo plays its own video, so it cannot go with --camera.")
    opens_page = not no_browser and _has_screen()
    _stop_on_signals()
    try:
        with suppress(KeyboardInterrupt), ExitStack() as cleanup:
            if demo:
                camera = str(demo_video())
                if context.get_parameter_source("data") is ParameterSource.DEFAULT:
                    data = Path(cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            options = Options(data=data, camera=camera, demo=demo, model=model, lan_address=str(lan_address))
            kiosk = cleanup.enter_context(_started(options, port, lan))
            if opens_page:
                threading.Thread(target=webbrowser.open, args=(page_url(kiosk.core.port),), daemon=True).start()
            while not kiosk.core.asked_to_quit.is_set():
                attend_to_cameras()
                time.sleep(NAP)  # on Windows, Ctrl-C interrupts a sleep but not a wait
    except AlreadyRunning as other:
        _defer_to(page_url(other.port), opens_page)
        return
    except START_FAILURES as error:
        raise Refusal(str(error)) from error
    with suppress(OSError):  # the terminal may have been closed
        click.echo("Stopped.")
    if threading.active_count() > 1:
        # Everything is saved and closed, but a thread is still inside OpenCV, perhaps waiting on a camera.
        # If it came back while Python was shutting down, the process would abort.
        os._exit(0)


@contextmanager
def _started(options: Options, port: int, lan: bool) -> Iterator[Kiosk]:
    with ExitStack() as cleanup:
        # The demo keeps no game, so it may run beside a kiosk that does.
        tenure = None if options.demo else cleanup.enter_context(sole_kiosk(options.data))
        cleanup.enter_context(logging_to(options.data))
        if tenure and tenure.follows_crash:
            log.info("The last run ended without quitting: the computer was turned off, or the program failed.")
        try:
            kiosk = create_kiosk(options)
            url = cleanup.enter_context(running(kiosk, port))
            if tenure:
                cleanup.enter_context(tenure.serving(kiosk.core.port))
            if port not in (0, kiosk.core.port):
                click.echo(f"Port {port} is taken, so the kiosk is on port {kiosk.core.port}.")
            click.echo(f"Fifteen Two is at {url}\nTo stop it, press Ctrl-C here, or Quit on the page.")
            _welcome_devices(kiosk, lan)
        except Exception as error:
            log.info("Could not start: %s", error, exc_info=not isinstance(error, START_FAILURES))
            raise
        cleanup.callback(log.info, "Stopping.")
        yield kiosk


def _defer_to(url: str, opens_page: bool) -> None:
    news = f"Fifteen Two is already running on this data folder, at {url}"
    if not opens_page:
        raise Refusal(news)
    click.echo(f"{news}\nTo start it with other options, quit it first.")
    webbrowser.open(url)


def _stop_on_signals() -> None:
    if threading.current_thread() is threading.main_thread():
        for name in STOP_SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), signal.default_int_handler)
        # Its terminal was closed, unless `nohup` has said not to mind.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, signal.default_int_handler)


def demo_video() -> Path:
    for place in DEMO_PLACES:
        if place.is_file():
            return place
    raise Refusal("The demo's video is missing from this copy. Install Fifteen Two again.")


def _has_screen() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _welcome_devices(kiosk: Kiosk, lan: bool) -> None:
    pairing = kiosk.pairing
    if lan:
        pairing.invite_in_terminal(print_invitation)
        if pairing.network.moved_from:
            click.echo(f"Port {pairing.network.moved_from} is taken, so paired devices need the new address above.")
        if pairing.network.https_fault:
            click.echo(printable(f"No phone can be the live camera: {pairing.network.https_fault}"))
    elif urls := pairing.network.urls():
        click.echo(f"Paired devices can reach it at {urls[0]}")
    elif pairing.registry.all():
        click.echo("To let your paired devices in, open “Add a phone” on the page, or start with --lan.")
    elif not _has_screen():
        click.echo("No screen here? Start with --lan, and pair a phone or tablet by the code that it prints.")
