import pytest

from companion.cribbage import _check, _record_read, _setup
from companion.kiosk import _limits
from tests.support.paths import REPO
from vision import _capture, _photos, _sources

MILLION = 10**6


@pytest.mark.parametrize(
    ("row", "limit"),
    [
        ("An upload to the kiosk", _limits.UPLOAD_BYTES // MILLION),
        ("A photo's file, in the terminal", _photos.FILE_BYTES // MILLION),
        ("A photo's pixels", _photos.PIXELS // MILLION),
        ("A video's frame", _capture.VIDEO_PIXELS // MILLION),
        ("A frame from a phone", f"{_limits.FRAME_BYTES // MILLION} MB and {_sources.FRAME_PIXELS // MILLION}"),
        ("Frames from a phone", _limits.FRAMES_PER_SECOND),
        ("A record", _record_read.MAX_RECORD // MILLION),
        ("Events in a game", f"{_check.MAX_EVENTS:,}"),
        ("A player's name", _setup.MAX_NAME),
        ("A JSON request", _limits.JSON_BYTES // 1000),
        ("Open streams, which are pages waiting for news", _limits.OPEN_STREAMS),
        ("Wrong pairing codes", _limits.WRONG_GUESSES_PER_MINUTE),
    ],
)
def test_the_docs_state_the_limit_that_is_in_force(row, limit):
    assert f"| {row} | {limit} " in (REPO / "docs" / "limits.md").read_text(encoding="utf-8")


def test_a_long_name_and_a_long_record_are_refused_and_the_game_goes_on(client):
    client.post("/api/game", json={"players": ["North", "South"]})
    assert "40" in client.post("/api/game", json={"players": ["North", "S" * 41]}).json["error"]
    assert "1 MB" in client.post("/_/history/import", data=b"\n" * (MILLION + 1)).json["error"]
    assert client.post("/api/peg", json={"player": "South", "points": 2}).json["scores"] == {"North": 0, "South": 2}
