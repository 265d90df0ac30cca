"""Who is a newcomer, and leading them from what they have to a first game."""

from __future__ import annotations

from typing import Literal, TypedDict

from companion.kiosk.core import Core
from companion.kiosk.features.count import Counter
from companion.kiosk.features.devices import Pairing
from companion.kiosk.features.follow import Follower
from companion.store import Store

TOPIC = "welcome"
SETTING = "welcomed"

Kit = Literal["laptop", "phone", "webcam", "none"]


class GuideView(TypedDict):
    leading: bool
    counted: bool
    playing: bool


class Guide:
    """Only the choices are stored. After a restart nobody is being led, and the menu is back."""

    def __init__(self, core: Core, store: Store, counter: Counter, follower: Follower, pairing: Pairing) -> None:
        self._core, self._store = core, store
        self._counter, self._follower, self._pairing = counter, follower, pairing
        self.kit: Kit | None = None  # of whoever is being led

    def awaits_newcomer(self) -> bool:
        """Whether nothing has been chosen yet, on a page or with `--camera` or `--demo`, and nothing played."""
        return not (
            self._core.options.camera is not None
            or self._core.settings.names()
            or self._pairing.registry.all()
            or self._store.damage
            or self._store.latest_setup()
        )

    def lead(self, kit: Kit) -> None:
        if kit == "phone":
            self._pairing.invite_on_page(as_camera=True)
        self._counter.set_mode("", "held" if kit == "laptop" else "tap" if kit == "none" else "table")
        # A laptop's own camera faces the players, and would take the cards in their hands for cards played.
        self._follower.choose("off" if kit == "laptop" else "game", None)
        self._set(kit)

    def leave(self) -> None:
        self._set(None)

    def view(self) -> GuideView:
        return {
            "leading": self.kit is not None,
            "counted": self._counter.view()["count"] is not None,
            "playing": self._store.on_table() is not None,
        }

    def _set(self, kit: Kit | None) -> None:
        self._core.settings.set(SETTING, True)
        self.kit = kit
        self._core.hub.publish(TOPIC)
