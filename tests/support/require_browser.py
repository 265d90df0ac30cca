"""`--require-browser`: a run in which the browser tests were skipped is a failure."""

from pathlib import Path

import pytest

from tests.support.paths import NEEDS_SHARED


class BrowserTally:
    def __init__(self):
        self.passed = 0
        self.skipped = []

    def pytest_runtest_logreport(self, report):
        if "browser" in Path(report.fspath).parts or "browser" in report.keywords:
            self.passed += report.when == "call" and report.passed
            if report.skipped and NEEDS_SHARED not in str(report.longrepr):
                self.skipped.append(report.nodeid)

    def pytest_sessionfinish(self, session):
        if self.skipped or not self.passed:
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if self.skipped or not self.passed:
            terminalreporter.write_line(
                f"--require-browser: {self.passed} browser tests passed and {len(self.skipped)} were skipped", red=True
            )


def pytest_addoption(parser):
    parser.addoption("--require-browser", action="store_true", help="fail if the browser tests are skipped")


def pytest_configure(config):
    if config.getoption("--require-browser"):
        config.pluginmanager.register(BrowserTally())
