"""The form that starts a game."""

import pytest
from playwright.sync_api import expect

from companion.cribbage.game import Rules
from tests.browser.game.screens import choose, expect_scores, press, put_on_table, side, visit
from tests.support.browser import PHONE
from tests.support.paths import REPO

pytestmark = pytest.mark.browser


@pytest.fixture
def page(new_page):
    return new_page(PHONE, reduced_motion="reduce")


def choose_rule(page, name, label):
    page.get_by_role("combobox", name=name, exact=True).select_option(label=label)


def test_players_from_the_list_and_each_variant(live, page):
    games = put_on_table(live, "Players: Ada, Bea, Cy; Deal: Ada")
    games.put_aside()
    visit(page, live)
    press(page, "2 players")
    page.get_by_role("button", name="Pick").first.click()
    press(page.get_by_role("dialog"), "Ada")
    expect(page.locator("summary")).to_have_text("House rules: to 121 · match points 1, 2, 3")
    page.locator("summary").click()
    choose_rule(page, "Game", "Five-card, to 61")
    choose_rule(page, "Match points for a win", "1, with no skunks")
    choose_rule(page, "First dealer", "Ada")
    page.get_by_label("Stinkhole").check()
    press(page, "Start the game")
    expect_scores(page, 0, 3)
    assert games.current.game.setup.players[0] == "Ada"
    assert games.current.game.setup.rules == Rules(target=61, five_card=True, stinkhole=True, skunks=False)

    choose(page, "Menu", "New game")
    press(page, "3 players")
    page.locator("summary").click()
    choose_rule(page, "Game", "Captain’s: Ada alone")
    press(page, "Start the game")
    expect(side(page, "Ada")).to_contain_text("Captain, to 61")
    expect(page.locator(".side")).to_have_count(2)


def test_a_table_with_no_camera_hears_nothing_of_one(live, page):
    put_on_table(live, "Deal: South")
    visit(page, live)
    press(page, "Menu")
    expect(page.get_by_role("dialog")).to_contain_text("New game")
    assert "camera" not in page.locator("body").inner_text().lower()


def test_the_demo_says_that_it_keeps_no_game(serve, page):
    visit(page, serve(demo=True, camera=str(REPO / "samples" / "twenty-nine.jpg")), "/buttons")
    expect(choose(page, "Menu", "New game")).to_contain_text("This is the demo, which keeps no games.")
