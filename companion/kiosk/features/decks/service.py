"""Keeps the reader fitted to the chosen deck, and teaches that deck."""

from __future__ import annotations

import logging
import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol, TypedDict, runtime_checkable

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService, CameraView
from companion.kiosk.features.decks.lesson import Lesson
from companion.kiosk.features.decks.shelf import Deck, Shelf
from companion.kiosk.files import StoredFileError
from companion.kiosk.hub import Hub
from companion.kiosk.settings import Settings
from vision import ReaderError, SeenCard
from vision.arrays import Picture
from vision.reader import DeckFit, Sample, keep_samples, samples_of

CANNOT_LEARN = "A model of your own cannot learn a deck. Start Fifteen Two without --model."

log = logging.getLogger(__name__)


class DeckView(TypedDict):
    id: str
    name: str
    cards: int


class ShownView(TypedDict):
    picture: str
    sure: bool


class DecksView(TypedDict):
    decks: list[DeckView]
    chosen: str | None
    fitting: bool
    faults: list[str]
    can_learn: bool
    lesson: dict[str, ShownView]
    camera: CameraView


@runtime_checkable
class Learner(Protocol):
    deck: DeckFit | None

    def read_suit(self, picture: Picture, suit: str) -> tuple[SeenCard, ...]: ...

    def fit(self, samples: Sequence[Sample]) -> DeckFit | None: ...


class DeckService:
    def __init__(self, shelf: Shelf, camera: CameraService, settings: Settings, hub: Hub, *, can_learn: bool) -> None:
        self.lesson = Lesson()
        self._settings = settings
        self._hub = hub
        self._camera = camera
        self._shelf = shelf
        self._can_learn = can_learn
        self._lock = threading.RLock()
        self._before_teaching: Deck | None = None
        self._wanted = 0  # counts the changes to the chosen deck; `_fitted` is the last that the reader has
        self._fitted = 0
        self._fitted_id: str | None = None
        self._fault = ""

    @property
    def chosen(self) -> str | None:
        deck_id = self._settings.get("deck", "")
        return deck_id if deck_id in self._shelf.names and self._can_learn else None

    def view(self) -> DecksView:
        shelf = self._shelf
        decks = [DeckView(id=deck_id, name=name, cards=shelf.sizes[deck_id]) for deck_id, name in shelf.names.items()]
        shown = self.lesson.cards.items()
        return {
            "decks": sorted(decks, key=lambda deck: deck["name"].casefold()),
            "chosen": self.chosen,
            "fitting": self._fitted != self._wanted,
            "faults": [*shelf.faults, *filter(None, [self._fault, "" if self._can_learn else CANNOT_LEARN])],
            "can_learn": self._can_learn,
            "lesson": {
                card: {"picture": f"/_/decks/lesson/corner.jpg?card={card}&v={each.stamp}", "sure": bool(each.sure)}
                for card, each in shown
            },
            "camera": self._camera.view(),
        }

    def start(self) -> None:
        if self.chosen:
            self._refit()

    def reload(self) -> None:
        """Take up the decks of a data folder that has been restored."""
        with self._lock:
            self._shelf.reload()
            self._before_teaching = None
            self._refit()

    def choose(self, deck_id: str | None) -> None:
        with self._lock:
            if deck_id is not None:
                self._require(deck_id)
            self._settings.set("deck", deck_id or "")
            self._refit()

    def forget(self, deck_id: str) -> None:
        with self._lock:
            self._require(deck_id)
            if deck_id == self.chosen:
                self.choose(None)
            self._shelf.forget(deck_id)

    def read_suit(self, picture: Picture, suit: str) -> tuple[SeenCard, ...]:
        with self._camera.reader.borrow() as reader:
            if not isinstance(reader, Learner):
                raise Refused(CANNOT_LEARN)
            # What was learned of another deck must not colour this one.
            fit, reader.deck = reader.deck, None
            try:
                return reader.read_suit(picture, suit)
            finally:
                reader.deck = fit

    def finish_lesson(self, name: str) -> None:
        with self._lock:
            if not (samples := self.lesson.samples):
                raise Refused("Show some of the deck's cards first.")
            deck = replace(self._shelf.new_deck(name), samples=tuple(keep_samples(samples)))
            self._shelf.save(deck)
            self.lesson.clear()
            self.choose(deck.id)

    def teach(self, picture: Picture, seen: SeenCard, card: str) -> str | None:
        """Teach the chosen deck that `seen`, in this picture, is really `card`. Returns its name, if it learned.

        The fitting goes on in the background, and nothing is raised: a correction stands even if it cannot be taught.
        """
        with self._lock:
            if (deck_id := self.chosen) is None:
                return None
            new = samples_of(picture, seen, card)
            try:
                deck = self._shelf.load(deck_id)
                # A picture that is corrected a second time loses its first name.
                others = [old for old in deck.samples if all(old.png != sample.png for sample in new)]
                self._shelf.save(replace(deck, samples=tuple(keep_samples([*others, *new]))))
            except StoredFileError as error:
                log.warning("%s", error)
                return None
            self._before_teaching = deck
            self._refit()
            return deck.name

    def unteach(self) -> None:
        """Take back the last correction that was taught."""
        with self._lock:
            deck, self._before_teaching = self._before_teaching, None
            if deck is None or deck.id not in self._shelf.names:
                raise Refused("There is no correction to take back.")
            self._shelf.save(deck)
            self._refit()

    def _require(self, deck_id: str) -> None:
        if deck_id not in self._shelf.names:
            raise Refused("There is no such deck.", 404)

    def _refit(self) -> None:
        with self._lock:
            is_idle = self._fitted == self._wanted
            self._wanted += 1
            if is_idle:
                threading.Thread(target=self._catch_up, name="deck", daemon=True).start()
        self._hub.publish("decks")

    def _catch_up(self) -> None:
        is_behind = True
        while is_behind:
            with self._lock:
                wanted, deck_id = self._wanted, self.chosen
            try:
                self._fault = ""
                self._apply(deck_id)
            except (ReaderError, StoredFileError) as error:
                self._fault = f"The chosen deck is not in use. {error}"
            finally:
                with self._lock:
                    self._fitted = wanted
                    is_behind = wanted != self._wanted
                self._hub.publish("decks")

    def _apply(self, deck_id: str | None) -> None:
        fit = None
        try:
            # A reader of its own does the fitting, so that the camera need not wait.
            if deck_id is not None and isinstance(fitter := self._camera.reader.open_another(), Learner):
                fit = fitter.fit(self._shelf.load(deck_id).samples)
        finally:
            with self._camera.reader.borrow() as reader:
                if isinstance(reader, Learner):
                    reader.deck = fit
        if deck_id != self._fitted_id:
            self._fitted_id = deck_id
            self._camera.look_afresh()
