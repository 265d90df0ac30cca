"""Phones in Chromium, whose camera is a file. The home network is loopback."""

import re

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.browser import KIOSK, PHONE, assert_accessible
from tests.support.devices import SAMPLE_HAND, Remote, chromium_with_camera, fresh_code, home_listener
from tests.support.kiosk import PATIENCE

pytestmark = pytest.mark.browser

KEEP_TRACK = """
const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (open) navigator.mediaDevices.getUserMedia = async (wish) => {
  const stream = await open(wish);
  [window.track] = stream.getVideoTracks();
  return stream;
};
"""
AS_AN_IPHONE = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (open) navigator.mediaDevices.getUserMedia = (wish) => {
  if (!window.hasAsked) sessionStorage.questions = Number(sessionStorage.questions ?? 0) + 1;
  window.hasAsked = true;
  return open(wish);
};
"""
REFUSE_CAMERA = """
const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = refuse;
"""


@pytest.fixture(scope="module")
def chromium(playwright, tmp_path_factory):
    browser = chromium_with_camera(playwright, tmp_path_factory.mktemp("camera"))
    yield browser
    browser.close()


@pytest.fixture
def new_phone(new_page):
    def pair(kiosk, **options):
        phone = new_page(PHONE, is_mobile=True, has_touch=True, **options)
        phone.goto(f"http://127.0.0.1:{home_listener(kiosk).port}/pair#{fresh_code(kiosk)}")
        phone.wait_for_url("**/phone")
        return phone

    return pair


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def head_for_https(phone):
    tap(phone, "The live camera", "link")
    tap(phone, "Go on to the warning")


def until(page, condition):
    """Like `wait_until`, but the page's events go on being handled."""
    for _ in range(PATIENCE * 20):
        if condition():
            return
        page.wait_for_timeout(50)
    pytest.fail("the condition never came true")


def sends_a_new_frame(phone, kiosk):
    camera = kiosk.camera
    until(phone, lambda: camera.latest)
    seen = camera.latest.table.time
    until(phone, lambda: camera.latest and camera.latest.table.time > seen + 1)
    return camera.latest.frame


def test_a_phone_scans_the_code_passes_the_warning_and_gets_a_real_count(live, new_page):
    kiosk, phone = new_page(KIOSK), new_page(PHONE)
    kiosk.goto(live.url)
    tap(kiosk, "Add a phone", "link")
    assert_accessible(kiosk)
    tap(kiosk, "Add a phone")
    picture = cv2.imdecode(np.frombuffer(kiosk.get_by_alt_text("QR code").screenshot(), np.uint8), cv2.IMREAD_GRAYSCALE)
    assert_accessible(kiosk)

    phone.goto(cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0])
    expect(kiosk.get_by_text("Computer has joined")).to_be_visible()
    phone.wait_for_url("**/phone")
    assert_accessible(phone)
    tap(phone, "The live camera", "link")
    expect(phone.locator("#taps")).to_contain_text("Tap AdvancedTap Proceed to 127.0.0.1")
    assert_accessible(phone)
    tap(phone, "Go on to the warning")
    tap(phone, "Advanced")
    tap(phone, "Proceed to 127.0.0.1", "link")

    expect(phone.locator("#progress")).to_have_text("I see 5 cards.")
    assert phone.url.startswith("https://")
    assert_accessible(phone)
    assert {cookie["name"]: cookie["secure"] for cookie in phone.context.cookies()} == {
        "fifteen-two-device": False,
        "__Host-fifteen-two-device": True,
    }
    kiosk.goto(live.url)
    expect(kiosk.locator("#points")).to_have_text("29")

    kiosk.goto(f"{live.url}/devices")
    tap(kiosk, "Remove Computer")
    tap(kiosk.get_by_role("dialog"), "Remove")
    expect(phone.get_by_label("Pairing code")).to_be_visible()
    assert live.kiosk.camera.source is None


def test_the_camera_recovers_from_a_turn_a_lock_a_lost_connection_and_a_restart(serve, new_phone):
    live = serve()
    phone = new_phone(live.kiosk, ignore_https_errors=True)
    phone.add_init_script(KEEP_TRACK)
    head_for_https(phone)
    assert sends_a_new_frame(phone, live.kiosk).shape == (720, 1280, 3)

    phone.evaluate("track.applyConstraints({width: {exact: 360}, height: {exact: 640}})")
    until(phone, lambda: sends_a_new_frame(phone, live.kiosk).shape == (640, 360, 3))

    phone.evaluate("track.stop()")  # as a phone does when its screen locks
    until(phone, lambda: sends_a_new_frame(phone, live.kiosk).shape == (720, 1280, 3))

    phone.context.set_offline(True)
    expect(phone.locator("#progress")).to_have_text("Connection lost. Reconnecting…")
    phone.context.set_offline(False)
    expect(phone.locator("#progress")).to_have_text("I see 5 cards.")

    port = home_listener(live.kiosk).port
    live.stop()
    again = serve().kiosk
    assert home_listener(again).port == port
    sends_a_new_frame(phone, again)


def test_slow_wi_fi_has_one_frame_on_its_way_and_no_queue(live, page):
    held = []
    page.route("**/camera/frame*", lambda route: held.append(route))
    page.clock.install()
    page.goto(f"{live.url}/phone/camera")
    for sent in (1, 2):
        until(page, lambda sent=sent: len(held) >= sent)
        page.clock.run_for(1500)
        page.wait_for_timeout(300)
        assert len(held) == sent
        held[-1].continue_()


def test_the_kiosks_own_browser_is_the_camera_on_every_page_and_shows_no_hand(live, page):
    page.goto(f"{live.url}/phone/camera")
    expect(page.locator("#progress")).to_have_text("I see 5 cards.")
    tap(page.locator("#sending"), "Count a hand", "link")
    expect(page.locator("#points")).to_have_text("29")
    sends_a_new_frame(page, live.kiosk)

    page.goto(f"{live.url}/phone/camera")
    expect(page.locator("video")).to_have_css("opacity", "1")
    Remote(live.kiosk.core.port).post("/_/game/start", {"players": ["North", "South"]})
    expect(page.get_by_text("hidden during a deal")).to_be_visible()
    expect(page.locator("video")).to_have_css("opacity", "0")
    tap(page, "Stop")
    until(page, lambda: live.kiosk.camera.source is None)


def test_an_iphone_is_asked_for_its_camera_once_whatever_pages_it_opens(live, new_phone):
    phone = new_phone(live.kiosk, ignore_https_errors=True)
    phone.add_init_script(AS_AN_IPHONE)
    head_for_https(phone)
    expect(phone.locator("#progress")).to_have_text("I see 5 cards.")
    tap(phone.locator("#sending"), "Count a hand", "link")
    over = phone.frame_locator("iframe")
    expect(over.locator("#points")).to_have_text("29")
    tap(over, "This device", "link")
    sends_a_new_frame(phone, live.kiosk)
    tap(over, "The live camera", "link")
    expect(phone.locator("iframe")).to_have_count(0)
    expect(phone.get_by_role("button", name="Stop")).to_be_visible()
    sends_a_new_frame(phone, live.kiosk)
    assert phone.evaluate("sessionStorage.questions") == "1"


def test_a_removed_device_is_no_longer_news_and_the_owner_can_let_phones_in_at_every_start(live, page, new_phone):
    page.goto(f"{live.url}/devices")
    expect(page.get_by_text("None yet")).to_be_visible()
    new_phone(live.kiosk)
    expect(page.get_by_text("has joined")).to_be_visible()
    page.get_by_label("whenever Fifteen Two starts").check()
    until(page, lambda: live.kiosk.pairing.network.opens_at_start)
    tap(page, "Remove")
    tap(page.get_by_role("dialog"), "Remove")
    expect(page.get_by_text("None yet")).to_be_visible()
    expect(page.get_by_text("has joined")).to_be_hidden()


def test_a_phone_that_refuses_its_camera_falls_back_to_snapshots(live, new_phone):
    phone = new_phone(live.kiosk, ignore_https_errors=True)
    phone.add_init_script(REFUSE_CAMERA)
    head_for_https(phone)
    expect(phone.locator("#why")).to_contain_text("not allowed to use the camera")
    phone.wait_for_url(re.compile(r"/\?photo$"))


def test_a_phone_that_stops_at_the_warning_falls_back_to_snapshots_over_plain_http(live, new_phone):
    phone = new_phone(live.kiosk)
    head_for_https(phone)
    expect(phone.get_by_role("button", name="Advanced")).to_be_visible()
    phone.go_back(wait_until="commit")
    phone.wait_for_url(re.compile(r"^http://.*/\?photo$"))
    phone.locator("#snapshot input[capture]").set_input_files(SAMPLE_HAND)
    expect(phone.locator("#points")).to_have_text("29")


def test_one_device_is_the_buttons_and_another_the_board(live, new_phone):
    Remote(live.kiosk.core.port).post("/api/game", {"players": ["North", "South"]})
    board, buttons = new_phone(live.kiosk), new_phone(live.kiosk)
    tap(board, "A second board", "link")
    tap(buttons, "My pegging buttons", "link")
    tap(buttons, "South")
    buttons.get_by_text("+4", exact=True).click()
    expect(board.locator("#sides")).to_contain_text(re.compile(r"South\D*4"))


def test_a_code_is_typed_and_a_wrong_one_is_explained(live, page):
    page.goto(f"http://127.0.0.1:{home_listener(live.kiosk).port}/game")
    page.get_by_label("Pairing code").fill("nineteen")
    tap(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("wrong, used or too old")
    assert_accessible(page)
    page.get_by_label("Pairing code").fill(fresh_code(live.kiosk).lower())
    page.keyboard.press("Enter")
    expect(page.get_by_text("Paired as Computer")).to_be_visible()


def test_a_button_box_gets_a_token_and_its_name_stays_text(live, page):
    page.goto(f"{live.url}/devices")
    tap(page, "Add a button box or script")
    page.get_by_label("Name", exact=True).fill("<b>Box</b>")
    page.keyboard.press("Enter")
    headers = {"Authorization": f"Bearer {page.locator('#token').inner_text()}"}
    assert Remote(live.kiosk.pairing.network.listener.port).get("/api/state", headers).status == 200
    tap(page, "Done")
    expect(page.locator("#paired strong")).to_have_text("<b>Box</b>")


def test_the_page_goes_full_screen_and_has_a_manifest_with_icons(live, page):
    page.goto(f"{live.url}/devices")
    tap(page, "Full screen")
    page.wait_for_function("() => document.fullscreenElement !== null")
    manifest = page.request.get(live.url + page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "fullscreen"
    for icon in manifest["icons"]:
        assert page.request.get(live.url + icon["src"]).headers["content-type"].startswith(icon["type"])
