"""The check that holds the pages to old browsers finds what it should, and an older browser is told so."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.coaching import assert_well_made
from tests.support.devices import fresh_code, home_listener
from tools.check_browsers import DATA, check

pytestmark = pytest.mark.browser

TOO_NEW = [
    ("page.js", "const last = [1].at(-1); export const moment = { at: last };", "Array.at"),
    ("page.js", "document.querySelector('dialog').showModal();", "showModal"),
    ("page.js", "export const round = (pen) => pen.roundRect(0, 0, 9, 9, 2);", "roundRect"),
    ("page.js", "document.body.inert = true;", "inert"),
    ("page.js", "structuredClone({});", "structuredClone"),
    ("page.js", "window.requestIdleCallback(() => {});", "requestIdleCallback"),
    ("page.js", "Object.hasOwn({}, 'a');", "hasOwn"),
    ("page.js", "AbortSignal.timeout(5);", "timeout"),
    ("page.js", "navigator.wakeLock.request('screen');", "wakeLock"),
    ("page.js", "/(?<=a)b/.test('ab');", "lookbehind"),
    ("page.js", "class Peg { static {} }", "initialization_blocks"),
    ("page.js", "/[a]/v.test('a');", "syntax"),
    ("browser/check.js", "let old = true;", "syntax"),
    ("page.css", "p:has(b) { color: red; }", "has"),
    ("page.css", "p:hover, p:focus-visible { color: red; }", "in a list"),
    ("page.css", "p { height: 100dvh; }", "dynamic"),
    ("page.css", "p { height: 9vh; height: calc(100dvh - var(--rail)); }", "dynamic"),
    ("page.css", "p { --height: 9vh; --height: 100dvh; }", "dynamic"),
    ("page.css", "p { color: color-mix(in srgb, red, blue); }", "color-mix"),
    ("page.css", "p { overflow: clip; }", "clip"),
    ("page.css", "p { user-select: none; }", "user-select"),
    ("page.css", "p { & b { color: red; } }", "nesting"),
    ("page.css", "@media (width < 30rem) { p { color: red; } }", "range_syntax"),
    ("page.css", "@container (min-width: 9rem) { p { color: red; } }", "container"),
]
OLD_ENOUGH = [
    ("page.js", "export const when = (moment) => moment.at;"),
    ("page.js", "navigator.wakeLock?.request('screen');"),
    ("page.js", "const reportError = () => {}; reportError();"),
    ("page.js", "await Promise.any([]); new Intl.DateTimeFormat().format(0);"),
    ("page.css", "p { height: 100vh; height: 100dvh; -webkit-user-select: none; user-select: none; }"),
    ("page.css", "@supports selector(:has(b)) { p:has(b) { color: red; } }"),
    ("page.css", "p:focus-visible, b:focus-visible { outline: 0; } :is(p, b) { aspect-ratio: 1; inset: 0; }"),
]


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """The features that are found in each sample's text."""
    if not DATA.exists():
        pytest.skip("needs MDN's compatibility data: run `npm ci`")
    files = {}
    for name, text, *_ in TOO_NEW + OLD_ENOUGH:
        files[text] = tmp_path_factory.mktemp("sample") / name
        files[text].parent.mkdir(exist_ok=True)
        files[text].write_text(text, encoding="utf-8")
    findings = check(list(files.values()))
    return {text: [each.feature for each in findings if each.file == file] for text, file in files.items()}


@pytest.mark.parametrize(("text", "feature"), [sample[1:] for sample in TOO_NEW])
def test_what_is_too_new_is_found(found, text, feature):
    assert [feature in each for each in found[text]] == [True]


@pytest.mark.parametrize("text", [text for _, text in OLD_ENOUGH])
def test_what_is_old_enough_or_has_a_fallback_passes(found, text):
    assert found[text] == []


def test_an_old_phone_that_scans_the_code_is_told_why_and_does_not_use_it_up(live, new_page):
    phone = new_page(PHONE)
    phone.add_init_script("if (location.pathname === '/pair') delete window.CSS;")
    code = fresh_code(live.kiosk)
    phone.goto(f"http://127.0.0.1:{home_listener(live.kiosk).port}/pair#{code}", wait_until="commit")
    expect(phone.get_by_role("heading", name="This browser is too old")).to_be_visible()
    assert_well_made(phone)
    assert live.kiosk.pairing.registry.all() == []
