import logging
import threading

import pytest

from companion.kiosk import logging_to
from companion.kiosk.features.computer.log import ENTRY_LENGTH, FILE_BYTES, read_log

log = logging.getLogger("companion.any")
KEY = "kQ3-x_0aB9cD8eF7gH6iJ5kL4mN3oP2qR1sT0uVwXyZ"


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("open 'rtsp://north:open-sesame@camera.test/live' failed", "sesame"),
        ("RTSP://north:open sesame@camera.test/live failed", "sesame"),
        ("http://camera.test/video?pwd=sesame and http://other.test/sesame", "sesame"),
        (f"Authorization: Bearer {KEY}", KEY),
        (f"Cookie: fifteen-two-device={KEY};", KEY),
        ("/pair#0123456789", "0123456789"),
        ("-----BEGIN PRIVATE KEY-----\nMIGHAgEA\n-----END PRIVATE KEY-----", "MIGHAgEA"),
    ],
)
def test_no_secret_reaches_the_log_even_in_an_exception(tmp_path, capsys, text, secret):
    def fail():
        raise ValueError(text)

    with logging_to(tmp_path):
        (thread := threading.Thread(target=fail)).start()
        thread.join()
    for written in (read_log(tmp_path), capsys.readouterr().err):
        assert "ValueError" in written
        assert secret not in written


def test_the_log_is_bounded_and_keeps_the_latest(tmp_path):
    with logging_to(tmp_path):
        for number in range(3 * FILE_BYTES // ENTRY_LENGTH):
            log.info("%s entry %d", "nineteen " * ENTRY_LENGTH, number)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * FILE_BYTES
    assert read_log(tmp_path).endswith(f"entry {number}\n")


def test_a_fault_in_every_frame_is_written_once(tmp_path):
    with logging_to(tmp_path):
        for _ in range(50):
            log.error("One fault.")
            log.error("Another fault.")
    assert (read_log(tmp_path).count("One fault."), read_log(tmp_path).count("Another fault.")) == (1, 1)


def test_a_log_that_cannot_be_written_troubles_nobody(tmp_path, capsys):
    (tmp_path / "log.txt").mkdir()
    with logging_to(tmp_path):
        log.info("Nowhere to go.")
    assert (read_log(tmp_path), capsys.readouterr().err) == ("", "")
