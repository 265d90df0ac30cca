import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.kiosk import PATIENCE

pytestmark = pytest.mark.browser


def test_the_page_gives_the_findings_and_quits_after_asking(live, page):
    (live.kiosk.core.options.data / "certificate.pem").write_text("nineteen")
    page.goto(live.url)
    page.get_by_role("link", name="Help & Quit").click()
    expect(page.locator("#summary")).to_have_text("One thing needs mending.")
    expect(page.locator("#findings")).to_contain_text("certificate.pem is damaged")
    assert_accessible(page)

    page.get_by_role("button", name="Quit Fifteen Two").click()
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Quit Fifteen Two").click()
    assert not live.kiosk.core.asked_to_quit.is_set()
    page.get_by_role("dialog").get_by_role("button", name="Quit").click()
    expect(page.get_by_role("heading", name="Fifteen Two has stopped")).to_be_visible()
    assert live.kiosk.core.asked_to_quit.wait(PATIENCE)
