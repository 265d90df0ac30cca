"""Pairing codes: short-lived, and good for one use."""

from __future__ import annotations

import secrets
import threading
import time
import unicodedata
from dataclasses import dataclass

from companion.kiosk.features.devices.registry import digest

INVITATION_SECONDS = 300

# Crockford's base 32, which can be read from a screen and typed. Ten of them make 50 bits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
LENGTH = 10


@dataclass(frozen=True)
class Invitation:
    code: str
    expires: float  # by the wall clock, since a monotonic one stands still while a laptop sleeps
    device_id: str | None  # set if it only carries a paired device over to HTTPS
    as_camera: bool = False  # its link goes straight on to the camera's page

    @property
    def spaced(self) -> str:
        return f"{self.code[: LENGTH // 2]}-{self.code[LENGTH // 2 :]}"

    def link(self, url: str) -> str:
        """The code is in the fragment, so a scanner that fetches the link for a preview does not use it up."""
        return f"{url}/pair{'?camera' if self.as_camera else ''}#{self.code}"


class Invitations:
    """Each place that shows a code (the page, the terminal, a device bound for HTTPS) has one at a time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_place: dict[str, Invitation] = {}

    def issue(self, place: str, device_id: str | None = None, *, as_camera: bool = False) -> Invitation:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        invitation = Invitation(code, time.time() + INVITATION_SECONDS, device_id, as_camera)
        with self._lock:
            self._by_place[place] = invitation
        return invitation

    def current(self, place: str) -> Invitation | None:
        invitation = self._by_place.get(place)
        return invitation if invitation and self.seconds_left(invitation) > 0 else None

    def seconds_left(self, invitation: Invitation) -> float:
        return invitation.expires - time.time()

    def redeem(self, typed: str, *, secure: bool) -> Invitation | None:
        """Use up the invitation with this code, however it was typed."""
        letters = unicodedata.normalize("NFKC", typed).upper().translate(LOOKALIKES)
        wanted = digest("".join(filter(str.isalnum, letters)))
        with self._lock:
            for place, invitation in self._by_place.items():
                if digest(invitation.code) == wanted and (secure or invitation.device_id is None):
                    del self._by_place[place]
                    return invitation if self.seconds_left(invitation) > 0 else None
        return None

    def withdraw(self, place: str) -> None:
        with self._lock:
            self._by_place.pop(place, None)

    def withdraw_all(self) -> None:
        with self._lock:
            self._by_place.clear()
