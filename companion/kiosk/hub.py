"""Tells waiting pages that something has changed."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from companion.kiosk.errors import Refused

Topics = tuple[str, ...]


class Hub:
    """Gives each topic a revision, which moves on whenever the topic is published."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        # Starting from the clock means that a revision remembered from an earlier run matches nothing.
        self._first = self._latest = time.time_ns() // 1000
        self._revisions: dict[str, int] = {}
        self._streams: dict[str, int] = {}
        self._browsers: list[str | None] = []
        self.closed = False

    def publish(self, *topics: str) -> None:
        """Wake whoever waits on any of `topics`. Call it after the change is made, from any thread."""
        with self._changed:
            self._latest += 1
            self._revisions.update(dict.fromkeys(topics, self._latest))
            self._changed.notify_all()

    def revision(self, topics: Topics) -> int:
        with self._changed:
            return max(self._revisions.get(topic, self._first) for topic in topics)

    def wait(self, topics: Topics, since: int, timeout: float) -> bool:
        """Wait until the revision of `topics` is not `since`, or the hub closes. False means that time ran out."""
        with self._changed:
            return self._changed.wait_for(lambda: self.closed or self.revision(topics) != since, timeout)

    @contextmanager
    def stream(self, group: str, limit: int, browser: str | None = None) -> Iterator[int]:
        """Hold one of the `limit` places that `group` has for waiting requests. Gives how many `browser` now holds."""
        with self._changed:
            if self._streams.get(group, 0) >= limit:
                raise Refused("Too many pages are open on this kiosk. Close one, and this one will catch up.", 429)
            self._streams[group] = self._streams.get(group, 0) + 1
            self._browsers.append(browser)
            held = self._browsers.count(browser) if browser else 0
        try:
            yield held
        finally:
            with self._changed:
                self._streams[group] -= 1
                self._browsers.remove(browser)

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self._changed.notify_all()
