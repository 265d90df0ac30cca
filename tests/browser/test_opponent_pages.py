"""A game against the computer, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.game.screens import expect_prompt, press, tap_cards, visit
from tests.kiosk.opponent.player import NORTH, REAL_SIX, Player, stack_the_pack
from tests.support.browser import PHONE
from tests.support.coaching import assert_well_made

pytestmark = pytest.mark.browser


@pytest.fixture
def phone(new_page, monkeypatch):
    stack_the_pack(monkeypatch)
    return new_page(PHONE, reduced_motion="reduce")


def own_cards(page):
    return page.locator(".own-hand .card")


def test_a_game_is_started_and_the_computer_answers_by_itself(live, phone):
    visit(phone, live, "/opponent").get_by_label("Your name", exact=True).fill("North")
    press(phone, "Sharp")
    press(phone, "Start the game")
    expect_prompt(phone, "Throw two to")
    assert live.kiosk.games.current.game.setup.players == ("North", "Sharp Robot")
    for place in (0, 3):
        own_cards(phone).nth(place).click()
    assert_well_made(phone)
    press(phone, "Throw these two")
    expect(own_cards(phone)).to_have_count(4)
    phone.locator(".own-hand .card:enabled").first.click()
    expect(own_cards(phone)).to_have_count(3)
    phone.wait_for_function("() => spoken.some((words) => words.includes(', for '))")
    assert phone.evaluate("spoken.filter((words) => words.startsWith('The starter is')).length") == 1
    press(phone, "Undo")
    expect(own_cards(phone)).to_have_count(4)


def test_real_cards_are_tapped_in(live, phone):
    Player(live.kiosk).start(real_cards=True)
    tap_cards(visit(phone, live), " ".join(REAL_SIX))
    expect(own_cards(phone)).to_have_count(6)
    press(phone, "Not my cards")
    press(phone, "Deal on the screen")
    expect_prompt(phone, "Throw two to Gentle Robot's crib")


def test_under_muggins_a_card_is_claimed_and_the_hands_are_counted(live, phone):
    player = Player(live.kiosk).start(dealer=NORTH, muggins=True).until_turn("claim")
    expect_prompt(visit(phone, live), "How many for your")
    press(phone, "Nothing")
    expect(own_cards(phone)).to_have_count(3)
    phone.goto("about:blank")
    player.until_turn("count")
    phone.goto(f"{live.url}/game")
    press(phone, "Count Gentle Robot's hand")
    press(phone, "Nothing to call")
    press(phone, "Count my hand")
    expect_prompt(phone, "how many for your hand")
