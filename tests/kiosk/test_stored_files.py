import errno
import os
import shutil
from pathlib import Path

import pytest

from companion.kiosk import StartError, StoredFileError
from companion.kiosk.features.devices.registry import Registry
from companion.kiosk.settings import Settings

VERSION_1 = Path(__file__).parent / "stored"


def test_version_1_settings_open_and_keep_what_they_held(tmp_path):
    shutil.copy(VERSION_1 / "settings.json", tmp_path)
    Settings(tmp_path).set("mute", True)
    settings = Settings(tmp_path)
    assert settings.get("camera", {}) == {"spec": "1", "name": "Overhead"}
    assert settings.get("home_port", 0) == 8153
    assert settings.get("mute", False) is True
    assert settings.get("home_port", "of another type") == "of another type"


def test_version_1_devices_open():
    registry = Registry(VERSION_1)
    assert registry.holder("http", "plain key").name == registry.holder("https", "secure key").name == "North's phone"
    assert registry.holder("token", "script key").name == "Button box"


@pytest.mark.parametrize("name", ["settings.json", "devices.json"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 2}', "newer Fifteen Two"),
        (b"", "damaged"),
        (b"\xff\xfe\xfd", "damaged"),
        (b"[1]", "damaged"),
        (b'{"format": 1, "settings": 5, "devices": [5]}', "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_named_and_left_alone(make_kiosk, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(StartError, match=f"{name}.*{cause}"):
        make_kiosk(data=tmp_path)
    assert (tmp_path / name).read_bytes() == content


def test_a_full_disk_changes_nothing(tmp_path, monkeypatch):
    settings = Settings(tmp_path)
    settings.set("mute", False)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoredFileError, match="No space left"):
        settings.set("mute", True)
    assert settings.get("mute", True) is Settings(tmp_path).get("mute", True) is False
    assert os.listdir(tmp_path) == ["settings.json"]
