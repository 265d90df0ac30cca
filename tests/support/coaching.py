"""Helpers for the tests of Settle it, the teaching pages and the pictures."""

from dataclasses import replace

import pytest
from PIL import Image

from companion.cribbage.game import say_line
from companion.kiosk.features.camera import CameraService, Sight
from tests.support import browser, hands
from tests.support.games import WORKED_DEAL, game_of

SIZES = {"phone": browser.PHONE, "kiosk": browser.KIOSK}


def worked_actions():
    """The worked deal without its `NewDeal`: the starter, eight cards and the crib."""
    return [event.action for event in game_of(WORKED_DEAL).events[1:]]


def start_game(kiosk, actions=(), players=("North", "South"), **rules):
    """Put a game on the table, dealt by the last of `players`, and play `actions` one by one. Returns its id."""
    games = kiosk.games
    setup = game_of(f"Players: {', '.join(players)}").setup
    games.start(replace(setup, rules=replace(setup.rules, **rules)), len(players) - 1)
    play(kiosk, *actions)
    return games.current.id


def play(kiosk, *actions):
    for action in actions:
        kiosk.games.transact(lambda game, action=action: [action], "tap")


def line_of(kiosk, words):
    """The id of the current game's latest scoring line that has these words."""
    return [line.id for line in kiosk.games.current.game.lines if words in say_line(line)][-1]


def show_camera(monkeypatch, text, *, held="", frame=hands.FRAME):
    """Have every camera see a row of cards. Those named in `held` are in someone's hand."""
    table = hands.table(0, hands.row(text))
    cards = tuple(replace(card, touched=card.seen.card in held.split()) for card in table.cards)
    monkeypatch.setattr(CameraService, "latest", Sight(frame, replace(table, cards=cards)))


def only_on(size):
    """Run a test that takes `screen` at one of the `SIZES` alone."""
    return pytest.mark.parametrize("screen", [size], indirect=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap_cards(page, codes):
    for rank, suit in codes.split():
        page.locator(f".card-pad [data-rank='{rank}']").last.click()
        page.locator(f".card-pad [data-suit='{suit}']").last.click()


def saved_picture(page):
    with page.expect_download() as saving:
        press(page, "Save as a picture")
    assert saving.value.suggested_filename == "fifteen-two-verdict.png"
    return Image.open(saving.value.path()).convert("RGB")


def lit_cards(page):
    return sorted(page.locator("main .card.lit").evaluate_all("cards => cards.map(card => card.dataset.card)"))


def assert_well_made(page):
    """No serious axe-core finding, and nothing that sticks out of the side of the screen."""
    browser.assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
