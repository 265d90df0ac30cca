"""Every page, and a short journey through each part, in WebKit cut back to iOS 15.0, and in Firefox."""

import pytest

from companion.cribbage.game import events as ev
from tests.engines.pages import every_page
from tests.support.coaching import play, start_game
from tests.support.devices import fresh_code, home_listener
from tests.support.drivers import only_on
from tests.support.kiosk import wait_until

pytestmark = pytest.mark.browser

AS_SAFARI_14 = "CSS.supports = (name) => name !== 'aspect-ratio';"
CATCH_DOWNLOADS = "HTMLAnchorElement.prototype.click = function () { window.saved = this.download; };"


@pytest.mark.parametrize("visit", ["webkit", "webkit as iOS 15.0", "firefox"], indirect=True)
def test_every_page_draws_fits_and_has_no_error(visit):
    player = visit()
    for path in every_page(player.kiosk):
        player.opens(path)
        assert player.overhang() <= 0, path
        assert player.faults() == []


@only_on("linux")
@pytest.mark.usefixtures("computer")
def test_a_newcomer_counts_a_hand_and_starts_a_game(visit):
    player = visit(camera=None)
    player.opens("/")
    player.presses("No camera")
    player.sees("Your first hand")
    player.taps_cards("7S 8H 9D KC 2S")
    player.sees("fifteen two, and a run of three is five")
    player.presses("Next: a game", "Start the game")
    player.sees("You are ready to play")
    player.presses("Play")


def test_a_deal_is_pegged_and_counted_and_the_board_and_the_buttons_keep_up(visit):
    player = visit()
    start_game(player.kiosk)
    player.opens("/game")
    player.presses("+2")
    player.sees("North on 2, South on 0")
    player.presses("Count the hands", "12")
    player.sees("North on 14, South on 0")
    player.presses("Undo")
    player.sees("North on 2, South on 0")
    player.presses("12", "8", "4", "Next deal")
    player.opens("/buttons")
    player.presses("South", "+3")
    player.opens("/board")
    player.sees("North on 14, South on 15")
    play(player.kiosk, ev.Peg(0, 5))
    player.sees("North on 19, South on 15")


def test_the_cards_of_a_deal_are_tapped_in_and_the_game_is_won(visit):
    player = visit()
    start_game(player.kiosk, [ev.Peg(1, 120), ev.NewDeal(1)])
    player.opens("/game")
    player.presses("Tap the cards")
    player.taps_cards("2C 7H 8D")
    player.sees("South wins")


def test_an_argument_is_settled_and_its_picture_drawn(visit):
    player = visit(also=CATCH_DOWNLOADS)
    player.opens("/settle")
    player.taps_cards("JS 3C 4H 5H 5S")
    player.presses("Give the verdict")
    player.sees("The hand is worth 13 points")
    player.presses("Save as a picture")
    assert wait_until(lambda: player.engine.run("return window.saved")) == "fifteen-two-verdict.png"


def test_a_result_is_entered_in_the_history(visit):
    player = visit()
    start_game(player.kiosk)
    player.opens("/history")
    player.presses("Enter a result", "South")
    player.types("Score of", "88")
    player.presses("Save the result")
    player.sees("The result is saved")


def test_a_phone_pairs_and_is_the_camera_on_another_page_too_or_else_takes_photos(visit):
    phone = visit()
    camera = phone.kiosk.camera
    phone.url = f"http://127.0.0.1:{home_listener(phone.kiosk).port}"
    phone.opens("/pair")
    phone.types("Pairing code", fresh_code(phone.kiosk))
    phone.presses("Join", "The live camera", "Go on to the warning")
    if not phone.engine.has_camera:
        phone.sees("Choose a photo")
        return
    phone.sees("Watching the table")
    phone.presses("Game")
    seen = wait_until(lambda: camera.latest).table.time
    wait_until(lambda: (sight := camera.latest) and sight.table.time > seen + 2)


def test_a_browser_from_before_the_floor_is_told_so(visit):
    player = visit(also=AS_SAFARI_14)
    player.engine.go(player.url + "/game")
    player.sees("This browser is too old")


@pytest.mark.parametrize("visit", ["webkit as iOS 15.0"], indirect=True)
def test_what_came_after_ios_15_0_is_truly_gone(visit):
    player = visit()
    player.opens("/nowhere")
    newer = "[].at, Object.hasOwn, window.structuredClone, window.HTMLDialogElement, document.body.inert"
    older = "[].flatMap, Promise.any, window.ResizeObserver"
    kinds = player.engine.run(f"return [{newer}, {older}].map((each) => typeof each)")
    assert kinds == ["undefined"] * 5 + ["function"] * 3
