"""The names on a marked picture."""

import itertools

import pytest

pytestmark = pytest.mark.browser

SHOW = """async (marks) => {
  const {markedPicture} = await import("/static/camera/marked.js");
  const marked = markedPicture("The table");
  document.querySelector("main").replaceChildren(marked.element);
  marked.show("/static/common/felt.svg", marks);
}"""


@pytest.mark.parametrize("width", [240, 1000])
def test_the_names_of_crowded_cards_cover_none_of_each_other(live, new_page, width):
    page = new_page({"width": width, "height": 800})
    page.goto(live.url + "/count")
    cards = [{"card": f"T{'SHDC'[n % 4]}", "sure": n > 1, "at": [500 + 30 * n, 10], "outline": []} for n in range(13)]
    page.evaluate(SHOW, {"width": 1280, "height": 720, "cards": cards})
    boxes = [name.bounding_box() for name in page.locator(".marked .name").all()]
    assert len(boxes) == len(cards)
    for one, other in itertools.combinations(boxes, 2):
        assert any(
            one[at] + one[size] <= other[at] + 1 or other[at] + other[size] <= one[at] + 1
            for at, size in (("x", "width"), ("y", "height"))
        )
