"""At every size and in every phase, what matters is in view with no scrolling, and a finger can hit every button."""

import pytest
from playwright.sync_api import expect

from tests.browser.game.moments import LONG, MOMENTS
from tests.browser.game.screens import UNPAINTED, expect_prompt, put_on_table, remembering, scoring_by, visit
from tests.support.browser import KIOSK, PHONE, assert_accessible

pytestmark = pytest.mark.browser

SIZES = [(360, 640), (390, 720), (720, 540), (1080, 810), (1920, 1080)]
FAULTS = """async () => {
  const faults = [];
  const root = document.documentElement;
  for (const print of ["usual print", "big print"]) {
    root.classList.toggle("big-print", print === "big print");
    await new Promise(requestAnimationFrame); // in which a new size is noticed
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const note = (part, fault) => faults.push(`${print}: "${part.textContent.slice(0, 24)}" ${fault}`);
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push(`${print}: the page scrolls`);
    for (const part of document.querySelectorAll(".score, .flag, #prompt, main :is(button:enabled, .button), .undo")) {
      const box = part.getBoundingClientRect();
      if (box.width === 0 && part.closest(".table-cards")) continue;
      const frame = part.closest(".stage")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
      const { left, top, right, bottom } = frame;
      const spill = Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom);
      if (box.width === 0 || spill > 1) note(part, `is out of view by ${Math.round(spill)} px`);
      if (!part.matches("button, .button")) continue;
      const least = part.matches(".quick") ? 48 : 44;
      if (Math.min(box.width, box.height) < least - 0.5) note(part, `is ${box.width} by ${box.height}`);
      if (part.scrollWidth > part.clientWidth + 1) note(part, "is too narrow for its words");
    }
  }
  root.classList.remove("big-print");
  return faults;
}"""


def faults_at_every_size(page):
    faults = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}, {fault}" for fault in page.evaluate(FAULTS)]
    return faults


def test_the_game_page(live, new_page):
    page = visit(new_page(reduced_motion="reduce"), live)
    page.add_init_script(UNPAINTED)
    faults = []
    for name, (record, way, prompt) in MOMENTS.items():
        page.evaluate(remembering(**scoring_by(way)))
        put_on_table(live, record)
        page.reload()
        expect_prompt(page, prompt)
        expect(page.locator(".flag.crib")).to_have_count(0 if name in ("cut", "over") else 1)
        faults += [f"{name}, {fault}" for fault in faults_at_every_size(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("path", "moment"), [("/buttons", "pegging"), ("/board", "three done"), ("/board", "over")])
def test_the_other_screens(live, new_page, path, moment):
    record, _, prompt = MOMENTS[moment]
    put_on_table(live, record)
    page = new_page(reduced_motion="reduce")
    page.add_init_script(UNPAINTED)
    visit(page, live, path, my_name="North")
    expect_prompt(page, prompt)
    assert faults_at_every_size(page) == []


def test_the_big_board_fills_its_screen_in_figures_for_a_room(live, new_page):
    put_on_table(live, MOMENTS["pegging"][0])
    page = visit(new_page(KIOSK, reduced_motion="reduce"), live, "/board", high_contrast=True)
    assert page.locator(".score").first.bounding_box()["height"] > KIOSK["height"] / 5
    assert page.locator("#board svg").first.bounding_box()["width"] > KIOSK["width"] * 0.8
    assert_accessible(page)


def test_long_names_are_cut_so_that_they_differ(live, new_page):
    put_on_table(live, MOMENTS["three pegging"][0])
    page = visit(new_page(PHONE), live)
    expect(page.locator(".side h2")).to_have_text(["Gre…Lower S…", "Gre…Upper S…", "Gre…Maud"])
    expect(page.locator(".side h2").first).to_have_attribute("title", LONG[0])
