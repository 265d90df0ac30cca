"""Settle it, in Chromium."""

import pytest
from playwright.sync_api import expect

from companion.cribbage.game import events as ev
from tests.support.coaching import (
    assert_well_made,
    lit_cards,
    only_on,
    press,
    saved_picture,
    show_camera,
    start_game,
    tap_cards,
    worked_actions,
)
from tests.support.paths import REPO

pytestmark = pytest.mark.browser


def test_a_hand_is_tapped_in_stepped_through_and_saved(live, screen):
    screen.goto(f"{live.url}/settle")
    press(screen, "Give the verdict")
    expect(screen.get_by_text("First give the four cards")).to_be_visible()
    tap_cards(screen, "JS 3C 4H")
    screen.get_by_label("North says", exact=True).fill("13")
    screen.get_by_label("South says", exact=True).fill("11")
    press(screen, "South says: one less")
    assert_well_made(screen)
    screen.keyboard.type("5h5s")
    press(screen, "Give the verdict")

    expect(screen.get_by_role("heading", name="The hand is worth 13 points.")).to_be_focused()
    expect(screen.locator(".ruling.right")).to_have_text("North's 13 is right.")
    expect(screen.locator(".ruling.wrong")).to_contain_text("Likely cause: The double run was counted once")
    walked = []
    for _ in range(6):
        walked.append((screen.locator(".step-now .numeral").text_content().split()[-1], " ".join(lit_cards(screen))))
        press(screen, "Next" if len(walked) < 6 else "Again")
    assert walked == [
        ("2", "5H JS"),
        ("4", "5S JS"),
        ("6", "5H 5S"),
        ("9", "3C 4H 5H"),
        ("12", "3C 4H 5S"),
        ("13", "JS"),
    ]
    assert_well_made(screen)
    screen.get_by_role("button", name="Show me").first.click()
    assert lit_cards(screen) == ["3C", "4H", "5H", "5S"]

    picture = saved_picture(screen)
    cards = picture.crop((0, 160, picture.width, 380))
    assert sum(count for count, (red, green, _) in cards.getcolors(1 << 20) if red > 150 and green < 60) > 1000
    assert picture.height > picture.width

    screen.locator(".cause").get_by_role("link", name="Read the rule").first.click()
    expect(screen.get_by_role("dialog", name="Runs").get_by_role("img", name="ten of hearts")).to_be_visible()
    assert_well_made(screen)


@only_on("phone")
def test_the_play_is_settled(live, screen):
    screen.goto(f"{live.url}/settle")
    press(screen, "The play")
    tap_cards(screen, "KS 9D 4C 5S 3H")
    screen.get_by_label("North says", exact=True).fill("6")
    screen.get_by_label("South says", exact=True).fill("2")
    assert_well_made(screen)
    press(screen, "Give the verdict")
    expect(screen.locator(".ruling").first).to_contain_text("Thirty-one is 2 and not 3")
    expect(screen.locator(".answer", has_text="Is it a run?")).to_contain_text("Yes. The last three cards")
    expect(screen.locator(".answer", has_text="Who leads next?")).to_contain_text("South, as the next player")
    assert_well_made(screen)

    press(screen, "Change something")
    screen.get_by_role("button", name="North laid the three of hearts").click()
    press(screen, "Give the verdict")
    expect(screen.locator(".verdict-headline")).to_contain_text("South scores 5 points")


@only_on("phone")
def test_who_went_out_first_and_names_stay_text(live, screen):
    screen.goto(f"{live.url}/settle")
    press(screen, "Who went out")
    screen.get_by_text("Players:").click()
    screen.get_by_label("Player 2").fill("<b>South</b>")
    screen.get_by_label("North stood on", exact=True).click()
    for label, points in [
        ("North stood on", 115),
        ("<b>South</b> stood on", 118),
        ("North's hand", 6),
        ("The crib", 8),
    ]:
        screen.get_by_label(label, exact=True).fill(str(points))
    press(screen, "<b>South</b> pegged")
    assert_well_made(screen)
    press(screen, "Give the verdict")
    expect(screen.locator(".verdict-headline")).to_have_text("North went out first.")
    expect(screen.locator(".answer", has_text="What about <b>South</b>?")).to_contain_text("stays on 120")
    assert_well_made(screen)


def test_a_hand_laid_under_the_camera_is_read_by_the_trained_reader(serve, page):
    page.goto(f"{serve(camera=str(REPO / 'samples' / 'twenty-nine.jpg')).url}/settle")
    press(page, "Read from the table")
    expect(page.locator(".entry .card[data-card]")).to_have_count(5)
    press(page, "Give the verdict")
    expect(page.locator(".verdict-headline")).to_have_text("The hand is worth 29 points.")


def test_whatever_the_camera_doubts_is_asked(live, page, monkeypatch):
    show_camera(monkeypatch, "2H 4H")
    page.goto(f"{live.url}/settle")
    press(page, "Read from the table")
    expect(page.get_by_role("dialog")).to_contain_text("I see 2 cards")
    assert_well_made(page)
    show_camera(monkeypatch, "2H 4H KS 8D/8H QH")
    page.get_by_role("dialog", name="the 8♦ or the 8♥").get_by_role("button", name="eight of hearts").click()
    page.get_by_role("dialog", name="Which card is the starter?").get_by_role("button", name="king of spades").click()
    press(page, "Give the verdict")
    expect(page.locator(".verdict-headline")).to_have_text("The hand is worth 4 points.")

    press(page, "Settle another")
    press(page, "The play")
    show_camera(monkeypatch, "6C 8D 6H 7S")
    press(page, "Read from the table")
    press(page, "Use these cards")
    press(page, "Reverse")
    press(page, "Give the verdict")
    expect(page.locator(".answer", has_text="Is it a run?")).to_contain_text("two sixes break a run")


def test_from_a_game_the_cards_are_one_tap_away(live, page):
    start_game(live.kiosk, worked_actions(), players=("East", "West"))
    page.goto(f"{live.url}/settle")
    press(page, "West's crib")
    page.get_by_label("West says", exact=True).fill("8")
    press(page, "Give the verdict")
    expect(page.locator(".ruling.right")).to_have_text("West's 8 is right.")

    press(page, "Settle another")
    press(page, "The play")
    press(page, "This game's play")
    press(page, "six of diamonds")
    assert_well_made(page)
    press(page, "Give the verdict")
    expect(page.locator(".verdict-headline")).to_contain_text("East scores 2 points")

    press(page, "Change something")
    press(page, "Who went out")
    press(page, "This game's last deal")
    press(page, "Give the verdict")
    expect(page.locator(".answer")).to_contain_text("East on 12 and West on 20")


@only_on("phone")
def test_a_total_is_checked_by_its_ranks_and_the_difference_pegged_once(live, screen):
    start_game(live.kiosk, [ev.Peg(0, 4, "hand")])
    screen.goto(f"{live.url}/game")
    screen.get_by_role("link", name="Check this").click()
    expect(screen.get_by_text("North's hand was pegged as 4. What were its cards?")).to_be_visible()
    screen.keyboard.type("269q4")
    press(screen, "Four of one suit, but not the starter")
    expect(screen.locator(".ruling.wrong")).to_contain_text("The flush was missed")
    assert_well_made(screen)
    screen.get_by_role("button", name="Peg the difference").dblclick()
    expect(screen.get_by_text("Done. That leaves North 8, South 0.")).to_be_visible()
    screen.reload()
    expect(screen.get_by_text("Done. That leaves North 8, South 0.")).to_be_visible()
    assert live.kiosk.games.current.game.scores == (8, 0)
    press(screen, "Undo")
    expect(screen.get_by_role("button", name="Peg the difference")).to_be_visible()
    assert live.kiosk.games.current.game.scores == (4, 0)


def test_back_and_reload_lose_neither_the_cards_nor_the_verdict(live, page):
    page.goto(f"{live.url}/settle?cards=2H,6H,9H,QH,4C&crib=1")
    expect(page.locator(".entry .card[data-card]")).to_have_count(5)
    page.get_by_label("Type the cards").fill("7-8-8-K cut 9")
    press(page, "Enter")
    expect(page.locator(".entry .starter")).to_have_attribute("data-card", "9")
    page.get_by_label("North says", exact=True).fill("10")
    page.reload()
    press(page, "Give the verdict")
    headline = page.locator(".verdict-headline")
    expect(headline).to_have_text("The crib is worth 12 points.")
    page.reload()
    expect(page.locator(".ruling.wrong")).to_contain_text("North's 10 is 2 too few.")
    page.get_by_role("link", name="History").click()
    page.wait_for_url("**/history")
    page.go_back()
    expect(headline).to_be_visible()
    page.go_back()
    expect(page.get_by_label("North says", exact=True)).to_have_value("10")
    page.go_forward()
    expect(headline).to_be_visible()


def test_names_are_typed_one_after_another_and_a_long_one_pushes_nothing_off(live, new_page):
    page, long_name = new_page({"width": 360, "height": 640}, reduced_motion="reduce"), "W" * 40
    page.goto(f"{live.url}/settle")
    press(page, "The play")
    page.get_by_text("Players:").click()
    page.get_by_label("Player 1").fill(long_name)
    page.keyboard.press("Tab")
    page.keyboard.type("Jack")
    expect(page.locator("#players-named")).to_have_text(f"{long_name}, Jack")
    page.get_by_label("Type the play").fill("7 7 8 9")
    press(page, "Enter")
    expect(page.locator(".laid-count")).to_have_text(["7", "14", "22", "31"])
    assert_well_made(page)
    press(page, "Give the verdict")
    expect(page.locator(".verdict-headline")).to_contain_text("Jack scores 5 points")
    expect(page.locator(".step-now .numeral")).to_have_text("Points: 5")
    sheet, points = (page.locator(part).first.bounding_box() for part in (".verdict-sheet", ".step-points"))
    assert points["x"] + points["width"] <= sheet["x"] + sheet["width"]
    assert_well_made(page)


def test_reverse_keeps_who_laid_each_card_and_an_impossible_go_is_refused(live, page):
    page.goto(f"{live.url}/settle")
    press(page, "The play")
    page.keyboard.type("4s6h")
    page.get_by_label("Nobody could play after it").click()
    expect(page.locator(".toast.error")).to_contain_text("Any card fits on 10")
    expect(page.get_by_label("Nobody could play after it")).not_to_be_checked()
    press(page, "Reverse")
    expect(page.locator(".laid li").first.get_by_role("button", name="South laid the six of hearts")).to_be_visible()


def test_five_card_is_chosen_or_comes_with_a_link(live, page):
    page.goto(f"{live.url}/settle?cards=6S,7H,8D,8C")
    expect(page.locator("#players-named")).to_have_text("North, South · five-card")
    press(page, "Give the verdict")
    expect(page.locator(".verdict-headline")).to_have_text("The hand is worth 12 points.")
    press(page, "Settle another")
    page.get_by_text("Players:").click()
    press(page, "3 players")
    page.get_by_label("The game").select_option("Captain’s, with player 2 alone")
    press(page, "Who went out")
    expect(page.get_by_label("North and South stood on", exact=True)).to_be_visible()


@only_on("phone")
def test_a_false_claim_of_game_is_ruled_on_in_three_taps_and_undone(live, screen):
    start_game(live.kiosk, [ev.Adjust(0, 110), ev.Adjust(1, 100), ev.Peg(0, 12, "hand")])
    screen.goto(f"{live.url}/mishaps")
    assert_well_made(screen)
    screen.get_by_role("button", name="A false claim of game").click()
    press(screen, "5")
    expect(screen.get_by_text("true score of 117")).to_be_visible()
    screen.go_back()
    press(screen, "4")
    expect(screen.get_by_text("true score of 118")).to_be_visible()
    screen.reload()
    expect(screen.get_by_text("second-hand accounts")).to_be_visible()
    assert_well_made(screen)
    screen.get_by_role("button", name="Give South 4").dblclick()
    expect(screen.get_by_text("Done. That leaves North 103, South 104. The game goes on.")).to_be_visible()
    assert live.kiosk.games.current.game.scores == (103, 104)
    press(screen, "Undo")
    expect(screen.get_by_role("button", name="Give South 4")).to_be_visible()
    assert live.kiosk.games.current.game.winner == 0
