"""Running `fifteen-two`."""

import contextlib
import io
import json
import sys
from dataclasses import dataclass

from companion.cli import main

COMMAND = [sys.executable, "-c", "from companion.cli import main; main()"]


@dataclass
class Outcome:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        assert self.status == 0, self.stderr
        return json.loads(self.stdout)

    @property
    def refusal(self):
        """The one line of a refusal, having checked that it was one."""
        assert self.status == 2, self
        assert len(self.stderr.splitlines()) == 1, self.stderr
        return self.stderr.strip()


def run(*args):
    """Run a command in this process. For a process of its own, start `COMMAND`."""
    stdout, stderr = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(stdout), contextlib.redirect_stderr(stderr):
        try:
            main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
    return Outcome(status, stdout.getvalue(), stderr.getvalue())
