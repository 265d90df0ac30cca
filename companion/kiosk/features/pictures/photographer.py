"""Takes a picture of the cards whenever some score."""

from __future__ import annotations

import logging
import queue
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from companion.coach.verdicts import cards_of_slot
from companion.cribbage import codes
from companion.cribbage.game import Slot, cards_in_sight
from companion.kiosk.features.camera import CameraService, Sight
from companion.kiosk.features.pictures.album import Album
from companion.kiosk.features.pictures.mask import cards_alone, completeness
from companion.kiosk.hub import Hub
from companion.kiosk.settings import Settings
from companion.store import StoredGame

TOPIC = "pictures"
SETTING = "replay_pictures"
PATIENCE = 2.0  # seconds to wait for a hand to leave the cards, or for the reader to make sense of them
GLANCE = 0.1
MOST_WAITING = 8  # each holds a frame
STOP_WAIT = 0.2

log = logging.getLogger(__name__)


def picture_name(slot: Slot) -> str:
    """A hand that is undone and shown again has the same slot but another event, and so another picture."""
    return f"{slot.id}-{slot.event}"


@dataclass(frozen=True)
class _Shot:
    game_id: str
    name: str
    wanted: frozenset[str]
    public: frozenset[str]
    sights: tuple[Sight, ...]
    deadline: float

    def merit(self, sight: Sight) -> float:
        return completeness(sight.table, self.wanted, self.public)


class Photographer:
    """The game's writer only notes what is wanted. Waiting, masking and saving happen on a thread of their own."""

    def __init__(self, album: Album, camera: CameraService, settings: Settings, hub: Hub) -> None:
        self.album = album
        self._camera = camera
        self._settings = settings
        self._hub = hub
        self._shots: queue.Queue[_Shot | None] = queue.Queue(MOST_WAITING)
        self._at_last_card: Sight | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="pictures", daemon=True)

    @property
    def is_on(self) -> bool:
        return self._settings.get(SETTING, True)

    def switch(self, on: bool) -> None:
        self._settings.set(SETTING, on)
        self._hub.publish(TOPIC)

    def notice(self, before: StoredGame | None, after: StoredGame | None) -> None:
        """Ask for a picture of each chance to score that the latest events brought."""
        sight, earlier = self._camera.latest, self._at_last_card
        if not (sight and self.is_on and before and after and before.id == after.id and after.game.deals):
            self._at_last_card = None
            return
        deal = after.game.deal
        public = frozenset(codes(cards_in_sight(deal)))
        for slot in (slot for slot in deal.slots if slot.event > len(before.game.events)):
            if slot.kind == "play":
                self._at_last_card = sight
            if slot.is_show or (slot.score and slot.score.points):
                # A go is often known only once its cards have been turned over.
                sights = (sight, earlier) if slot.kind == "go" and earlier else (sight,)
                wanted = frozenset(codes(cards_of_slot(deal, slot)))
                self._ask(_Shot(after.id, picture_name(slot), wanted, public, sights, time.monotonic() + PATIENCE))

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._ask(None)
        if self._thread.is_alive():
            self._thread.join(STOP_WAIT)

    def _ask(self, shot: _Shot | None) -> None:
        try:
            self._shots.put_nowait(shot)
        except queue.Full:
            log.warning("A picture was skipped: too many were waiting.")

    def _run(self) -> None:
        with self._carrying_on():
            self.album.sweep()
        while (shot := self._shots.get()) and not self._stopping.is_set():
            with self._carrying_on():
                self._take(shot)

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # the game matters more than its pictures
            if not self._stopping.is_set():
                log.exception("The pictures could not be brought up to date.")

    def _take(self, shot: _Shot) -> None:
        best = max(shot.sights, key=shot.merit)
        while shot.merit(best) < 1 and time.monotonic() < shot.deadline:
            if self._stopping.wait(GLANCE):
                break
            best = max(best, self._camera.latest or best, key=shot.merit)
        jpeg = cards_alone(best.frame, best.table, shot.wanted, shot.public)
        if jpeg and self.is_on:
            self.album.keep(shot.game_id, shot.name, jpeg)
            self._hub.publish(TOPIC)
