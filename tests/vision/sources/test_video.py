import subprocess
import sys

import cv2
import numpy as np
import pytest

from tests.support.drivers import level, reaches
from tests.support.kiosk import PATIENCE
from tests.support.paths import REPO
from tests.support.pictures import write_fade
from vision.sources import SourceError, open_source, video_frames

DEMO = REPO / "samples" / "demo.mp4"


def noisy_video(path):
    """Six seconds, at ten frames a second and about 1 kB a frame."""
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 10, (64, 48))
    for picture in np.random.default_rng(1).integers(0, 64, (60, 48, 64, 3), np.uint8):
        writer.write(picture)
    writer.release()
    return path


def times_and_warnings(path):
    warnings = []
    return [frame.time for frame in video_frames(path, warn=warnings.append)], " ".join(warnings)


def test_a_video_plays_to_its_end(tmp_path, start):
    source = start(write_fade(tmp_path / "fade.avi", frames=5, fps=50))
    assert reaches(source, "ended").message == "The video has ended."
    source.stop()
    assert source.next_frame(PATIENCE) is None


def test_video_frames_come_with_their_times(tmp_path):
    path = write_fade(tmp_path / "fade.avi").rename(tmp_path / "Bésigue 手札 100%d.avi")
    assert [level(frame) for frame in video_frames(path)] == list(range(0, 200, 10))
    sampled = [(round(frame.time, 2), level(frame)) for frame in video_frames(path, fps=5)]
    assert sampled == [(0, 0), (0.2, 40), (0.4, 80), (0.6, 120), (0.8, 160)]


@pytest.mark.parametrize("suffix", ["mp4", "mkv"])
def test_a_video_is_read_on_past_16_kB_of_zeros(tmp_path, suffix):
    path = noisy_video(tmp_path / f"game.{suffix}")
    whole, warnings = times_and_warnings(path)
    assert (len(whole), warnings) == (60, "")
    content = bytearray(path.read_bytes())
    content[len(content) // 4 : len(content) // 4 + 16384] = bytes(16384)
    path.write_bytes(content)
    times, warnings = times_and_warnings(path)
    assert times[-1] == pytest.approx(whole[-1])
    assert len(times) < 60
    assert warnings.startswith((f"{path.name} has no picture from 0:0", f"{path.name} is damaged at 0:0"))


@pytest.mark.parametrize("suffix", ["avi", "mkv"])
def test_a_video_that_is_cut_short_gives_what_it_has_and_says_so(tmp_path, start, suffix):
    path = noisy_video(tmp_path / f"game.{suffix}")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 3])
    times, warnings = times_and_warnings(path)
    assert 10 < len(times) < 30
    assert warnings == f"{path.name} is cut short: it ends at 0:0{round(len(times) / 10)}, not 0:06."
    assert reaches(start(path), "ended").message == f"The video has ended. {warnings}"


def test_an_opencv_without_ffmpeg_is_named_as_the_cause(monkeypatch):
    monkeypatch.setattr(cv2.videoio_registry, "hasBackend", lambda backend: False)
    unopened = cv2.VideoCapture()
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: unopened)
    for spec in (str(DEMO), "rtsp://127.0.0.1/table"):
        with pytest.raises(SourceError, match="has no FFmpeg"):
            open_source(spec)


def test_ffmpeg_prints_nothing_of_its_own(tmp_path):
    """In a process of its own, since on Windows FFmpeg writes where pytest cannot capture."""
    path = noisy_video(tmp_path / "game.mkv")
    path.write_bytes(path.read_bytes()[:30000])
    play = "import pathlib, sys, vision.sources as s; list(s.video_frames(pathlib.Path(sys.argv[1]), warn=print))"
    done = subprocess.run([sys.executable, "-c", play, path], capture_output=True, text=True)
    assert "cut short" in done.stdout
    assert done.stderr == ""
