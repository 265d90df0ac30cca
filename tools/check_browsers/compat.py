"""Reads MDN's browser-compat-data. A feature goes by its path there, such as `api.HTMLDialogElement.showModal`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from tools.check_js import MODULES

DATA = MODULES / "@mdn" / "browser-compat-data" / "data.json"
# `static/browser/check.js` turns away whatever is older.
FLOORS = {"safari_ios": "15", "safari": "15", "chrome": "104", "firefox": "89"}
NAMES = {"safari_ios": "iOS", "safari": "Safari", "chrome": "Chrome", "firefox": "Firefox"}
INTERFACES = ("api", "javascript.builtins")


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = json.loads(DATA.read_bytes())
    return data


def _entry(feature: str) -> dict[str, Any]:
    entry = _data()
    for part in feature.split("."):
        entry = entry.get(part, {})
    return entry


def is_known(feature: str) -> bool:
    return "__compat" in _entry(feature)


def parts_of(feature: str) -> list[str]:
    return [name for name in _entry(feature) if name != "__compat"]


def _version(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.removeprefix("≤").split(".")))


def _holds_at(statement: dict[str, Any], floor: str) -> bool:
    added, removed = statement["version_added"], statement.get("version_removed")
    if added in (False, "preview") or statement.keys() & {"prefix", "alternative_name", "flags"}:
        return False
    return _version(added) <= _version(floor) and not (removed and _version(removed) <= _version(floor))


def _lacks(browser: str, feature: str) -> bool:
    statements = _entry(feature).get("__compat", {}).get("support", {}).get(browser)
    if statements is None:
        return False
    return not any(
        _holds_at(each, FLOORS[browser]) for each in (statements if type(statements) is list else [statements])
    )


def lacked_by(*features: str) -> str:
    """The oldest browsers that have none of `features`, in words. An unknown feature is lacked by none."""
    lacking = (browser for browser in FLOORS if features and all(_lacks(browser, each) for each in features))
    return ", ".join(f"{NAMES[browser]} {FLOORS[browser]}" for browser in lacking)


def members() -> Iterator[tuple[str, str, str]]:
    """Each (feature, interface, member) of the DOM and the language. The member is empty for the interface itself."""
    for root in INTERFACES:
        inner = [f"Intl.{name}" for name in parts_of(f"{root}.Intl")]
        for interface in parts_of(root) + inner:
            yield f"{root}.{interface}", interface, ""
            for part in parts_of(f"{root}.{interface}"):
                member = part.removesuffix("_static")
                # The others are constructors, events, symbols and notes on behaviour.
                if member != interface.removeprefix("Intl.") and member.isalnum():
                    yield f"{root}.{interface}.{part}", interface, member


def members_missing_from(browser: str) -> list[tuple[str, str]]:
    """Each (interface, member) that the oldest version of `browser` does not have, as a static or otherwise."""
    present = {(interface, member) for feature, interface, member in members() if not _lacks(browser, feature)}
    return sorted({(interface, member) for _, interface, member in members()} - present)
