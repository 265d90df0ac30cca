"""Fixtures for pages in the system's Chromium, Chrome or Edge."""

import os
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.kiosk import PATIENCE

PHONE = {"width": 390, "height": 844}
KIOSK = {"width": 1920, "height": 1080}
LAPTOP = {"width": 1366, "height": 768}

QUIET_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)


def find_chromium():
    chosen = os.environ.get("FIFTEEN_TWO_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else BROWSERS)), None)


def launch_chromium(playwright, *flags):
    path = find_chromium()
    if path is None:
        pytest.skip("needs Chromium, Chrome or Edge: put it on PATH or name it in FIFTEEN_TWO_CHROMIUM")
    expect.set_options(timeout=PATIENCE * 1000 / 2)
    return playwright.chromium.launch(executable_path=Path(path), args=[*QUIET_FLAGS, *flags])


def watch_console(page):
    """A list that collects the page's uncaught exceptions and console errors, policy violations among them.

    A refused or dropped request is left out, since pages are meant to meet those. A missing file is not.
    """
    errors = []

    def note(message):
        failed_request = message.text.startswith("Failed to load resource")
        missing_file = "404" in message.text and "/static/" in message.location.get("url", "")
        if message.type == "error" and (not failed_request or missing_file or "status of 500" in message.text):
            errors.append(f"{message.text} ({message.location.get('url')})")

    page.on("console", note)
    page.on("pageerror", lambda error: errors.append(str(error)))
    return errors


def assert_accessible(page):
    """Fail on any serious or critical axe-core finding."""
    findings = [
        f"{violation['id']}: {node['target']}: {node.get('failureSummary', violation['help'])}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not findings, "\n".join(findings)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_the_clock(page):
    """From now on the page's time moves only by `page.clock.run_for`, so that a loaded machine changes nothing."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch_chromium(playwright)
    yield browser
    browser.close()


@pytest.fixture
def new_page(chromium):
    """Opens pages, each as a device of its own. The test fails if any of them logs an error."""
    contexts, consoles = [], []

    def open_page(viewport=LAPTOP, browser=chromium, **context_options):
        contexts.append(browser.new_context(viewport=viewport, **context_options))
        contexts[-1].set_default_timeout(PATIENCE * 1000)
        page = contexts[-1].new_page()
        consoles.append(watch_console(page))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert [error for console in consoles for error in console] == []


@pytest.fixture
def page(new_page):
    return new_page()
