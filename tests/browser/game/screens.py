"""Looking at the game's screens, and tapping them."""

import json

from playwright.sync_api import expect

from tests.support.games import game_of

LISTEN = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{name: "Daniel", voiceURI: "Daniel", lang: "en-GB", localService: true}];
  speechSynthesis.speak = ({text}) => text && spoken.push(text);
"""
# Painting the wood is most of a browser's work. A page that is wholly clear is laid out, and takes taps, just the same.
UNPAINTED = "addEventListener('DOMContentLoaded', () => { document.documentElement.style.opacity = 0; });"
WAYS = {"totals": (False, False), "ranks": (False, True), "cards": (True, True)}


def put_on_table(live, record):
    games = live.kiosk.games
    games.resume(games.add_past(game_of(record), None).id)
    return games


def remembering(**memories):
    """A script that has the browser remember these, each named with `_` for `-`."""
    items = (("fifteen-two." + name.replace("_", "-"), json.dumps(value)) for name, value in memories.items())
    return "".join(f"localStorage.setItem({json.dumps(key)}, {json.dumps(value)});" for key, value in items)


def scoring_by(way):
    return dict(zip(("tap_the_play", "tap_the_hands"), WAYS[way], strict=True))


def visit(page, live, path="/game", **memories):
    page.add_init_script(LISTEN + remembering(**memories))
    page.goto(live.url + path)
    return page


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def press(scope, name):
    button(scope, name).click()


def choose(page, tool, item):
    """An item of the Menu or of Fix it. Returns the dialog that it opens, if any."""
    press(page, tool)
    page.locator(".choice", has_text=item).first.click()
    return page.get_by_role("dialog")


def side(page, name):
    return page.get_by_role("group", name=name, exact=True)


def peg_key(page, name, points):
    return button(side(page, f"Peg for {name}"), f"+{points}")


def card_keys(scope, card):
    """The keys of a card, or the one key of a rank."""
    return [scope.locator(f'[data-{part}="{letter}"]') for part, letter in zip(("rank", "suit"), card, strict=False)]


def tap_cards(scope, cards):
    for card in cards.split():
        for key in card_keys(scope, card):
            key.click()


def expect_scores(page, *scores):
    expect(page.locator(".side .score")).to_have_text([str(score) for score in scores])


def expect_prompt(page, words):
    expect(page.locator("#prompt")).to_contain_text(words)
