"""History in Chromium, at a phone's size."""

import pytest
from playwright.sync_api import expect

from companion.store import FILE_NAME
from tests.kiosk.history.asking import enter, games_won
from tests.support.browser import PHONE
from tests.support.coaching import assert_well_made
from tests.support.games import WORKED_DEAL, random_game

pytestmark = pytest.mark.browser


@pytest.fixture
def page(new_page):
    return new_page(PHONE, reduced_motion="reduce")


@pytest.fixture
def client(live):
    return live.kiosk.core.app.test_client()


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def text_file(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content.encode()}


def test_a_result_is_entered_in_a_few_taps_and_an_opening_balance_carried_in(live, client, page):
    enter(client, "East West", 0, [0, 100])
    enter(client, "North South", 0, [0, 100])
    page.goto(f"{live.url}/history")
    press(page, "Enter a result")
    form = page.get_by_role("dialog")
    press(form, "Save the result")
    expect(form.get_by_role("alert")).to_have_text("Tap the name of the winner.")
    press(form, "South")
    page.keyboard.type("88")
    assert_well_made(page)
    form.get_by_role("button", name="Save the result").dblclick()
    expect(page.locator("#latest .plank td")).to_have_text(["1"] * 6)
    press(page, "Add an opening balance")
    form.get_by_label("Games won").last.fill("400")
    press(form, "Save")
    expect(page.locator("#latest .plank td")).to_have_text(["1"] * 5 + ["401"])
    assert_well_made(page)

    page.locator("#games a").first.click()
    press(page, "Change the result")
    press(form, "North")
    page.keyboard.type("120\n")
    expect(page.locator("#race")).to_contain_text("North wins.")
    assert games_won(client)[0] == {"North": 2, "South": 400}


def test_captains_is_entered_with_players_picked_from_the_list(live, client, page):
    enter(client, "East West", 0, [0, 100])
    enter(client, "North South", 0, [0, 100])
    page.goto(f"{live.url}/history/standings")
    press(page, "Enter a result")
    press(page, "3 players")
    page.get_by_role("button", name="Pick").last.click()
    press(page.get_by_role("dialog", name="Player 3"), "West")
    page.get_by_role("combobox", name="Game", exact=True).select_option(label="Captain’s, with South alone")
    press(page, "North & West")
    page.keyboard.type("30\n")
    page.get_by_label("Kind of game").select_option("Captain’s")
    page.reload()
    expect(page.locator("#standings tbody tr")).to_have_text(["1North31101+31", "1West31101+31", "3South01010−31"])
    with page.expect_download() as saved:
        page.get_by_role("link", name="CSV").click()
    assert saved.value.path().read_text(encoding="utf-8").splitlines()[-1] == '"South",3,0,0,1,1,0,-31'
    assert_well_made(page)
    page.emulate_media(media="print")
    expect(page.locator("button:visible, nav:visible, input:visible")).to_have_count(0)
    expect(page.locator("#standings thead th:visible")).to_have_count(8)


def test_many_records_import_at_once_and_each_that_does_not_is_named(live, page):
    days = [text_file(f"{day}.txt", f"Date: 2020-01-0{day}\n{WORKED_DEAL}") for day in (1, 2, 3)]
    page.goto(f"{live.url}/history/games")
    page.get_by_label("Game records").set_input_files([days[0], text_file("<b>.txt", "Deal: South"), *days[1:]])
    report = page.locator("#imported")
    expect(report.get_by_role("heading")).to_have_text(["3 games added", "1 file not imported"])
    expect(report).to_contain_text("<b>.txt: Line 1:")
    page.get_by_label("Game records").set_input_files(days)
    expect(report).to_contain_text("3 games here already")
    assert_well_made(page)
    report.get_by_role("button", name="Add it anyway").first.click()
    expect(page.locator("#games-title")).to_have_text("4 games")


def test_players_are_renamed_merged_and_separated(live, client, page):
    enter(client, "North South", 0, [0, 100])
    enter(client, ["a/b?c=<i>&d", "South"], 0, [0, 100])
    page.goto(f"{live.url}/history/players")
    page.get_by_role("link", name="a/b?c=<i>&d").click()
    press(page, "Rename")
    page.get_by_label("New name").fill("north")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("merge the two")
    page.get_by_label("New name").fill("Nort")
    page.keyboard.press("Enter")
    expect(page.locator("#player h2")).to_have_text("Nort")
    press(page, "Merge with another player")
    press(page, "North")
    press(page, "Merge")
    expect(page.locator("#player dd").first).to_have_text("2")
    assert_well_made(page)
    press(page, "Separate them")
    expect(page.locator("#player dd").first).to_have_text("1")


def test_long_and_right_to_left_names_leave_every_figure_in_its_place(live, client, page):
    for opponent in ("מזרח", "W" * 40, *(f"Player {number}" for number in range(7))):
        enter(client, ["North", opponent], 0, [0, 100])
    enter(client, ["W" * 40, "מזרח", "M" * 40, "North"], 0, [0, 100])
    page.add_init_script("localStorage['fifteen-two.big-print'] = true")
    page.goto(f"{live.url}/history/players?name=North")
    lines = page.get_by_role("table").filter(has_text="Head to head").locator("tbody tr")
    expect(lines).to_have_count(10)
    won, lost = lines.filter(has_text="מזרח").locator("td").all()
    assert (won.inner_text(), lost.inner_text(), won.bounding_box()["x"] < lost.bounding_box()["x"]) == ("1", "0", True)
    for path, drawn in (("", "#games li"), ("/standings", "#standings"), ("/players?name=North", ".plank")):
        page.goto(f"{live.url}/history{path}")
        expect(page.locator(drawn).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path


def test_the_race_of_captains_has_each_sides_own_finish(live, page):
    game = live.kiosk.games.add_past(random_game(3, 3, captain=1), None)
    page.goto(f"{live.url}/history/{game.id}")
    expect(page.locator("#race .level")).to_have_text(["0", "30", "90", "121", "61"])
    expect(page.locator("#race .rule.own")).to_have_count(4)


def test_a_backup_is_one_tap_and_restores_and_a_damaged_file_is_put_right(serve, live, client, page):
    enter(client, "North South", 0, [0, 100])
    page.goto(f"{live.url}/history/backups")
    with page.expect_download() as saved:
        press(page, "Make a backup")
    assert saved.value.suggested_filename.endswith(".backup")
    enter(client, "East West", 0, [0, 100])
    for file, outcome in ((text_file("a.txt", "notes"), "is not a backup"), (saved.value.path(), "Restored: 1 game.")):
        page.get_by_label("A backup", exact=True).set_input_files(file)
        press(page.get_by_role("dialog"), "Restore")
        expect(page.get_by_role("alert")).to_contain_text(outcome)
    expect(page.locator("#copies")).to_contain_text("Kept aside by a restore · 2 games")

    live.stop()
    (live.kiosk.core.options.data / FILE_NAME).write_bytes(b"rubbish")
    page.goto(serve().url)
    expect(page.locator("#damage")).to_contain_text("has 1 game.")
    assert_well_made(page)
    press(page, "Go back to that copy")
    page.get_by_role("link", name="Tallies").click()
    expect(page.get_by_role("article", name="North against South")).to_be_visible()
