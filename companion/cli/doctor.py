"""`fifteen-two doctor`: what works on this machine, and the fix for what does not."""

from __future__ import annotations

import dataclasses
import sys
from pathlib import Path

import click

from companion.cli.options import DEFAULT_PORT, data_option, model_option
from companion.cli.output import json_option, print_json, printable
from companion.kiosk import Finding, examine

COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command("doctor")
@click.option("--camera", metavar="N|URL|FILE|none", help="Try this camera, in place of every webcam.")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, metavar="P", help="The port to check.")
@data_option
@model_option
@json_option
def command(camera: str | None, port: int, data: Path, model: Path | None, as_json: bool) -> None:
    """Check the cameras, model, data folder and network, and say how to fix each fault.

    Nothing is changed. The exit status is 1 if there is a fault.
    """
    report: dict[str, list[Finding]] = {}
    for topic, findings in examine(camera, model, data, port).items():
        report[topic] = list(findings)
        if not as_json:
            _print(topic, report[topic])
    if as_json:
        print_json({topic: [dataclasses.asdict(finding) for finding in report[topic]] for topic in report})
    if any(finding.level == "fault" for findings in report.values() for finding in findings):
        sys.exit(1)


def _print(topic: str, findings: list[Finding]) -> None:
    click.secho(topic.capitalize(), bold=True)
    for finding in findings:
        click.echo(f"  {click.style(finding.level.ljust(5), fg=COLOURS[finding.level])}  {printable(finding.text)}")
        if finding.fix:
            click.echo(f"         Fix: {finding.fix}")
