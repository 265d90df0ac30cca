"""The game's screens, used as players use them."""

import re

import pytest
from playwright.sync_api import expect

from companion.cribbage.game import events as ev
from tests.browser.game.screens import (
    button,
    choose,
    expect_prompt,
    expect_scores,
    peg_key,
    press,
    put_on_table,
    scoring_by,
    side,
    tap_cards,
    visit,
)
from tests.support.browser import KIOSK, PHONE, assert_accessible
from tests.support.games import WORKED_DEAL, WORKED_PLAY
from tests.support.hands import PHOTO, FixedReader

pytestmark = pytest.mark.browser


@pytest.fixture
def page(new_page):
    return new_page(PHONE, reduced_motion="reduce")


def test_a_game_pegged_by_hand_to_a_skunk_and_its_tally(live, page):
    visit(page, live)
    page.get_by_label("First dealer").select_option(label="South")
    assert_accessible(page)
    press(page, "Start the game")
    peg_key(page, "North", 2).click()
    expect(page.locator(".peg.front.lane-0")).to_have_attribute("data-hole", "2")
    first_peg = page.locator(".peg.front.lane-0").element_handle()
    peg_key(page, "North", 3).click()
    expect(page.locator(".peg.front.lane-0")).to_have_attribute("data-hole", "5")
    assert first_peg.get_attribute("data-hole") == "2", "the back peg leaps over the front one"
    press(page, "Count the hands")
    expect_prompt(page, "North's hand")
    expect(button(page, "19")).to_have_count(0)
    for whose, points in (("North's hand", "12"), ("South's hand", "8"), ("South's crib", "0")):
        expect_prompt(page, whose)
        press(page, points)
    expect(page.locator(".totals td")).to_have_text(["5", "12", "–", "17", "0", "8", "0", "8"])
    expect(page.get_by_role("link", name="Check this")).to_be_visible()
    press(page, "Next deal")
    expect(side(page, "North")).to_contain_text("Crib")
    choose(page, "Fix it", "Set the scores").get_by_label("North").fill("115")
    press(page, "Move the pegs")
    expect(side(page, "North")).to_contain_text("Needs 6")
    peg_key(page, "North", 6).click()
    expect(page.locator(".ceremony")).to_contain_text("Double skunk!")
    expect(page.locator(".tally tbody td")).to_have_text(["1", "1", "1", "0", "0", "0"])
    assert_accessible(page)
    press(page, "Undo")
    expect_scores(page, 115, 8)
    press(page, "Redo")
    press(page, "Next game")
    expect_scores(page, 0, 0)
    expect(side(page, "North")).to_contain_text("3 match points")


def test_the_caller_says_each_call_once_and_the_score_on_request(live, page):
    put_on_table(live, "Deal: South")
    visit(page, live)
    peg_key(page, "North", 2).click()
    expect_scores(page, 2, 0)
    assert page.evaluate("spoken") == ["A new game. South's crib.", "North: two."]
    page.reload()
    choose(page, "Menu", "Print and voice").get_by_label("Call the points aloud").uncheck()
    press(page, "Close")
    peg_key(page, "South", 1).click()
    expect_scores(page, 2, 1)
    press(page, "Score")
    choose(page, "Menu", "Say it again")
    assert page.evaluate("spoken") == ["North 2, South 1.", "South: one."]


def test_every_screen_follows_and_catches_up_after_a_restart(serve, new_page):
    live = serve()
    put_on_table(live, "Deal: South")
    board, buttons = visit(new_page(KIOSK, reduced_motion="reduce"), live), visit(new_page(PHONE), live, "/buttons")
    choose(board, "Menu", "The big board")
    press(buttons, "South")
    press(buttons, "+6")
    expect(board.locator("#last")).to_contain_text("South +6")
    expect(button(board, "+1")).to_have_count(0)
    assert_accessible(buttons)
    live.stop()
    expect(board.get_by_text("Connection lost")).to_be_visible()
    serve(port=live.kiosk.core.port).kiosk.games.transact(lambda game: [ev.Peg(0, 3)])
    expect_scores(board, 3, 6)
    expect_scores(buttons, 3, 6)


def test_the_chances_of_winning_are_off_until_asked_for_and_then_follow_the_game(live, page):
    games = put_on_table(live, "Deal: South")
    visit(page, live, "/board")
    expect_scores(page, 0, 0)
    expect(page.locator(".chance")).to_have_count(0)
    choose(page, "Menu", "Show the chances")
    expect(page.locator(".chance")).to_have_text([re.compile(r"^4\d% to win"), re.compile(r"^5\d% to win")])
    games.transact(lambda game: [ev.Adjust(0, 110)])
    expect(page.locator(".chance")).to_have_text(["over 99% to win", "under 1% to win"])


def test_fix_it(live, page):
    put_on_table(live, "Deal: South; Starter: JH")
    visit(page, live)
    press(choose(page, "Fix it", "Change the dealer"), "North")
    expect_scores(page, 2, 0)
    press(choose(page, "Fix it", "Redeal"), "Redeal")
    expect_scores(page, 0, 0)
    choose(page, "Fix it", "Something went wrong")
    page.wait_for_url("**/mishaps")


def test_an_impossible_card_is_refused_with_its_rule(live, page):
    put_on_table(live, "Deal: South; Starter: 5S; North: KS; South: QS; North: 9H")
    visit(page, live)
    press(page, "Tap the cards")
    page.keyboard.type("8d")
    expect(page.get_by_role("dialog")).to_contain_text("8♦ would make 37, and the count may not pass 31.")
    page.get_by_role("button", name="Nobody could play").click()
    expect_scores(page, 1, 0)
    expect_prompt(page, "North to play on 8.")


def test_muggins_at_the_table(live, page):
    put_on_table(live, WORKED_PLAY.replace("Deal:", "Rules: muggins; Deal:"))
    visit(page, live)
    press(page, "1")
    press(page, "Nothing to call")
    expect_prompt(page, "North's hand")
    press(page, "4")
    expect_prompt(page, "North claims 4. Muggins for any more?")
    expect(page.locator("main")).not_to_contain_text("run of five")
    assert_accessible(page)
    press(page, "5")
    expect_scores(page, 5, 6)
    expect(page.locator("#points")).to_contain_text("a run of five is nine")


def test_the_dearest_deal_is_checked_in_16_taps_and_a_reload_loses_none(live, page):
    """Each of the three could be a flush, so each has its question."""
    put_on_table(live, "Deal: South; Play over")
    visit(page, live, **scoring_by("ranks"))
    page.add_init_script("addEventListener('click', () => sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1)")
    page.reload()
    tap_cards(page, "5")
    for whose, ranks, suits in (
        ("North's hand", "2 4 8 T", "Four of one suit"),
        ("South's hand", "A 3 9 J", "Nobs"),
        ("South's crib", "6 7 Q K", "No"),
    ):
        expect_prompt(page, whose)
        tap_cards(page, ranks[:3])
        page.reload()
        tap_cards(page, ranks[3:])
        page.get_by_role("dialog").get_by_role("button", name=suits).first.click()
    expect_scores(page, 8, 12)
    assert page.evaluate("+sessionStorage.taps") == 16


def test_a_photo_from_a_players_phone_pegs_the_hand(serve, page):
    live = serve(reader=FixedReader("5H 5D 5C JS | 5S"))
    put_on_table(live, "Deal: South; Play over")
    visit(page, live, "/buttons", my_name="North")
    with page.expect_file_chooser() as chooser:
        press(page, "Photo")
    chooser.value.set_files({"name": "hand.jpg", "mimeType": "image/jpeg", "buffer": PHOTO})
    expect_scores(page, 29, 0)


def test_a_game_that_another_screen_starts_is_announced_and_the_old_one_comes_back(live, page):
    put_on_table(live, WORKED_DEAL)
    visit(page, live)
    expect_scores(page, 12, 20)
    page.request.post(live.url + "/api/game", data={"players": ["East", "West"]})
    expect(page.locator(".toast")).to_contain_text("Another screen has put a different game on the table.")
    press(page, "Bring it back")
    expect_scores(page, 12, 20)
    expect(choose(page, "Menu", "New game")).to_contain_text("A game is going on: North 12, South 20.")


def test_the_score_sheet_corrects_exports_and_deletes_with_names_that_stay_text(live, page):
    name = "<i>&amp;<b>"
    record = WORKED_DEAL.replace("North", name).encode()
    game = page.request.post(live.url + "/_/history/import", data=record).json()["id"]
    visit(page, live, f"/history/{game}")
    press(page, "Correct the king of diamonds")
    tap_cards(page.get_by_role("dialog"), "4C")
    expect(page.locator(".choice .outcome")).to_have_text([f"{name} 12, South {south}" for south in (24, 24, 20)])
    assert_accessible(page)
    page.get_by_role("button", name="Adjust now").click()
    expect(page.locator("#race h2")).to_contain_text("South24")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Export the record").click()
    assert "Crib: 4C 2C 3D 4H" in saved.value.path().read_text(encoding="utf-8")
    press(page, "Resume this game")
    expect(side(page, name).get_by_role("heading")).to_have_text(name)
    choose(page, "Menu", "Score sheet")
    expect(page.locator("#race h2")).to_be_visible()
    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    page.wait_for_url("**/history")
    assert not live.kiosk.games.exists(game)
