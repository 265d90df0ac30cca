from tests.support.cli import run


def test_a_file_that_is_no_video_is_refused(tmp_path):
    (tmp_path / "notes.mp4").write_text("not a video")
    assert "notes.mp4" in run("watch", str(tmp_path / "notes.mp4")).refusal
