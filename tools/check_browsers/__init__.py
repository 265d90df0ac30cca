"""Holds the pages' scripts and styles to the oldest browsers that they are written for, by MDN's compatibility data."""

from tools.check_browsers.check import Finding, check
from tools.check_browsers.compat import DATA, members_missing_from

__all__ = ["DATA", "Finding", "check", "members_missing_from"]
