import pytest
from playwright.sync_api import expect

from companion.cribbage.game import Rules, Setup, extend_checked, new_game
from companion.cribbage.game import events as ev
from tests.support.browser import KIOSK, PHONE, assert_accessible
from tests.support.games import NAMES, WORKED_DEAL, WORKED_PLAY, game_of, random_actions

pytestmark = pytest.mark.browser

LISTEN = "window.spoken = []; speechSynthesis.speak = ({text}) => text && window.spoken.push(text);"


def put_on_table(live, record):
    games = live.kiosk.games
    games.resume(games.add_past(game_of(record), None).id)
    return games


def visit(page, live, path="/game"):
    page.add_init_script(LISTEN)
    page.goto(live.url.rstrip("/") + path)
    return page


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def side(page, name):
    return page.get_by_role("group", name=name, exact=True)


def tap_card(scope, card):
    scope.locator(f'[data-rank="{str(card)[0]}"]').click()
    scope.locator(f'[data-suit="{str(card)[1]}"]').click()


def expect_scores(page, *scores):
    expect(page.locator(".side .score")).to_have_text([str(score) for score in scores])


def test_a_whole_game_by_tapping_cards(live, new_page):
    page = visit(new_page(reduced_motion="reduce"), live)
    page.get_by_text("House rules").click()
    page.get_by_role("combobox", name="Game", exact=True).select_option("61")
    actions = random_actions(8, 2)
    first = next(actions)
    page.get_by_label("First dealer").select_option(str(first.dealer))
    assert_accessible(page)
    press(page, "Start the game")
    press(page, "Tap the cards")
    games, entry = live.kiosk.games, page.locator("#entry")
    truth = extend_checked(new_game(Setup(NAMES[2], Rules(target=61))), [first])
    while truth.winner is None:
        action = next(actions)
        match action:
            case ev.NewDeal():
                expect(page.locator(".totals")).to_contain_text(f"Deal {truth.deal.number}")
                press(page, "Next deal")
                expect(entry).to_contain_text("The starter")
            case ev.Starter(card):
                tap_card(entry, card[0])
            case ev.Lay(seat, card):
                while (now := games.current.game).turn != seat or now.deal.count + card[0].value > 31:
                    press(page, f"{NAMES[2][now.turn]} says go")
                    expect(page.locator("#prompt")).not_to_have_text(
                        f"{NAMES[2][now.turn]} to play on {now.deal.count}."
                    )
                if games.current.game.winner is None:
                    tap_card(entry, card[0])
                    expect(page.locator(f'#cards [data-card="{card[0]}"]')).to_be_visible()
            case ev.Crib(cards):
                for seat in truth.to_show[:2]:
                    if truth.winner is None:
                        press(page, f"Count {NAMES[2][seat]}'s hand")
                        truth = extend_checked(truth, [ev.Show(seat)])
                for card in cards if truth.winner is None else ():
                    tap_card(entry, card[0])
        truth = extend_checked(truth, [action])
    expect(page.locator("#prompt")).to_contain_text(f"{NAMES[2][truth.winner]} wins.")
    expect_scores(page, *truth.scores)
    expect(page.locator(f".peg.front.lane-{truth.winner}")).to_have_attribute("data-hole", "61")
    spoken = " ".join(page.evaluate("spoken"))
    assert spoken.count("'s hand:") == sum(line.part == "hand" for line in truth.lines)
    assert_accessible(page)


def test_a_whole_game_pegged_by_hand_on_a_phone(live, new_page):
    page = visit(new_page(PHONE), live)
    page.get_by_label("First dealer").select_option("1")
    press(page, "Start the game")
    press(side(page, "North"), "+2")
    expect(page.locator(".peg.front.lane-0")).to_have_attribute("data-hole", "2")
    first_peg = page.locator(".peg.front.lane-0").element_handle()
    press(side(page, "North"), "+3")
    expect(page.locator(".peg.front.lane-0")).to_have_attribute("data-hole", "5")
    assert first_peg.get_attribute("data-hole") == "2", "the back peg leaps over the front one"
    press(page, "Count the hands")
    for whose, points in (("North's hand", "12"), ("South's hand", "8"), ("South's crib", "0")):
        expect(page.locator("#entry")).to_contain_text(whose)
        press(page.locator("#entry"), points)
    expect(page.locator(".totals td")).to_have_text(["5", "12", "–", "17", "0", "8", "0", "8"])
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(page, "Next deal")
    expect(side(page, "North")).to_contain_text("crib")
    press(side(page, "North"), "More")
    page.get_by_label("Another number").fill("110")
    press(page, "Peg")
    expect(side(page, "South")).to_contain_text("Double skunked")
    press(page, "Undo")
    expect_scores(page, 17, 8)
    press(page, "Redo")
    press(page, "Next game")
    expect_scores(page, 0, 0)
    expect(side(page, "North")).to_contain_text("Match 3")


def test_the_caller_speaks_once_and_can_be_muted_and_repeated(live, page):
    put_on_table(live, "Deal: South")
    visit(page, live)
    press(side(page, "North"), "+2")
    expect_scores(page, 2, 0)
    assert page.evaluate("spoken") == ["South's crib.", "North: two."]
    page.reload()
    expect_scores(page, 2, 0)
    press(page, "Say again")
    press(page, "Mute")
    press(side(page, "South"), "+1")
    expect_scores(page, 2, 1)
    assert page.evaluate("spoken") == ["North: two."]


def test_every_screen_follows_and_catches_up_after_a_restart(serve, new_page):
    live = serve()
    put_on_table(live, "Deal: South")
    board, buttons = visit(new_page(KIOSK), live, "/board"), visit(new_page(PHONE), live, "/buttons")
    press(buttons, "South")
    press(buttons, "+8")
    expect_scores(board, 0, 8)
    expect(board.get_by_role("button", name="+1")).to_have_count(0)
    assert_accessible(board)
    assert_accessible(buttons)
    live.stop()
    expect(board.get_by_text("Connection lost")).to_be_visible()
    serve(port=live.kiosk.core.port).kiosk.games.transact(lambda game: [ev.Peg(0, 3)])
    expect_scores(board, 3, 8)
    expect(buttons.locator(".rival")).to_have_text("North3")


def test_fix_it(live, new_page):
    def fix(item):
        press(page, "Fix it")
        page.get_by_role("button", name=item).click()
        return page.get_by_role("dialog")

    put_on_table(live, "Deal: South; Starter: JH")
    page = visit(new_page(KIOSK), live)
    press(fix("Change the dealer"), "North")
    expect_scores(page, 2, 0)
    press(fix("Give a penalty"), "Give the penalty")
    expect_scores(page, 2, 2)
    press(fix("Redeal"), "Redeal")
    expect_scores(page, 0, 0)
    fix("Set the scores").get_by_label("South").fill("88")
    assert_accessible(page)
    press(page, "Move the pegs")
    expect_scores(page, 0, 88)
    fix("Pause the camera")
    expect(page.get_by_text("The camera is paused.").first).to_be_visible()
    assert page.request.get(live.url.rstrip("/") + "/_/camera").json()["paused"]
    assert page.evaluate("document.documentElement.scrollHeight") <= KIOSK["height"]


def test_an_impossible_card_is_refused_with_its_rule(live, page):
    put_on_table(live, "Deal: South; Starter: 5S; North: KS; South: QS; North: 9H")
    visit(page, live)
    press(page, "Tap the cards")
    page.keyboard.type("8d")
    expect(page.get_by_role("dialog")).to_contain_text("8♦ would make 37, and the count may not pass 31.")
    page.get_by_role("button", name="Nobody could play").click()
    expect_scores(page, 1, 0)
    expect(page.locator("#prompt")).to_have_text("North to play on 8.")


def test_muggins_at_the_table(live, page):
    put_on_table(live, WORKED_PLAY.replace("Deal:", "Rules: muggins; Deal:"))
    visit(page, live)
    entry = page.locator("#entry")
    press(entry, "1")
    press(page, "Nothing to call")
    expect(entry).to_contain_text("Claim for North's hand")
    press(entry, "4")
    expect(page.locator("#prompt")).to_have_text("North claims 4. Did South spot any more?")
    expect(page.locator("main")).not_to_contain_text("run of five")
    assert_accessible(page)
    press(entry, "5")
    expect_scores(page, 5, 6)
    expect(page.locator("#points")).to_contain_text("a run of five is nine")
    visit(page, live, "/history/players?name=North")
    expect(page.get_by_role("article", name="North", exact=True)).to_contain_text("Tends to miss: runs (5 points)")


def test_history_import_correction_export_and_deletion_with_names_that_stay_text(live, page, tmp_path):
    name = "<img src=x>&amp;"
    record = tmp_path / "game.txt"
    record.write_text(WORKED_DEAL.replace("North", name) + f"Deal: {name}", encoding="utf-16")
    visit(page, live, "/history")
    page.locator("#records").set_input_files({"name": "bad.txt", "mimeType": "text/plain", "buffer": b"Deal: South"})
    expect(page.locator("#imported")).to_contain_text("Line 1")
    page.locator("#records").set_input_files(record)
    expect(page.locator("#race h2")).to_have_text(f"{name}12South20")
    assert_accessible(page)
    press(page, "Correct the king of diamonds")
    tap_card(page.get_by_role("dialog"), "4C")
    expect(page.locator(".before-after td")).to_have_text(["12", "12", "20", "24"])
    page.get_by_role("button", name="Adjust now").click()
    expect(page.locator("#race h2")).to_contain_text("South24")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Export the record").click()
    assert "Crib: 4C 2C 3D 4H" in saved.value.path().read_text(encoding="utf-8")
    sheet = page.url
    press(page, "Resume this game")
    expect(side(page, name).get_by_role("heading")).to_have_text(name)
    expect(page.locator("main img[src=x]")).to_have_count(0)
    visit(page, live, "/history")
    expect(page.locator("#games")).to_contain_text(name)
    assert_accessible(page)
    page.goto(sheet)
    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    expect(page.get_by_text("No games yet")).to_be_visible()
