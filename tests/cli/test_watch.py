import gzip
import json

import cv2
import numpy as np
import pytest

from companion.referee import encode_recording, watch_tables
from tests.support.cli import run
from tests.support.tabletop import Cloth, Tabletop


@pytest.fixture(scope="module")
def recording():
    table = Tabletop()
    table.worked_play()
    table.worked_show(crib="KD 2C 3D 4H/AH")
    table.wait(4)
    table.answer("AH")
    table.sweep()
    return encode_recording(table.session.recording())


def test_a_recording_is_replayed_with_its_own_names_and_answers_and_explained(tmp_path, recording):
    (tmp_path / "wrong.recording").write_bytes(recording)
    lines = run("watch", str(tmp_path / "wrong.recording"), "--json", "--explain").stdout.splitlines()
    *events, last = map(json.loads, lines)
    assert last == {"scores": {"North": 12, "South": 19}, "winner": None}
    assert [event["answer"] for event in events if event["event"] == "question"] == ["AH"]
    assert "  0.4 for the 5♦: a go was said" in [reason for event in events for reason in event.get("why", ())]


def changed(**fields):
    return lambda data: gzip.compress(json.dumps(json.loads(gzip.decompress(data)) | fields).encode())


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[:-40], "is damaged or cut short"),
        (lambda data: gzip.compress(b"some other archive"), "is neither a video nor a recording"),
        (changed(fifteen_two_recording=2), "was saved by a newer Fifteen Two"),
        (changed(spots=[]), "is damaged"),
        (changed(inputs=[["tap", [['{"is":"lay","seat":7,"card":["5H"]}', "tap", False]], 0]]), "is damaged"),
        (lambda data: b"not a video", "is not a video"),
    ],
)
def test_a_file_that_cannot_be_watched_is_refused(tmp_path, recording, spoil, words):
    (tmp_path / "notes.mp4").write_bytes(spoil(recording))
    assert f"notes.mp4 {words}" in run("watch", str(tmp_path / "notes.mp4")).refusal


def test_a_deck_that_was_never_learned_is_refused(tmp_path):
    (tmp_path / "game.mp4").write_text("not a video")
    assert "Blue" in run("watch", str(tmp_path / "game.mp4"), "--deck", "Blue", "--data", str(tmp_path)).refusal


def test_a_video_that_is_cut_short_is_scored_with_a_warning(tmp_path):
    path = tmp_path / "game.avi"
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 5, (160, 120))
    for _ in range(100):
        video.write(np.full((120, 160, 3), 90, np.uint8))
    video.release()
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    done = run("watch", str(path))
    assert (done.stdout.strip(), "game.avi is cut short" in done.stderr) == ("Pone 0, Dealer 0.", True)


def test_a_crib_that_was_not_seen_is_left_open():
    tables = []
    cloth = Cloth(tables.append)
    cloth.worked_play()
    cloth.worked_show(crib="")
    cloth.sweep()
    *events, last = watch_tables(tables)
    assert [(event["kind"], event["answer"]) for event in events if event["event"] == "question"] == [("crib", None)]
    assert last["scores"] == {"Pone": 12, "Dealer": 12}
