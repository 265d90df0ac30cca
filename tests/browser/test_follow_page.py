import pytest
from playwright.sync_api import expect

from companion.cribbage.game import Setup
from companion.cribbage.game import events as ev
from tests.browser.game.screens import LISTEN, expect_scores, press
from tests.support.browser import PHONE, assert_accessible
from tests.support.cli import run
from tests.support.paths import REPO
from tests.support.tabletop import CRIB, HANDS, cloth_under

pytestmark = pytest.mark.browser


def sit_down(page, live):
    live.kiosk.games.start(Setup(("North", "South")), 1)
    page.add_init_script(LISTEN)
    page.goto(live.url.rstrip("/") + "/game")
    expect_scores(page, 0, 0)
    return cloth_under(live.kiosk.follower)


def test_a_doubt_is_asked_aloud_beside_its_crop_and_a_tap_answers_it(live, new_page):
    page = new_page(PHONE, reduced_motion="reduce")
    cloth = sit_down(page, live)
    page.get_by_role("heading", level=1).dispatch_event("click")
    cloth.starter("5S")
    cloth.play("0:8S 1:2C/7C 0:3H")
    cloth.wait(2)
    question = page.get_by_role("group", name="A question")
    expect(question).to_contain_text("Is this the 2♣ or the 7♣?")
    expect(question).to_be_in_viewport()
    expect(question.get_by_alt_text("What the camera saw")).to_have_js_property("naturalWidth", 144)
    page.wait_for_function("() => spoken.includes('Is this the two of clubs or the seven of clubs?')")
    assert_accessible(page)
    press(question, "seven of clubs")
    expect_scores(page, 0, 2)
    expect(question).to_have_count(0)


def test_a_crib_tossed_in_is_entered_and_a_held_hand_is_counted_by_a_tap(live, new_page):
    page = new_page(reduced_motion="reduce")
    cloth = sit_down(page, live)
    live.kiosk.follower.choose(None, "check")
    cloth.worked_play()
    cloth.lay_out(HANDS[0], 0)
    expect_scores(page, 3, 1)
    press(page, "Count North's hand")
    expect_scores(page, 12, 1)
    cloth.sweep()
    press(page.locator("#questions"), "Enter it")
    for number, card in enumerate(CRIB.split(), 1):
        expect(page.get_by_role("dialog")).to_contain_text(f"Card {number} of 4")
        page.keyboard.type(card.lower())
    expect_scores(page, 12, 20)


def test_a_renege_is_pointed_out_and_can_be_let_stand(live, new_page):
    page = new_page(reduced_motion="reduce")
    cloth = sit_down(page, live)
    cloth.starter("5S")
    cloth.play("0:KS 1:QH 0:5C")
    cloth.turn_over()
    cloth.play("1:4D")
    expect(page.locator("#prompt")).to_contain_text("South passed on 25 while holding 4♦")
    press(page, "Let it stand")
    expect(page.locator("#prompt")).not_to_contain_text("passed on 25")
    cloth.play("0:JH 1:AS")
    expect_scores(page, 1, 2)


def test_the_set_up_check_shows_the_picture_until_the_game_starts(serve, new_page):
    live = serve(camera=str(REPO / "samples" / "twenty-nine.jpg"))
    page = new_page(reduced_motion="reduce")
    page.goto(live.url.rstrip("/") + "/game")
    panel = page.locator("#follow")
    expect(panel).to_contain_text("Ready.")
    expect(panel.get_by_alt_text("What the camera sees")).to_be_visible()
    assert_accessible(page)
    press(panel, "Camera")
    press(page, "We count, you check")
    expect(page.get_by_role("button", name="We count, you check")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    page.route("**/preview.jpg*", lambda route: route.fulfill(status=204))
    press(page, "Start the game")
    expect(panel).to_contain_text("Following the game")
    expect(panel.get_by_alt_text("What the camera sees")).to_be_hidden()


def test_the_demo_opens_on_its_game_and_keeps_nothing(serve, new_page, tmp_path):
    live = serve(demo=True, camera=str(REPO / "samples" / "demo.mp4"))
    page = new_page(reduced_motion="reduce")
    page.goto(live.url)
    expect(page.locator("#follow").get_by_alt_text("What the camera sees")).to_be_visible()
    expect(page.locator("#points li").first).to_be_visible(timeout=150_000)
    assert list((tmp_path / "data").glob("games.sqlite3*")) == []


def test_a_game_that_stops_short_of_a_win_asks_for_the_card_that_was_missed(live, new_page):
    page = new_page(PHONE, reduced_motion="reduce")
    cloth = sit_down(page, live)
    live.kiosk.games.transact(lambda game: [ev.Adjust(0, 119)])
    cloth.starter("5S")
    cloth.play("0:KS 1:9H 0:3D 1:2C 0:[2D] 1:4H")
    cloth.sweep()
    question = page.get_by_role("group", name="A question")
    press(question, "No")
    expect(question).to_contain_text("Nobody has won by my count. I saw K♠, 9♥, 3♦, 2♣, 4♥. Did I miss a card?")
    press(question, "Enter the card")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.type("2d")
    expect_scores(page, 121, 0)


def test_a_lost_deal_gives_the_buttons_back_and_can_be_reported(serve, new_page, monkeypatch):
    live = serve()
    camera = {"name": "Webcam", "kind": "camera", "state": "live", "message": "", "paused": False, "hidden": True}
    monkeypatch.setattr(live.kiosk.camera, "view", lambda: camera)
    page = new_page(PHONE, reduced_motion="reduce")
    cloth = sit_down(page, live)
    expect(page.locator("body")).to_have_attribute("data-following", "play")
    cloth.worked_play()
    cloth.worked_show()
    cloth.sweep()
    cloth.lose_track()
    question = page.get_by_role("group", name="A question")
    expect(question).to_contain_text("I've lost track")
    assert_accessible(page)
    press(question, "All right")
    expect(page.get_by_role("group", name="Peg for North")).to_be_visible()
    expect(page.locator("#follow")).to_contain_text("Waiting for the next deal")
    press(page.locator("#follow"), "Camera")
    press(page, "The camera got this wrong")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the recording").click()
    assert run("watch", str(saving.value.path())).stdout.splitlines()[-1] == "North 12, South 20."
