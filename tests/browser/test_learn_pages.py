"""The teaching pages, in Chromium."""

import pytest
from playwright.sync_api import expect

from companion.cribbage import hand_points, parse_cards
from companion.cribbage.game import events as ev
from tests.support.coaching import (
    assert_well_made,
    lit_cards,
    only_on,
    play,
    press,
    show_camera,
    start_game,
    tap_cards,
    worked_actions,
)

pytestmark = pytest.mark.browser


@only_on("kiosk")
def test_the_rules_are_pictured(live, screen):
    screen.goto(f"{live.url}/learn")
    expect(screen.locator(".way .card").first).to_be_visible()
    assert_well_made(screen)
    screen.get_by_role("link", name="The rules").click()
    expect(screen.locator("#flush .card")).to_have_count(10)
    assert_well_made(screen)
    screen.goto("about:blank")
    screen.goto(f"{live.url}/learn/rules#nobs")
    expect(screen.locator("#nobs .card").first).to_be_in_viewport()


def test_the_learner_scores_the_worked_deal_on_the_board(live, screen):
    screen.goto(f"{live.url}/learn/lesson")
    press(screen, "Next")
    expect(screen.locator("#advice")).to_contain_text("was the best throw")
    assert_well_made(screen)
    for step, answer in enumerate([0, 0, 0, 2, 0, 0, 0, 0, 1, 7, 11, 8], start=3):
        press(screen, "Next")
        expect(screen.get_by_role("button", name="Next")).to_be_disabled()
        expect(screen.locator("#advice")).to_be_empty()
        if step == 12:
            assert_well_made(screen)
        press(screen, str(answer))
        expect(screen.locator(".ruling")).to_be_visible()
        if step == 6:
            expect(screen.get_by_role("img", name="The board: North on 2, South on 0")).to_be_visible()
            expect(screen.locator("#advice")).to_contain_text("unseen cards would score in reply")
            expect(screen.locator(".maxim")).to_contain_text("It leaves 21")
            assert_well_made(screen)
        if step in (8, 12):
            expect(screen.locator(".ruling.wrong")).to_contain_text("The go was missed" if step == 8 else "A fifteen")
    assert_well_made(screen)
    press(screen, "Next")
    expect(screen.get_by_text("You had 10 of 12 right.")).to_be_visible()
    expect(screen.get_by_role("img", name="The board: North on 12, South on 20")).to_be_visible()


@only_on("kiosk")
def test_the_drill_shows_what_was_missed(live, screen, monkeypatch):
    screen.goto(f"{live.url}/learn/drill")
    expect(screen.locator("#drill .card")).to_have_count(5)
    assert_well_made(screen)
    *hand, starter = parse_cards(screen.locator("#drill .card").evaluate_all("all => all.map(c => c.dataset.card)"))
    press(screen, str(hand_points(hand, starter, crib=screen.locator(".is-crib").count() == 1)))
    expect(screen.locator("#tally")).to_have_text("1 of 1 right")

    show_camera(monkeypatch, "7S 2H 6D QC | KS")
    press(screen, "My own cards")
    press(screen, "Read from the table")
    press(screen, "0")
    expect(screen.locator(".cause")).to_contain_text("A fifteen was missed")
    expect(screen.locator("#tally")).to_have_text("1 of 2 right")
    assert lit_cards(screen) == ["2H", "6D", "7S"]
    assert_well_made(screen)


def test_the_discard_coach_ranks_every_throw_until_a_game_begins(live, screen):
    screen.goto(f"{live.url}/learn/discard")
    press(screen, "Their crib")
    tap_cards(screen, "6D 7H 8S 9C KD 2C")
    expect(screen.locator(".throws tbody tr")).to_have_count(15)
    expect(screen.locator("#chosen")).to_contain_text("from 8 to 16, and 10.6 on average")
    assert lit_cards(screen) == ["6D", "7H", "8S", "9C"]
    assert_well_made(screen)
    screen.locator(".throws button").nth(1).click()
    expect(screen.locator("#chosen")).to_contain_text("behind the best")
    press(screen, "4 players")
    expect(screen.locator(".throws tbody tr")).to_have_count(5)

    start_game(live.kiosk)
    expect(screen.get_by_text("A game is being played")).to_be_visible()
    expect(screen.locator(".throws")).to_have_count(0)
    assert_well_made(screen)
    press(screen, "Put the game aside")
    press(screen, "Put it aside")
    expect(screen.locator(".throws tbody tr")).to_have_count(5)


@only_on("kiosk")
def test_looking_back_at_a_deal_until_the_next_begins(live, screen):
    start_game(live.kiosk, worked_actions())
    screen.goto(f"{live.url}/game")
    screen.get_by_role("link", name="Look back").first.click()
    expect(screen.locator(".plays > li")).to_have_count(8)
    press(screen, "What did North throw?")
    for name in ("king of diamonds", "two of clubs"):
        screen.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(screen.locator(".kept").first).to_contain_text("was the best throw")
    expect(screen.locator(".kept").last).to_contain_text("more, on average")
    assert_well_made(screen)

    play(live.kiosk, ev.NewDeal(0))
    expect(screen.get_by_text("advice waits until it is over")).to_be_visible()
    expect(screen.locator(".advice")).to_have_count(0)
