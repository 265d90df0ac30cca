"""The counting page's state: the hand that every screen shows, kept up with the camera."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import get_args

from companion.counting import CardsInView, HandWatch, advise, typed_hand
from companion.cribbage import STANDARD, Card, Variant
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.count.photo import Snapshot
from companion.kiosk.features.count.sheet import Sheet
from companion.kiosk.features.count.view import CountView, Mode
from companion.kiosk.features.decks import DeckService, OfferView
from companion.kiosk.features.game import GameService
from companion.kiosk.features.settle import SuitsTold
from companion.kiosk.hub import Hub
from companion.kiosk.settings import Settings
from vision import Quality, Reading, Table
from vision.arrays import Picture

MOST_SCREENS = 16
NEXT_HAND = "Lay the next hand."


class Counter:
    """While a deal is live the camera is ignored, and each screen has a hand of its own that no other can see."""

    def __init__(
        self,
        camera: CameraService,
        games: GameService,
        settings: Settings,
        hub: Hub,
        decks: DeckService,
        *,
        camera_was_given: bool,
    ) -> None:
        self._camera = camera
        self._games = games
        self._settings = settings
        self._hub = hub
        self._decks = decks
        remembered = settings.get("counting", "")
        self._mode: Mode | None = next((mode for mode in get_args(Mode) if mode == remembered), None)
        if camera_was_given and self._mode != "held":
            self._mode = "table"
        self._lock = threading.RLock()
        self._shared = self._new_sheet()
        self._private: dict[str, Sheet] = {}
        self._deal_variant: Variant | None = None  # the game's, while a deal is live
        self._watch = self._new_watch()
        self._conditions = 0, Quality()

    def see(self, table: Table, frame: Picture) -> None:
        hidden = self._camera.hidden
        with self._lock:
            self._follow_deal(hidden)
            if hidden or self._mode == "tap":
                return
            self._watch.full = self._shared.laid.full
            showing = self._watch.see(table)
            is_taken = showing is not None and (self._shared.is_live or len(showing.cards) == self._shared.laid.full)
            if showing and is_taken:
                self._shared.show(showing, frame, time.monotonic())
                self._cleared_in_view = False
            before = self._advice()
            if not table.moving or is_taken:
                self._conditions = len(table.unread), table.quality
            if is_taken or self._advice() != before:
                self._hub.publish("count")

    def set_mode(self, screen: str, mode: Mode) -> None:
        self._settings.set("counting", mode)
        with self.editing(screen) as sheet:
            if mode == self._mode:
                return
            if self._mode and (sheet.photo or self._mode == "tap"):
                sheet.clear(time.monotonic())
            self._mode = mode
            self._watch = self._new_watch()

    def set_five_card(self, screen: str, five_card: bool) -> None:
        """Outside a game. During one, a hand is as that game has it."""
        self._settings.set("counting-five-card", five_card)
        with self.editing(screen):
            if self._shared.laid.variant.five_card != five_card:
                self._shared = self._new_sheet()
                self._watch = self._new_watch()

    def take_photo(self, screen: str, picture: Picture, reading: Reading) -> None:
        photo, now = Snapshot.of(picture, reading), time.monotonic()
        with self.editing(screen) as sheet:
            sheet.show(CardsInView(()), picture, now)
            sheet.show(CardsInView(reading.cards), picture, now, photo)

    def add(self, screen: str, card: Card, *, or_start_again: bool) -> None:
        with self.editing(screen) as sheet:
            sheet.add(card, time.monotonic(), or_start_again=or_start_again)

    def type_in(self, screen: str, text: str, told: SuitsTold) -> None:
        with self.editing(screen) as sheet:
            laid, now = sheet.laid, time.monotonic()
            said = laid.crib if len(laid.places) < laid.full else laid.crib_was_said_ahead(now) or None
            hand, starter, crib = typed_hand(text, laid.variant, said)
            # Asked as of a hand, the answer holds for a crib too, should Crib be pressed later.
            suits = told.suits(hand, starter, laid.variant, crib=len(hand) != laid.variant.hand_size)
            sheet.clear(now)
            laid.type_in(hand, starter, crib=crib, suits=suits)

    def correct(self, screen: str, shown: Card, card: Card) -> OfferView | None:
        """Say what a card really is. It may be a what-if, so the deck in use only offers to learn it."""
        with self.editing(screen) as sheet:
            seen = sheet.laid.correct(shown, card).seen
            corner = sheet.cutout(seen.card) if seen else None
        return self._decks.offer(corner.picture, corner.seen, str(card)) if corner else None

    def clear(self, screen: str, *, keep_starter: bool) -> None:
        with self.editing(screen) as sheet:
            # Cards that are cleared while they lie in view stay cleared; in any other case, look again.
            if self._mode == "held" or not sheet.is_live or not sheet.laid.places:
                self._watch = self._new_watch()
            else:
                self._cleared_in_view = True
            sheet.clear(time.monotonic(), keep_starter=keep_starter)

    @contextmanager
    def editing(self, screen: str) -> Iterator[Sheet]:
        with self.sheet(screen, keep=True) as sheet:
            yield sheet
        self._hub.publish("count")

    @contextmanager
    def sheet(self, screen: str, *, keep: bool = False) -> Iterator[Sheet]:
        """The hand that `screen` may see."""
        hidden = self._camera.hidden
        with self._lock:
            self._follow_deal(hidden)
            sheet = self._private.get(screen) or Sheet(self._deal_variant) if self._deal_variant else self._shared
            if hidden and keep:
                self._private[screen] = self._private.pop(screen, sheet)
                if len(self._private) > MOST_SCREENS:
                    del self._private[next(iter(self._private))]
            yield sheet

    def view(self, screen: str = "") -> CountView:
        camera = self._camera.view()
        with self.sheet(screen) as sheet:
            view: CountView = {"mode": self._mode, "camera": camera, "deck": self._decks.in_use, **sheet.view()}
            if sheet is self._shared and sheet.photo is None:
                view["advice"] = self._advice()
                view["unread"] = self._conditions[0] if view["advice"] else 0
            return view

    def _new_sheet(self) -> Sheet:
        return Sheet(Variant(five_card=self._settings.get("counting-five-card", False)))

    def _new_watch(self) -> HandWatch:
        self._cleared_in_view = False
        return HandWatch(self._shared.laid.full, held_up=self._mode == "held")

    def _advice(self) -> str:
        is_looking = self._mode != "tap" and self._shared.is_live and self._camera.latest is not None
        if is_looking and self._cleared_in_view and not self._shared.laid.places:
            return NEXT_HAND
        return advise(len(self._shared.laid.places), self._shared.laid.full, *self._conditions) if is_looking else ""

    def _follow_deal(self, hidden: bool) -> None:
        game = self._games.game_on_table
        variant = (game.variant if game else STANDARD) if hidden else None
        if variant != self._deal_variant:
            self._deal_variant = variant
            self._shared, self._private = self._new_sheet(), {}
            self._watch = self._new_watch()
            self._conditions = 0, Quality()
            self._hub.publish("count")
