"""The tests that Wine cannot run, each skipped by name, with its reason."""

import ctypes
import os

import pytest

UNDER_WINE = os.name == "nt" and hasattr(ctypes.windll.ntdll, "wine_get_version")

REASONS = {
    "tests/cli/test_serve.py::test_it_listens_on_loopback_alone": "Wine does not say which process has a socket",
}


def pytest_configure():
    if UNDER_WINE:
        # Whoever first needs Wine's desktop starts it. If that were a test's child, it would hold its pipes for ever.
        ctypes.windll.user32.GetDesktopWindow()


def pytest_collection_modifyitems(items):
    for item in items if UNDER_WINE else ():
        if reason := REASONS.get(item.nodeid) or REASONS.get(item.nodeid.partition("[")[0]):
            item.add_marker(pytest.mark.skip(reason=reason))
