"""A person at one of the engines, who goes by the words on the screen."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from flask import Response, request

from tests.support.kiosk import wait_until

PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")
PROBE_PATH = "/_/probe.js"
RANKS = {"T": "10"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

REMOVAL = """
for (const [name, member] of %s) {
  const path = name.split(".");
  const last = path.pop();
  const holder = path.reduce((outer, inner) => outer?.[inner], window);
  const owners = member ? [holder?.[last], holder?.[last]?.prototype, name === "Window" && window] : [holder];
  for (const owner of owners) if (owner) delete owner[member || last];
}
"""


def without(members):
    """A script that takes each (interface, member) out of the browser."""
    return REMOVAL % json.dumps(members)


def put_first_in_every_page(app, script):
    """Neither client can run a script before a page's own, so the server adds it."""

    def serve_probe():
        return Response(script, mimetype="text/javascript") if request.path == PROBE_PATH else None

    app.before_request_funcs[None].insert(0, serve_probe)  # before a phone that is not paired is turned away

    @app.after_request
    def add_probe(response):
        if response.mimetype == "text/html":
            response.direct_passthrough = False
            response.data = response.data.replace(b"<head>", f'<head><script src="{PROBE_PATH}"></script>'.encode())
        return response


class Visitor:
    def __init__(self, engine, live, prelude=""):
        self.engine, self.kiosk, self.url = engine, live.kiosk, live.url
        put_first_in_every_page(live.kiosk.core.app, prelude + PROBE)

    def opens(self, path):
        self.engine.go(self.url + path)
        self._awaits("isAtRest")

    def presses(self, *labels):
        for label in labels:
            self._until(lambda label=label: self._tries_to_press(label), f"a control named {label!r}")

    def taps_cards(self, cards):
        for rank, suit in cards.split():
            self.presses(RANKS.get(rank, rank), SUITS[suit])

    def types(self, label, text):
        field = self._awaits("field", label)
        field.clear()
        field.send_keys(text)

    def sees(self, words):
        self._until(lambda: words.lower() in (self._asks("words") or ""), f"the words {words!r}")

    def faults(self):
        return wait_until(lambda: self._asks("takeFaults"))["faults"]

    def overhang(self):
        """How far the page sticks out at the side, once it has drawn."""
        return self._awaits("layout")["overhang"]

    def _tries_to_press(self, label):
        with suppress(*self.engine.redrawn):
            if control := self._asks("control", label):
                control.click()
                return True
        return False

    def _asks(self, question, *arguments):
        return self.engine.run(f"return document.body && window.probe?.{question}(...arguments)", *arguments)

    def _awaits(self, question, *arguments):
        return self._until(lambda: self._asks(question, *arguments), f"{question}{arguments}")

    def _until(self, condition, awaited):
        try:
            return wait_until(condition)
        except AssertionError:
            pytest.fail(f"Waited in vain for {awaited}. The page says: {self._asks('words')} {self.faults()}")
