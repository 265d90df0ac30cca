"""Every page in Flask's route map passes axe-core and fits a phone, so a new page is checked as it is added."""

import pytest

from tests.engines.pages import every_page
from tests.support.browser import PHONE
from tests.support.coaching import assert_well_made

pytestmark = pytest.mark.browser

HAS_DRAWN = "() => document.querySelector('main').innerText.trim().length > 20"


def test_no_page_has_a_serious_finding(live, new_page):
    page = new_page(PHONE, reduced_motion="reduce")
    findings = {}
    for path in every_page(live.kiosk):
        page.goto(live.url + path)
        page.wait_for_function(HAS_DRAWN)
        try:
            assert_well_made(page)
        except AssertionError as finding:
            findings[path] = str(finding)
    assert findings == {}
