"""Settle it, in Chromium."""

import pytest
from playwright.sync_api import expect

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
    page.goto(f"{live.url}/game")
    page.get_by_role("main").get_by_role("link", name="Settle it").click()
    press(page, "West's crib")
    page.get_by_label("West says", exact=True).fill("8")
    press(page, "Give the verdict")
    expect(page.locator(".ruling.right")).to_have_text("West's 8 is right.")
