"""The teaching pages, in Chromium."""

import pytest
from playwright.sync_api import expect

from companion.coach.opponent import Opponent
from companion.cribbage import Variant, hand_points, parse_cards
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
from tools.selfplay.dealing import play_game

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
            expect(screen.locator("#advice")).to_contain_text("scores in reply")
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
    screen.reload()
    expect(screen.locator(".cause")).to_contain_text("A fifteen was missed")
    expect(screen.locator("#tally")).to_have_text("1 of 2 right")


def test_the_discard_coach_ranks_every_throw_until_a_game_begins(live, screen):
    screen.goto(f"{live.url}/learn/discard")
    press(screen, "Their crib")
    tap_cards(screen, "6D 7H 8S 9C KD 2C")
    expect(screen.locator(".throws tbody tr")).to_have_count(15)
    expect(screen.locator("#chosen")).to_contain_text("from 8 to 16, and 10.6 on average")
    assert lit_cards(screen) == ["6D", "7H", "8S", "9C"]
    screen.locator(".throws button").nth(1).click()
    expect(screen.locator("#chosen")).to_contain_text("points behind the best")
    screen.get_by_label("Go by the score").check()
    screen.get_by_label("My score", exact=True).fill("113")
    screen.get_by_label("Their score", exact=True).fill("125")
    expect(screen.locator("#ranking")).to_contain_text("from 0 to 120")
    screen.get_by_label("Their score", exact=True).fill("100")
    screen.reload()
    expect(screen.locator(".throws tbody tr").first).to_contain_text("100.0%")
    assert_well_made(screen)
    press(screen, "4 players")
    expect(screen.locator(".throws tbody tr")).to_have_count(5)
    expect(screen.locator("#ranking")).to_contain_text("does not know")

    start_game(live.kiosk)
    expect(screen.get_by_text("A game is being played")).to_be_visible()
    expect(screen.locator(".throws")).to_be_hidden()
    press(screen, "Put the game aside")
    press(screen, "Put it aside")
    expect(screen.locator(".throws")).to_be_visible()


@only_on("phone")
def test_the_quiz_asks_before_it_tells_and_outlasts_a_reload(live, screen):
    screen.goto(f"{live.url}/learn/discard")
    screen.get_by_role("link", name="Deal me a hand").click()
    press(screen, "Near the end")
    expect(screen.get_by_text("You are on 1")).to_be_visible()
    expect(screen.get_by_role("button", name="Throw these two")).to_be_disabled()
    for place in (0, 2, 5):
        screen.locator("#dealt .card").nth(place).click()
    picked = lit_cards(screen)
    screen.reload()
    expect(screen.locator("#dealt .lit")).to_have_count(2)
    assert lit_cards(screen) == picked
    expect(screen.locator(".throws, .advice")).to_have_count(0)
    assert_well_made(screen)
    press(screen, "Throw these two")
    expect(screen.locator(".throws .yours")).to_have_count(1)
    screen.reload()
    expect(screen.locator("#verdict")).to_contain_text("throw")
    expect(screen.locator("#tally")).to_contain_text("of 1 right")
    assert_well_made(screen)
    press(screen, "Next hand")
    expect(screen.locator(".throws, .advice")).to_have_count(0)


def test_the_review_takes_a_throw_and_closes_when_the_next_deal_begins(live, screen):
    game = start_game(live.kiosk, worked_actions())
    screen.goto(f"{live.url}/learn/deal/{game}/1")
    expect(screen.locator(".decisions > li")).to_have_count(5)
    expect(screen.locator("#gaps")).to_contain_text("Not every throw was recorded in deal 1")
    press(screen, "What did North throw?")
    for name in ("king of diamonds", "two of clubs"):
        screen.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(screen.locator(".decisions > li")).to_have_count(7)
    expect(screen.locator("#gaps")).to_have_count(0)
    press(screen, "South")
    expect(screen.locator(".costliest")).to_contain_text("was a better throw than")
    expect(screen.locator(".chances .mark")).to_have_count(screen.locator(".costliest article").count())
    assert_well_made(screen)

    play(live.kiosk, ev.NewDeal(0))
    expect(screen.get_by_text("advice waits until it is over")).to_be_visible()
    expect(screen.locator(".advice")).to_have_count(0)


@only_on("phone")
def test_six_cards_are_told_for_a_deal_that_was_pegged_by_hand(live, screen):
    game = start_game(live.kiosk, [ev.Peg(0, 8, "hand"), ev.Peg(1, 4, "hand"), ev.Peg(1, 2, "crib")])
    screen.goto(f"{live.url}/learn/review/{game}")
    expect(screen.locator("#luck")).to_contain_text("luck cannot be told from skill")
    screen.get_by_text("Deal 1:").click()
    press(screen, "What did North throw?")
    for cards in ("6D 7H KD 2C", "8S 9C"):
        tap_cards(screen, cards)
        assert_well_made(screen)
        press(screen, "Done")
    expect(screen.locator(".costliest article")).to_have_count(1)
    assert live.kiosk.games.current.game.scores == (8, 6)


@pytest.mark.parametrize("again", ["click", "Enter"])
@only_on("phone")
def test_next_twice_answers_nothing_and_a_reload_loses_no_answer(live, screen, again):
    screen.goto(f"{live.url}/learn/lesson")
    press(screen, "Next")
    if again == "click":
        screen.locator("#next").dblclick()
    else:
        screen.locator("#next").press("Enter")
        screen.keyboard.press("Enter")
    expect(screen.get_by_text("Step 3 of")).to_be_visible()
    press(screen, "2")
    expect(screen.locator(".ruling.wrong")).to_be_visible()  # a stray 0 would have been right
    screen.goto(f"{live.url}/learn/rules")
    screen.go_back()
    screen.reload()
    expect(screen.get_by_text("Step 3 of")).to_be_visible()
    expect(screen.locator(".ruling.wrong")).to_be_visible()


@only_on("phone")
def test_a_hand_can_be_typed_by_its_ranks(live, screen):
    screen.goto(f"{live.url}/learn/discard")
    screen.get_by_label("Or type them").fill("5-5-5-5-9-K")
    press(screen, "Rank them")
    expect(screen.locator("#ranking")).to_contain_text("no flush or nobs")
    expect(screen.locator(".throws tbody tr")).to_have_count(4)
    screen.locator(".throws tbody button").last.click()
    assert len(lit_cards(screen)) == 4


@only_on("phone")
def test_the_history_draws_the_chances_and_a_players_form(live, screen):
    played = play_game(1, [Opponent("gentle")] * 2, Variant(target=61))
    stored = live.kiosk.games.add_past(played.as_game(), None)
    screen.goto(f"{live.url}/history/{stored.id}")
    expect(screen.get_by_role("img", name="North's chance of winning, deal by deal")).to_be_visible()
    expect(screen.get_by_role("link", name="Review the game")).to_have_attribute("href", f"/learn/review/{stored.id}")
    screen.goto(f"{live.url}/history/players?name=North")
    expect(screen.locator(".form")).to_contain_text("choices were as good as the coach's")
