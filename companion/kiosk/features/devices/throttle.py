"""Slows down guessing."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from companion.kiosk.errors import Refused
from companion.kiosk.features.devices.registry import digest
from companion.kiosk.limits import WRONG_GUESSES_PER_MINUTE

MINUTE = 60

T = TypeVar("T")


class Throttle:
    """Allows each address a few wrong secrets a minute. Repeating one, as a removed device does, is no new guess."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._wrong: dict[tuple[str, str], float] = {}

    def attempt(self, address: str, secret: str, look_up: Callable[[], T | None]) -> T | None:
        """The result of `look_up`, where None means a wrong guess. Past the limit it is not even called."""
        with self._lock:
            now = time.monotonic()
            self._wrong = {guess: when for guess, when in self._wrong.items() if now - when < MINUTE}
            recent = [when for (guesser, _), when in self._wrong.items() if guesser == address]
            if len(recent) >= WRONG_GUESSES_PER_MINUTE:
                wait = math.ceil(min(recent) + MINUTE - now)
                raise Refused(f"Too many wrong tries. Wait {wait} seconds, then try again.", 429)
            found = look_up()
            if found is None:
                self._wrong.setdefault((address, digest(secret)), now)
            return found
