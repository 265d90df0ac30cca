"""Deals that once went wrong, kept as recordings. Each is from the simulator or from the project's own filming."""

import io
from pathlib import Path

import pytest

from companion.referee import Watcher, decode_recording, encode_recording
from tools.simulator.habits import Mishaps
from tools.simulator.sitting import sit_down

RECORDINGS = Path(__file__).parent / "recordings"
TRUE_SCORES = {
    "cut-for-deal-beside-a-box": (3, 23),
    "filmed-fans-piles-and-dithering": (17, 25),
    "pack-squared-face-up": (35, 24),
    "pile-taken-apart": (114, 115),
    "quick-play-near-the-end": (115, 108),
    "starter-passed-from-hand-to-hand": (15, 11),
    "taken-back-and-played-later": (88, 88),
}


def replayed(data):
    recording = decode_recording(io.BytesIO(data))
    watcher = Watcher(recording.start)
    return list(watcher.replay(recording)), watcher.session.game


@pytest.mark.parametrize("path", sorted(RECORDINGS.iterdir()), ids=lambda path: path.stem)
def test_a_recorded_deal_ends_on_its_true_score(path):
    _, game = replayed(path.read_bytes())
    assert game.scores == TRUE_SCORES[path.stem]


def test_a_recording_replays_event_for_event():
    sitting = sit_down(3, 2, mishaps=Mishaps(undone=0.3, unsure=0.2, restart=0), deals=2)
    game = sitting.run().game
    remarks, again = replayed(encode_recording(sitting.session.recording()))
    assert any(remark["event"] == "question" for remark in remarks)
    assert any(event.origin == "tap" for event in game.events[1:])
    assert again.events == game.events
