"""Learn my deck, in Chromium, with the trained reader."""

import cv2
import pytest
from playwright.sync_api import expect

from models.render import lay_out
from tests.support.browser import assert_accessible

pytestmark = pytest.mark.browser


def test_a_deck_is_learned_from_the_camera_and_photos(serve, page, tmp_path):
    for suit in "SHDC":
        places = [(rank + suit, 130 + 170 * (n % 7), 220 + 280 * (n // 7), 0) for n, rank in enumerate("A23456789TJQK")]
        cv2.imwrite(tmp_path / f"{suit}.jpg", lay_out(places, card_height=220))
    page.goto(serve(camera=str(tmp_path / "S.jpg")).url)
    page.get_by_role("link", name="Learn my deck").click()
    page.get_by_role("button", name="Show a deck").click()
    page.get_by_role("button", name="Take the picture").click()
    expect(page.locator("#suit-title")).to_have_text("I found all 13 spades")
    assert_accessible(page)

    for suit, name in zip("HDC", ("hearts", "diamonds", "clubs"), strict=True):
        page.get_by_role("button", name=f"Next: {name}").click()
        if suit == "H":
            page.get_by_role("button", name="Take the picture").click()
            expect(page.get_by_role("dialog")).to_contain_text("These look like spades, not hearts.")
            page.get_by_role("button", name="Cancel").click()
            expect(page.locator("#suit-title")).to_contain_text("Lay out the hearts")
        page.locator("#photo-buttons input").set_input_files(tmp_path / f"{suit}.jpg")
        expect(page.locator("#suit-title")).to_have_text(f"I found all 13 {name}")
    page.get_by_role("button", name="Finish").click()
    page.get_by_label("Its name").fill("<i>Plain</i>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="<i>Plain</i> 52 of 52 cards")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#deck-note")).to_contain_text("Ready")
    assert_accessible(page)

    page.get_by_role("button", name="Forget <i>Plain</i>").click()
    page.get_by_role("button", name="Forget it").click()
    expect(page.locator("#deck-list .deck")).to_have_text(["Any ordinary deck"])
