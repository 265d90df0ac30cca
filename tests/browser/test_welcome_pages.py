"""A newcomer's way to a first hand and a first game, with each thing that they may have."""

import cv2
import pytest
from playwright.sync_api import expect

from tests.support import drivers
from tests.support.browser import LAPTOP, PHONE
from tests.support.coaching import assert_well_made, tap_cards
from tests.support.devices import SAMPLE_HAND, chromium_with_camera
from tests.support.drivers import Webcam, only_on

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("computer"), only_on("linux")]


@pytest.fixture(scope="module")
def chromium(playwright, tmp_path_factory):
    browser = chromium_with_camera(playwright, tmp_path_factory.mktemp("camera"))
    yield browser
    browser.close()


@pytest.fixture
def arrive(serve, new_page):
    def open_front_page(size=LAPTOP):
        live, page = serve(camera=None), new_page(size, reduced_motion="reduce")
        page.goto(live.url)
        expect(page.get_by_role("heading", name="What do you have?")).to_be_visible()
        return live.kiosk, page

    return open_front_page


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).click()


def menu(page):
    return page.get_by_role("navigation", name="Pages")


def expect_first_count(page, points):
    expect(page.get_by_text("That is all there is to it")).to_be_visible()
    expect(page.locator("#points")).to_have_text(points)
    expect(menu(page)).to_be_hidden()


def start_first_game(page, told):
    tap(page, "Next: a game", "link")
    expect(page.get_by_text("Your first game")).to_be_visible()
    tap(page, "Start the game")
    expect(page.get_by_role("dialog")).to_contain_text(told)
    tap(page.get_by_role("dialog"), "Play")
    expect(page.get_by_text("Your first game")).to_have_count(0)


def test_with_no_camera_a_hand_is_tapped_in_and_a_game_begun(arrive):
    kiosk, page = arrive(PHONE)
    expect(menu(page)).to_have_count(0)
    tap(page, "No camera")
    expect(page.get_by_text("Your first hand")).to_be_visible()
    assert_well_made(page)
    tap_cards(page, "7S 8H 9D KC 2S")
    expect_first_count(page, "5")
    start_first_game(page, "tap in the points")
    assert kiosk.camera.source is None
    page.goto(page.url.removesuffix("game"))
    expect(menu(page)).to_be_visible()


def test_a_laptop_uses_its_own_camera_and_counts_what_is_held_up(arrive, computer, monkeypatch):
    hand = cv2.imread(str(SAMPLE_HAND))
    monkeypatch.setattr(drivers.Capture, "_expose", lambda capture: hand + capture.computer.grabs % 2 * (hand < 255))
    computer.plug(Webcam("Overhead"), Webcam("FaceTime HD Camera"))
    kiosk, page = arrive()
    tap(page, "Just this laptop")
    expect(page.get_by_text("Can you see yourself?")).to_be_visible()
    assert kiosk.camera.source.name == "FaceTime HD Camera"
    tap(page, "Yes, count a hand", "link")
    expect_first_count(page, "29")
    assert kiosk.follower.mode == "off"


def test_a_webcam_that_is_plugged_in_late_is_taken_up_and_another_can_be_tried(arrive, computer):
    own = Webcam("Integrated Camera")
    computer.plug(own)
    kiosk, page = arrive()
    with page.expect_response(lambda reply: "choices" in reply.url and "/welcome/webcam" in reply.frame.url):
        tap(page, "A webcam")
    with page.expect_response("**/camera/choose"):
        computer.plug(own, Webcam("Overhead"))
    assert kiosk.camera.source.name == "Overhead"
    assert_well_made(page)
    with page.expect_response("**/camera/choose"):
        tap(page, "No, try the other camera")
    assert kiosk.camera.source.name == own.name


def test_a_camera_that_gives_no_picture_leaves_a_way_on(arrive):
    _, page = arrive()
    tap(page, "Just this laptop")
    expect(page.get_by_text("There is no picture yet")).to_be_visible()
    tap(page, "Go on with no camera")
    expect(page.get_by_text("tap each one in")).to_be_visible()
    tap(page, "Skip this")
    expect(menu(page)).to_be_visible()


def test_a_phone_goes_from_the_code_straight_to_being_the_camera(arrive, new_page):
    kiosk, page = arrive()
    tap(page, "A phone")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    phone = new_page(PHONE, ignore_https_errors=True)
    phone.goto(kiosk.pairing.view()["invitation"]["ways"][0]["link"])
    expect(page.get_by_text("Now look at the phone")).to_be_visible()
    tap(phone, "Go on to the warning")
    expect(page.get_by_text("Can you see the table?")).to_be_visible()
    assert_well_made(page)
    tap(page, "Yes, count a hand", "link")
    expect_first_count(page, "29")
    start_first_game(page, "where the camera sees them")


def test_it_is_skipped_and_found_again(arrive):
    _, page = arrive()
    tap(page, "Skip this")
    tap(menu(page), "Help & Quit", "link")
    tap(page, "Set up again", "link")
    expect(page.get_by_role("heading", name="What do you have?")).to_be_visible()
