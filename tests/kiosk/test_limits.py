import pytest

from companion.cribbage.game import gate, setup
from companion.cribbage.record import reading
from companion.kiosk import limits
from tests.support.paths import REPO
from vision.photos import opening
from vision.sources import kinds, video

MILLION = 10**6


@pytest.mark.parametrize(
    ("row", "limit"),
    [
        ("An upload to the kiosk", limits.UPLOAD_BYTES // MILLION),
        ("A photo's file, in the terminal", opening.FILE_BYTES // MILLION),
        ("A photo's pixels", opening.PIXELS // MILLION),
        ("A video's frame", video.VIDEO_PIXELS // MILLION),
        ("A frame from a phone", f"{limits.FRAME_BYTES // MILLION} MB and {kinds.FRAME_PIXELS // MILLION}"),
        ("Frames from a phone", limits.FRAMES_PER_SECOND),
        ("A record", reading.MAX_RECORD // MILLION),
        ("Events in a game", f"{gate.MAX_EVENTS:,}"),
        ("A player's name", setup.MAX_NAME),
        ("A JSON request", limits.JSON_BYTES // 1000),
        ("Open streams, which are pages waiting for news", limits.OPEN_STREAMS),
        ("Wrong pairing codes", limits.WRONG_GUESSES_PER_MINUTE),
    ],
)
def test_the_docs_state_the_limit_that_is_in_force(row, limit):
    assert f"| {row} | {limit} " in (REPO / "docs" / "reference" / "limits.md").read_text(encoding="utf-8")


def test_a_long_name_and_a_long_record_are_refused_and_the_game_goes_on(client):
    client.post("/api/game", json={"players": ["North", "South"]})
    assert "40" in client.post("/api/game", json={"players": ["North", "S" * 41]}).json["error"]
    assert "1 MB" in client.post("/_/history/import", data=b"\n" * (MILLION + 1)).json["error"]
    assert client.post("/api/peg", json={"player": "South", "points": 2}).json["scores"] == {"North": 0, "South": 2}
