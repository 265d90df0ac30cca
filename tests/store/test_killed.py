"""The real server, killed without warning while points are being pegged."""

import json
import random
import re
import subprocess
import threading
from http.client import HTTPConnection, HTTPException
from itertools import count

from tests.support.cli import COMMAND
from tests.support.kiosk import PATIENCE

PLAYERS = ["North", "East", "South"]
KILLS = 4


def start(folder):
    arguments = ["--data", str(folder), "--port", "0", "--camera", "none", "--no-browser"]
    server = subprocess.Popen(
        [*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    )
    for line in server.stdout:
        if found := re.search(r"http://[\w.]+:(\d+)", line):
            return server, int(found[1])
    raise AssertionError("the server did not start")


def call(port, path, body=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("POST" if body else "GET", path, body and json.dumps(body))
        reply = connection.getresponse()
        assert reply.status == 200
        return sum(json.load(reply)["scores"].values())
    finally:
        connection.close()


def peg(port, number):
    return call(port, "/api/peg", {"player": PLAYERS[number % 3], "points": 1, "id": f"peg-{number}"})


def test_no_acknowledged_point_is_lost_and_a_resend_pegs_once(tmp_path):
    rng = random.Random(121)
    acknowledged = None
    for _ in range(KILLS + 1):
        server, port = start(tmp_path)
        with server:
            try:
                if acknowledged is not None:
                    # The point that was in flight may or may not have landed. Sent again, it counts exactly once.
                    assert call(port, "/api/state") in (acknowledged, acknowledged + 1)
                    assert peg(port, acknowledged) == acknowledged + 1
                acknowledged = call(port, "/api/game", {"players": PLAYERS})
                killer, kill_after = threading.Timer(rng.uniform(0, 0.02), server.kill), rng.randrange(1, 15)
                try:
                    for number in count():
                        if number == kill_after:
                            killer.start()
                        if number == 300:
                            server.wait()
                        acknowledged = peg(port, number)
                except (OSError, HTTPException):
                    assert acknowledged >= kill_after
            finally:
                server.kill()
