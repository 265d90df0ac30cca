"""The paired devices, in `devices.json`. Only digests of their keys are stored."""

from __future__ import annotations

import hashlib
import secrets
import threading
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from companion.kiosk.errors import Refused
from companion.kiosk.files import damaged, load_versioned, save_versioned
from companion.kiosk.limits import DEVICES

FORMAT = 1

# How a key travels: as a cookie over HTTP, as a cookie over HTTPS, or as a script's token. Each works only its own way.
Channel = Literal["http", "https", "token"]


class Device(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    name: str
    paired: date
    digests: dict[Channel, str]


class Stored(BaseModel):
    devices: list[Device]


def digest(secret: str) -> str:
    """Secrets are long and random, so a plain hash will do, and comparing hashes leaks nothing through timing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Registry:
    """Every change is on disk before it takes effect."""

    def __init__(self, data: Path) -> None:
        self._path = data / "devices.json"
        self._lock = threading.Lock()
        try:
            stored = Stored.model_validate(load_versioned(self._path, FORMAT) or {"devices": []})
        except ValidationError as error:
            raise damaged(self._path) from error
        self._devices = {device.id: device for device in stored.devices}

    def all(self) -> list[Device]:
        return list(self._devices.values())

    def has(self, device_id: str) -> bool:
        return device_id in self._devices

    def holder(self, channel: Channel, key: str) -> Device | None:
        wanted = digest(key)
        return next((device for device in self.all() if device.digests.get(channel) == wanted), None)

    def add(self, name: str, channel: Channel) -> tuple[Device, str]:
        """A new device, and its key."""
        key = secrets.token_urlsafe(32)
        with self._lock:
            if len(self._devices) >= DEVICES:
                raise Refused(f"The kiosk has its limit of {DEVICES} devices. Remove one first.", 409)
            device = Device(
                id=secrets.token_hex(8), name=self._unused(name), paired=date.today(), digests={channel: digest(key)}
            )
            self._store({**self._devices, device.id: device})
        return device, key

    def issue_key(self, device_id: str, channel: Channel) -> str:
        """A new key for one channel of a device, in place of any that it had there."""
        key = secrets.token_urlsafe(32)
        with self._lock:
            device = self._known(device_id)
            changed = device.model_copy(update={"digests": {**device.digests, channel: digest(key)}})
            self._store({**self._devices, device_id: changed})
        return key

    def rename(self, device_id: str, name: str) -> None:
        with self._lock:
            device = self._known(device_id)
            if name != device.name:
                self._store({**self._devices, device_id: device.model_copy(update={"name": self._unused(name)})})

    def remove(self, device_id: str) -> None:
        with self._lock:
            self._known(device_id)
            self._store({key: device for key, device in self._devices.items() if key != device_id})

    def _known(self, device_id: str) -> Device:
        if device_id not in self._devices:
            raise Refused("That device is not paired.", 404)
        return self._devices[device_id]

    def _unused(self, name: str) -> str:
        taken = {device.name for device in self._devices.values()}
        return next(new for new in (name, *(f"{name} {n}" for n in range(2, len(taken) + 2))) if new not in taken)

    def _store(self, devices: dict[str, Device]) -> None:
        save_versioned(self._path, FORMAT, Stored(devices=list(devices.values())).model_dump(mode="json"))
        self._devices = devices


def check_devices(data: Path) -> None:
    """Raise `StoredFileError` if a data folder's devices could not be opened. Nothing is written."""
    Registry(data)
