"""What every page has: dialogs, the guard against second taps, big print and contrast, the voice and the feeds."""

import json

import pytest
from playwright.sync_api import expect

from companion.cribbage.game import events as ev
from companion.kiosk.http.requests import POLLS_PER_BROWSER
from tests.support.browser import PHONE, assert_accessible, centre, stop_the_clock
from tests.support.coaching import play, press, start_game
from tests.support.kiosk import open_streams, wait_until

pytestmark = pytest.mark.browser

IOS_15 = "delete HTMLDialogElement.prototype.showModal; delete Array.prototype.at; delete window.reportError;"
# One button, which gives way to another `delay` milliseconds after each tap.
CHANGING_BUTTON = """delay => {
  window.taps = [];
  const show = (number) => {
    const button = Object.assign(document.createElement("button"), {id: "changing", textContent: `Step ${number}`});
    button.onclick = () => (taps.push(number), setTimeout(() => show(number + 1), delay));
    document.querySelector("main").replaceChildren(button);
  };
  (window.show = show)(1);
}"""


def with_voices(*voices):
    """A browser that has these voices, each a name, a language and whether it is marked default."""
    listed = [{"name": name, "voiceURI": name, "lang": lang, "default": mark} for name, lang, mark in voices]
    return f"""
      window.spoken = [];
      window.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
      speechSynthesis.getVoices = () => {json.dumps(listed)}.map((voice) => ({{...voice, localService: true}}));
      speechSynthesis.speak = ({{text, voice, rate}}) => text && spoken.push([voice?.name, rate]);
    """


@pytest.fixture
def plain_page(live, new_page):
    page = new_page(PHONE, has_touch=True)
    page.goto(live.url + "/nowhere")
    return page


@pytest.mark.parametrize(("reply", "second_tap"), [(0, 200), (900, 1100)])
def test_a_control_that_appears_under_a_finger_does_not_take_its_second_tap(plain_page, reply, second_tap):
    page = stop_the_clock(plain_page)
    page.evaluate(CHANGING_BUTTON, reply)
    place = centre(page.locator("#changing"))
    page.touchscreen.tap(*place)
    page.clock.run_for(second_tap)
    expect(page.locator("#changing")).to_have_text("Step 2")
    page.touchscreen.tap(*place)
    page.clock.run_for(600)
    page.touchscreen.tap(*place)
    assert page.evaluate("taps") == [1, 2]


def test_a_dialog_needs_nothing_of_ios_15_4_and_keeps_the_keyboard(live, new_page):
    page = new_page(PHONE)
    page.add_init_script(IOS_15)
    page.goto(live.url + "/nowhere")
    press(page, "Print and voice")
    assert_accessible(page)
    for key in ["Tab"] * 5 + ["Shift+Tab"] * 5:
        page.keyboard.press(key)
        expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Print and voice")).to_be_focused()


def test_a_screen_remembers_big_print_and_high_contrast(live, plain_page):
    page = plain_page
    press(page, "Print and voice")
    page.get_by_label("Big print").check()
    page.get_by_label("High contrast").check()
    page.goto(live.url + "/settle")
    expect(page.locator("body")).to_have_css("font-size", "20px")
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")


def test_on_an_apple_device_the_voice_is_no_novelty_and_can_be_chosen_with_its_speed(live, page):
    names = ("Albert", "Bad News", "Eddy (English (US))", "Daniel", "Samantha")
    page.add_init_script(with_voices(*((name, "en-GB" if name == "Daniel" else "en-US", True) for name in names)))
    page.goto(live.url + "/nowhere")
    press(page, "Print and voice")
    voice = page.get_by_role("combobox", name="Voice")
    expect(voice.get_by_role("option")).to_have_text(["Samantha", "Daniel", "Eddy (English (US))"])
    press(page, "Slow")
    voice.select_option("Daniel")
    assert page.evaluate("spoken") == [["Samantha", 0.75], ["Daniel", 0.75]]


def test_a_browser_with_no_voice_says_so(live, page):
    start_game(live.kiosk)
    page.add_init_script(with_voices(("Amélie", "fr-CA", True)))
    page.goto(live.url + "/game")
    expect(page.locator(".toast")).to_contain_text("no English voice")
    assert page.evaluate("spoken") == []


def test_one_browser_holds_ten_pages_with_nothing_that_plain_http_lacks(live, page):
    start_game(live.kiosk)
    page.context.add_init_script("delete window.SharedWorker; delete window.BroadcastChannel;")
    pages = [page, *(page.context.new_page() for _ in range(9))]
    for each, path in zip(pages, ["/game", *["/board"] * 9], strict=True):
        each.goto(live.url + path)
        expect(each.locator(".score").first).to_have_text("0")
    play(live.kiosk, ev.Adjust(0, 2))
    for each in pages:
        expect(each.locator(".score").first).to_have_text("2")
    wait_until(lambda: open_streams(live.kiosk) == POLLS_PER_BROWSER)
