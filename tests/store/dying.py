"""Runs one job again and again, each time dying one step later: `python -m tests.store.dying JOB FOLDER`.

A step is any change to a file or folder, any SQL statement, or a stretch of work within one. Each run is in a child
process that ends at once, with nothing closed or cleared away, and in its own copy of FOLDER/start.
"""

import os
import shutil
import sqlite3
import sys
from itertools import count
from pathlib import Path

from companion.store import Store, back_up, restore

JOBS = {
    "backup": lambda place: back_up(place / "data", place / "earlier.backup"),
    "restore": lambda place: restore(place / "data", place / "earlier.backup"),
    "migration": lambda place: Store(place / "data").close(),
}
CHANGES = ("os.rename", "os.remove", "os.rmdir", "os.mkdir")
DIED = 9


def die_at(last_step):
    steps, connect = count(), sqlite3.connect

    def step(*_):
        if next(steps) == last_step:
            os._exit(DIED)

    def watched(name, **options):
        connection = connect(name, **options)
        if name != ":memory:":
            connection.set_trace_callback(lambda statement: statement.lstrip().startswith(("SELECT", "--")) or step())
            connection.set_progress_handler(step, 100_000)
        return connection

    sqlite3.connect = watched
    sys.addaudithook(lambda event, args: (event in CHANGES or (event == "open" and args[2] & 3)) and step())


def main(job, folder):
    for last_step in count():
        place = shutil.copytree(folder / "start", folder / f"step-{last_step}")
        if not (child := os.fork()):
            die_at(last_step)
            JOBS[job](place)
            os._exit(0)
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != DIED:
            return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
