"""A scoring line and its picture, in Chromium."""

import pytest
from playwright.sync_api import expect

from companion.cribbage.game import events as ev
from models.render import lay_out
from tests.support.coaching import (
    assert_well_made,
    lit_cards,
    only_on,
    play,
    press,
    saved_picture,
    start_game,
    worked_actions,
)
from tests.support.hands import write_video
from tests.support.kiosk import wait_until

pytestmark = pytest.mark.browser


@only_on("kiosk")
def test_a_scoring_line_opens_its_cards_its_rule_and_the_cameras_picture(serve, screen, tmp_path):
    places = [("8S", 300, 480, -5), ("AC", 620, 230, 8), ("6D", 520, 500, 4), ("KH", 1050, 400, 20)]
    live = serve(camera=str(write_video(tmp_path / "play.avi", [(lay_out(places, card_height=230), 1)])))
    live.kiosk.follower.choose("off", None)  # the cards are tapped in, and the camera only takes pictures
    camera = live.kiosk.camera
    wait_until(lambda: camera.latest and sum(card.at_rest for card in camera.latest.table.cards) >= 4)
    start_game(live.kiosk, worked_actions()[:4])

    screen.goto(f"{live.url}/game")
    screen.locator("a.line:visible", has_text="fifteen").first.click()
    expect(screen.locator(".step-rule")).to_contain_text("Bringing the count to exactly 15 scores 2.")
    screen.wait_for_function("() => document.querySelector('.verdict-photo')?.naturalWidth > 0")
    assert lit_cards(screen) == ["6D", "8S", "AC"]
    assert_well_made(screen)
    assert saved_picture(screen).height > 1000

    line_page = screen.url
    screen.get_by_role("link", name="About the pictures").click()
    expect(screen.locator("#usage")).to_contain_text("1 picture takes")
    assert_well_made(screen)
    screen.get_by_label("Keep pictures").uncheck()
    press(screen, "Delete all pictures")
    press(screen, "Delete them")
    expect(screen.locator("#usage")).to_contain_text("0 pictures")
    screen.goto(line_page)
    expect(screen.get_by_text("Camera pictures are turned off.")).to_be_visible()
    play(live.kiosk, ev.Undo())
    expect(screen.get_by_text("It may have been undone.")).to_be_visible()
