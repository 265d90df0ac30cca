"""Deals that once went wrong, kept as recordings. Each is from the simulator or from the project's own filming."""

import io
import tracemalloc
from pathlib import Path

import pytest

from companion.referee import Recorder, Start, Watcher, decode_recording, encode_recording
from companion.referee.sightings import glance_of
from tests.support.tabletop import HANDS, Cloth
from tools.simulator.habits import Mishaps
from tools.simulator.sitting import sit_down

RECORDINGS = Path(__file__).parent / "recordings"
TRUE_SCORES = {
    "answer-about-a-card-of-the-cut": (3, 8, 11),
    "crib-card-glimpsed-in-the-play": (15, 36, 11),
    "cut-for-deal-beside-a-box": (3, 23),
    "cut-shows-a-jack-at-the-end": (61, 43),
    "fan-kept-through-a-pegged-play": (117, 120, 121),
    "filmed-card-taken-back-into-a-fan": (4, 7),
    "filmed-cards-gathered-face-up": (5, 16),
    "filmed-fans-piles-and-dithering": (17, 25),
    "filmed-held-card-that-seems-to-lie": (22, 27),
    "first-hand-held-up-with-a-card-hidden": (121, 106, 73),
    "five-card-hand-laid-out-wide": (3, 11),
    "five-card-quick-deal-with-no-crib": (24, 26),
    "four-cards-buried-unseen": (38, 36, 36),
    "hand-held-over-the-starter": (102, 114, 103),
    "hands-held-up-in-one-place": (0, 20),
    "missed-card-turned-up-after-the-game": (121, 112, 88),
    "pack-squared-face-up": (35, 24),
    "pack-turned-up-after-the-game": (121, 117),
    "pegged-play-after-a-cut-for-deal": (20, 17),
    "pegged-play-and-a-bare-table-between-hands": (79, 82, 105),
    "pegged-play-and-a-hand-with-a-gap": (55, 43),
    "pile-sorted-at-once-for-the-show": (11, 19),
    "pile-taken-apart": (114, 115),
    "quick-pile-after-a-cut-for-deal": (6, 10, 28),
    "quick-play-in-a-shared-row": (13, 21),
    "quick-play-near-the-end": (115, 108),
    "row-begins-near-the-starter": (90, 87),
    "row-grows-up-to-the-starter": (61, 54),
    "starter-passed-from-hand-to-hand": (15, 11),
    "stray-twin-of-the-starter": (9, 17),
    "taken-back-and-held-still": (60, 82),
    "taken-back-and-played-later": (88, 88),
    "taken-back-and-played-unseen": (49, 66),
    "taken-back-beside-a-card-seen-late": (21, 22),
    "taken-back-from-a-pile-under-a-sleeve": (14, 29),
    "thrown-in-with-no-starter-seen": (113, 121),
    "two-cards-of-a-hand-held-up": (73, 74, 62),
    "winning-hand-with-an-unsure-card": (121, 91),
}


def replayed(data):
    recording = decode_recording(io.BytesIO(data))
    watcher = Watcher(recording.start)
    return list(watcher.replay(recording)), watcher.session.game


@pytest.mark.parametrize("path", sorted(RECORDINGS.iterdir()), ids=lambda path: path.stem)
def test_a_recorded_deal_ends_on_its_true_score(path):
    remarks, game = replayed(path.read_bytes())
    assert game.scores == TRUE_SCORES[path.stem]
    if path.stem.startswith("filmed"):
        assert [remark["text"] for remark in remarks if remark["event"] == "question"] == []


def test_a_recording_replays_event_for_event():
    sitting = sit_down(3, 2, mishaps=Mishaps(undone=0.3, unsure=0.2, restart=0), deals=2)
    game = sitting.run().game
    remarks, again = replayed(encode_recording(sitting.session.recording()))
    assert any(remark["event"] == "question" for remark in remarks)
    assert any(event.origin == "tap" for event in game.events[1:])
    assert again.events == game.events


def test_the_tables_of_restless_hands_are_kept_small_and_whole(table):
    recorder = Recorder()
    recorder.begin(Start(table.game))
    cloth = Cloth(lambda seen: recorder.add(glance_of(seen, {})))
    cloth.hold(HANDS[0], 2.6j, swaying=True)
    tracemalloc.start()
    cloth.wait(121)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 1_000_000  # loose, they take four times as much
    assert [glance.time for glance in recorder.until(200).inputs] == [tick / 10 for tick in range(1, 1211)]
