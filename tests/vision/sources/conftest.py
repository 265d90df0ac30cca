from contextlib import ExitStack

import pytest

from vision.sources import captured, open_source


@pytest.fixture
def start(monkeypatch):
    """Opens and starts sources, which retry quickly. Each has let go of its driver when the test ends."""
    monkeypatch.setattr(captured, "RETRY_SECONDS", 0.05)
    with ExitStack() as cleanup:

        def start(spec):
            source = open_source(str(spec))
            source.start()
            if isinstance(source, captured.CapturedSource):
                cleanup.callback(source._thread.join)
            cleanup.callback(source.stop)
            return source

        yield start
