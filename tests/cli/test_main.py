import os
import subprocess

import pytest

from companion.cli.group import SUMMARIES
from tests.support.cli import COMMAND, run


def test_help_lists_every_command_and_each_has_its_own():
    listing = run("--help").stdout
    for name in SUMMARIES:
        assert f"  {name} " in listing
        assert run(name, "--help").stdout.startswith(f"Usage: fifteen-two {name} ")


def test_version():
    assert run("--version").stdout.startswith("fifteen-two 0.")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["cuont"], "no command 'cuont'"),
        (["--colour"], "--colour"),
        (["--port", "70000"], "--port"),
        (["--lan-address", "kitchen"], "--lan-address"),
        (["--model", "gone.pt"], "gone.pt"),
        (["--demo", "--camera", "0"], "cannot go with --camera"),
        (["read"], "PHOTO"),
        (["read", "--draw"], "--draw"),
    ],
)
def test_a_usage_error_is_one_line_and_status_2(args, cause):
    outcome = run(*args)
    assert cause in outcome.refusal
    assert outcome.stdout == ""


def test_a_mistyped_command_line_does_not_print_a_streams_password():
    url = "rtsp://north:open-sesame@127.0.0.1:0/live"
    for args in ([url], ["serve", url], ["--port", url]):
        assert "open-sesame" not in run(*args).refusal


def test_suit_signs_print_under_a_legacy_code_page():
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "count", "5H", "5D", "5C", "JS", "5S"], env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "5♥" in done.stdout.decode()
