"""The counting page in Chromium. Tests that name no reader use the trained one."""

import socket

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from models.render import felt
from tests.support.browser import KIOSK, PHONE, assert_accessible, centre
from tests.support.coaching import press, start_game, tap_cards
from tests.support.hands import Dealer, FixedReader, write_video
from tests.support.kiosk import wait_until
from tests.support.paths import REPO
from vision.sources import PushedSource

pytestmark = pytest.mark.browser

SAMPLES = REPO / "samples"
EAVESDROP = "window.heard = []; speechSynthesis.speak = ({ text }) => text && heard.push(text);"


def cards_on(page, selector=""):
    return page.locator(f"#hand .card[data-card]{selector}").evaluate_all("cards => cards.map(c => c.dataset.card)")


def test_a_video_is_counted_on_screen_and_aloud(serve, new_page, tmp_path):
    video = write_video(tmp_path / "hand.avi", [(felt(1280, 720), 0.5), (cv2.imread(SAMPLES / "twenty-nine.jpg"), 4)])
    page = new_page(KIOSK, reduced_motion="reduce")
    page.add_init_script(EAVESDROP)
    page.goto(serve(camera=str(video)).url)

    expect(page.locator("#points")).to_have_text("29")
    assert (cards_on(page), cards_on(page, ".starter")) == (["5H", "5D", "5C", "JS", "5S"], ["5S"])
    expect(page.locator(".marked:visible polygon")).to_have_count(5)
    expect(page.locator(".marked:visible").get_by_role("img", name="jack of spades")).to_be_visible()
    assert page.evaluate("heard") == [page.locator("#said").inner_text()]
    assert page.evaluate("document.documentElement.scrollHeight") <= KIOSK["height"]
    assert_accessible(page)

    page.locator(".combination", has_text="Nobs").click()
    assert cards_on(page, ".lit") == ["JS"]

    page.locator("#hand").get_by_role("button", name="jack of spades").click()
    tap_cards(page, "JC")
    expect(page.locator("#points")).to_have_text("28")


@pytest.mark.parametrize(
    "cards", ["5C 5D 5H JS | 5S", "KS QS JS TS | 5S", "TH QS JS TS | 5S", "QS JS TS 9S | 5S", "TS 9S 8S 7S | 6S"]
)
def test_the_longest_counts_fit_on_the_screen_in_a_wide_font(serve, new_page, cards):
    live, page = serve(reader=FixedReader()), new_page(KIOSK, reduced_motion="reduce")
    page.goto(live.url)
    page.evaluate("""() => {
      document.documentElement.style.setProperty("--sans", '"DejaVu Sans", Verdana, sans-serif');
      document.documentElement.style.setProperty("--serif", '"DejaVu Serif", Georgia, serif');
    }""")
    Dealer(live.kiosk.counter).lay(cards)
    expect(page.locator("#points")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight") <= KIOSK["height"]


def test_a_count_stays_after_the_cards_are_lowered(live, page):
    camera, source = live.kiosk.camera, PushedSource("Laptop")
    camera.use_source(source)
    page.goto(live.url)
    page.get_by_role("button", name="Hold them up").click()
    expect(page.get_by_role("button", name="Held up")).to_have_attribute("aria-pressed", "true")

    def film(picture):
        source.push(cv2.imencode(".jpg", picture)[1].tobytes())
        return camera.latest

    hand, nothing = cv2.imread(SAMPLES / "double-run.jpg"), felt(1280, 720)
    trembles = iter(np.random.default_rng(0).integers(-9, 9, 100_000))
    wait_until(lambda: film(np.roll(hand, next(trembles), axis=1)) and page.locator("#points").count())
    lowered = wait_until(lambda: (sight := film(nothing)) and not sight.table.cards and sight.table.time)
    wait_until(lambda: (sight := film(nothing)) and sight.table.time > lowered + 1.5)
    expect(page.locator(".marked:visible polygon")).to_have_count(0)
    expect(page.locator("#points")).to_have_text("12")


def test_with_no_camera_a_photo_is_dropped_or_chosen(live, page):
    page.goto(live.url)
    expect(page.locator("#welcome")).to_contain_text("No camera")
    assert_accessible(page)
    drop = """bytes => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "hand.jpg"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, list((SAMPLES / "twenty-nine.jpg").read_bytes()))
    expect(page.locator("#points")).to_have_text("29")
    page.get_by_role("button", name="Crib", exact=True).click()
    expect(page.locator(".total")).to_have_text("29in the crib")

    page.locator("#photo-buttons input").set_input_files(REPO / "pyproject.toml")
    expect(page.locator(".toast.error")).to_contain_text("This is not a photo")
    expect(page.locator("#points")).to_have_text("29")


def test_a_hand_is_tapped_and_typed_in_on_a_phone(live, new_page):
    page = new_page(PHONE, reduced_motion="reduce")
    page.goto(live.url)
    page.get_by_role("button", name="Tap them in").click()
    tap_cards(page, "4H 5D 6C")
    page.keyboard.type("6s10d")
    expect(page.locator("#said")).to_have_text("Fifteen two, fifteen four, fifteen six, and a double run is fourteen.")
    expect(page.locator("#points")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible(page)

    page.get_by_role("button", name="Same starter").click()
    expect(page.locator("#advice")).to_have_text("4 more to go.")
    assert cards_on(page, ".starter") == ["TD"]


def test_a_flush_shows_both_totals_until_it_is_called_hand_or_crib(live, new_page):
    page = new_page({"width": 360, "height": 640}, reduced_motion="reduce")
    page.add_init_script(EAVESDROP)
    page.goto(live.url)
    page.get_by_role("button", name="Tap them in").click()
    page.get_by_label("Type the cards").fill("2-6-9-Q cut 4")
    press(page, "Enter")
    press(page, "Four of one suit, but not the starter")
    expect(page.locator("#either button")).to_have_text(["8 as a hand", "4 in the crib"])
    assert page.evaluate("heard")[-1] == "8 as a hand, or 4 in the crib."
    assert_accessible(page)
    press(page, "4 in the crib")
    expect(page.locator(".total")).to_have_text("4in the crib")
    expect(page.locator(".note")).to_have_text("As a hand it would be 8.")


def test_a_double_tap_on_the_fifth_card_leaves_the_count_and_new_hand_can_be_undone(live, new_page):
    page = new_page({"width": 360, "height": 640}, reduced_motion="reduce")
    page.goto(live.url)
    page.get_by_role("button", name="Tap them in").click()
    expect(page.locator(".card-pad")).to_be_visible()
    page.keyboard.type("7d8c8hks9")
    expect(page.locator("#advice")).to_have_text("1 more to go.")
    spades = page.locator(".card-pad [data-suit='S']")
    spades.hover()
    page.mouse.dblclick(*centre(spades), delay=60)
    expect(page.locator("#points")).to_have_text("12")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    press(page, "Same starter")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    press(page, "Undo")
    expect(page.locator("#points")).to_have_text("12")


def test_on_the_table_with_no_camera_says_how_to_get_one(live, page):
    page.goto(live.url)
    page.locator("#welcome").get_by_role("button", name="On the table").click()
    expect(page.locator("#advice")).to_contain_text("Plug in a webcam")
    press(page, "Tap them in instead")
    expect(page.locator(".card-pad")).to_be_visible()


def test_a_hand_tapped_in_during_a_game_outlasts_a_reload(live, page):
    start_game(live.kiosk)
    page.goto(live.url)
    tap_cards(page, "7D 8C")
    expect(page.locator("#advice")).to_have_text("3 more to go.")
    page.reload()
    expect(page.locator("#advice")).to_have_text("3 more to go.")


def test_each_doubt_is_settled_by_one_tap(serve, page):
    live = serve(reader=FixedReader())
    page.goto(live.url)
    Dealer(live.kiosk.counter).lay("5H 5D 2C JS 5S/5C")
    expect(page.locator("#question h2")).to_have_text("Which card is the starter?")
    expect(page.locator("#points")).to_have_count(0)
    page.locator("#question").get_by_role("button", name="five of spades").click()

    expect(page.locator("#question h2")).to_have_accessible_name("Is the starter the 5♠ or the 5♣?")
    expect(page.get_by_role("img", name="What the camera saw")).to_have_js_property("naturalWidth", 144)
    assert_accessible(page)
    page.locator("#question").get_by_role("button", name="five of clubs").press("Enter")
    expect(page.locator("#points")).to_have_text("14")


def test_a_deal_takes_the_picture_and_the_cards_off_the_page(serve, page):
    live = serve(camera=str(SAMPLES / "double-run.jpg"))
    page.goto(live.url)
    expect(page.locator("#points")).to_have_text("12")
    page.request.post(f"{live.url.rstrip('/')}/api/game", data={"players": ["North", "South"]})
    expect(page.locator(".viewfinder")).to_contain_text("it could give a hand away")
    expect(page.locator("main [data-card], main .chip, .marked img[src]")).to_have_count(0)

    page.get_by_role("button", name="Put the game aside").click()
    page.get_by_role("button", name="Put it aside").click()
    expect(page.locator("#points")).to_have_text("12")


def test_the_page_catches_up_after_a_restart(serve, page):
    # A port that was bound as "any" cannot be bound again at once, so name one.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    first = serve(port=port)
    page.goto(first.url)
    expect(page.locator("#welcome")).to_be_visible()
    first.stop()
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    second = serve(port=port, reader=FixedReader())
    assert second.url == first.url
    Dealer(second.kiosk.counter).lay("7D 8C 8H KS 9S")
    expect(page.locator("#points")).to_have_text("12")
    expect(page.get_by_role("alert")).to_have_count(0)
