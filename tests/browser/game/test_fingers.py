"""Second taps, and taps that have not landed."""

import pytest
from playwright.sync_api import expect

from tests.browser.game.screens import (
    button,
    expect_prompt,
    expect_scores,
    peg_key,
    put_on_table,
    scoring_by,
    tap_cards,
    visit,
)
from tests.support.browser import PHONE, centre, stop_the_clock
from tests.support.games import DEAL_X, WORKED_DEAL

pytestmark = pytest.mark.browser

# A record, the button that is tapped twice, and the prompt that one tap leads to.
DOUBLED = [
    ("Deal: South", "Count the hands", "North's hand"),
    ("Deal: South; Play over", "5", "South's hand"),
    ("Deal: South; Play over; North: pegs 4 for hand", "2", "South's crib"),
    ("Deal: South; Play over; North: pegs 4 for hand; South: pegs 4 for hand", "8", "North deals next"),
    (WORKED_DEAL, "Next deal", "South leads"),
    (f"Rules: muggins; {DEAL_X} North: pegs 10 for hand", "Give South 4", "South's hand"),
    ("Deal: South; North: adjust 121", "Next game", "North leads"),
]


@pytest.fixture
def page(new_page):
    return new_page(PHONE, has_touch=True, reduced_motion="reduce")


def tap_twice(page, name, prompt):
    """The second tap comes 200 ms after the first, when what the first led to is on the screen."""
    place = centre(button(page, name))
    page.touchscreen.tap(*place)
    expect_prompt(page, prompt)
    page.clock.run_for(200)
    page.touchscreen.tap(*place)


@pytest.fixture
def sent(page):
    """The taps that the page has sent, as it sends them."""
    page.add_init_script("""
      const send = fetch;
      window.sent = [];
      window.fetch = (address, options) => (options.method === "POST" && sent.push(address), send(address, options));
    """)
    return lambda: [path for path in page.evaluate("sent.splice(0)") if path.startswith("/_/game/")]


def test_the_second_of_two_taps_does_nothing(live, page, sent):
    visit(stop_the_clock(page), live)
    page.get_by_label("First dealer").select_option(label="South")
    button(page, "Start the game").scroll_into_view_if_needed()
    tap_twice(page, "Start the game", "North leads")
    assert len(sent()) == 1
    for record, name, prompt in DOUBLED:
        put_on_table(live, record)
        page.reload()
        page.clock.run_for(3000)
        tap_twice(page, name, prompt)
        assert len(sent()) == 1, name
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_go_that_is_tapped_twice_is_not_said_for_the_next_player_too(live, page, sent):
    put_on_table(live, "Deal: South; Starter: 2D; North: KS; South: QS; North: 4S")
    visit(stop_the_clock(page), live, **scoring_by("cards"))
    tap_twice(page, "South says go", "North to play on 24")
    assert sent() == ["/_/game/go"]


def test_a_tap_that_has_not_landed_shows_as_waiting_and_counts_once(live, page):
    put_on_table(live, "Deal: South")
    visit(page, live)
    expect_scores(page, 0, 0)
    page.route("**/_/game/peg", lambda route: route.abort())
    for _ in range(3):
        peg_key(page, "North", 2).click()
    expect(page.locator("#waiting")).to_have_text("Waiting to land: North +2")
    page.reload()
    expect(page.locator("#waiting")).to_be_visible()
    page.unroute("**/_/game/peg")
    expect(page.locator("#waiting")).to_be_hidden()
    expect_scores(page, 2, 0)


def test_the_card_pad_stays_where_it_is_after_the_starter(live, page):
    put_on_table(live, "Deal: South")
    visit(page, live, **scoring_by("cards"))
    before = page.locator(".card-pad").bounding_box()
    tap_cards(page, "5S")
    expect_prompt(page, "North leads")
    assert page.locator(".card-pad").bounding_box() == before
