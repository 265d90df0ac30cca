"""Every page in Flask's route map passes axe-core and fits a phone, so a new page is checked as it is added."""

import pytest

from tests.support.browser import PHONE
from tests.support.coaching import assert_well_made, line_of, start_game, worked_actions

pytestmark = pytest.mark.browser

NOT_PAGES = ("/_/", "/api/", "/static/")
HAS_DRAWN = "() => document.querySelector('main').innerText.trim().length > 20"


def addresses(kiosk, **values):
    urls = kiosk.core.app.url_map.bind("localhost")
    for rule in kiosk.core.app.url_map.iter_rules():
        if "GET" in rule.methods and not rule.rule.startswith(NOT_PAGES):
            yield urls.build(rule.endpoint, {name: values[name] for name in rule.arguments})


def test_no_page_has_a_serious_finding(live, new_page):
    game = start_game(live.kiosk, worked_actions())
    paths = [*addresses(live.kiosk, game_id=game, number=1, line_id=line_of(live.kiosk, "nobs")), "/nowhere"]
    assert {"/", "/game", "/settle"} < set(paths)
    page = new_page(PHONE, reduced_motion="reduce")
    findings = {}
    for path in paths:
        page.goto(live.url + path)
        page.wait_for_function(HAS_DRAWN)
        try:
            assert_well_made(page)
        except AssertionError as finding:
            findings[path] = str(finding)
    assert findings == {}
