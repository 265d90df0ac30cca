"""Keeps the reader fitted to the chosen deck, and teaches that deck."""

from __future__ import annotations

import logging
import secrets
import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol, TypedDict, runtime_checkable

from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService, CameraView
from companion.kiosk.features.decks.lesson import Lesson, Shown
from companion.kiosk.features.decks.shelf import Shelf
from companion.kiosk.files import StoredFileError
from companion.kiosk.hub import Hub
from companion.kiosk.settings import Settings
from vision import ReaderError, SeenCard
from vision.arrays import Picture
from vision.reader import DeckFit, Sample, SuitReading, keep_samples, samples_of

CANNOT_LEARN = "A model of your own cannot learn a deck. Start Fifteen Two without --model."
MOST_OFFERS = 8

log = logging.getLogger(__name__)


class DeckView(TypedDict):
    id: str
    name: str
    cards: int


class ShownView(TypedDict):
    picture: str
    sure: bool
    reads: str | None  # the card that the reader is sure it is
    disputed: bool  # it is left out, unless its owner names it


class OfferView(TypedDict):
    id: str
    deck: str  # its name


class DecksView(TypedDict):
    decks: list[DeckView]
    chosen: str | None
    fitting: bool
    faults: list[str]
    can_learn: bool
    lesson: dict[str, ShownView]
    strays: dict[str, int]  # how many cards of other suits were left out of the last picture of each
    camera: CameraView


@runtime_checkable
class Learner(Protocol):
    deck: DeckFit | None

    def read_suit(self, picture: Picture, suit: str, *, insist: bool) -> SuitReading: ...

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
        self._offers: deque[tuple[str, str, list[Sample]]] = deque(maxlen=MOST_OFFERS)
        self._last_finished: str | None = None
        self._wanted = 0  # counts the changes to the chosen deck; `_fitted` is the last that the reader has
        self._fitted = 0
        self._fitted_id: str | None = None
        self._fault = ""

    @property
    def chosen(self) -> str | None:
        deck_id = self._settings.get("deck", "")
        return deck_id if deck_id in self._shelf.names and self._can_learn else None

    @property
    def in_use(self) -> str | None:
        """The name of the chosen deck."""
        return None if self._fault else self._shelf.names.get(self.chosen or "")

    def view(self) -> DecksView:
        shelf = self._shelf
        decks = [DeckView(id=deck_id, name=name, cards=shelf.sizes[deck_id]) for deck_id, name in shelf.names.items()]
        return {
            "decks": sorted(decks, key=lambda deck: deck["name"].casefold()),
            "chosen": self.chosen,
            "fitting": self._fitted != self._wanted,
            "faults": [*shelf.faults, *filter(None, [self._fault, "" if self._can_learn else CANNOT_LEARN])],
            "can_learn": self._can_learn,
            "lesson": {card: _shown_view(card, each) for card, each in self.lesson.cards.items()},
            "strays": self.lesson.strays,
            "camera": self._camera.view(),
        }

    def start(self) -> None:
        if self.chosen:
            self._refit()

    def reload(self) -> None:
        """Take up the decks of a data folder that has been restored."""
        with self._lock:
            self._shelf.reload()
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

    def read_suit(self, picture: Picture, suit: str, *, insist: bool) -> SuitReading:
        with self._camera.reader.borrow() as reader:
            if not isinstance(reader, Learner):
                raise Refused(CANNOT_LEARN)
            # What was learned of another deck must not colour this one.
            fit, reader.deck = reader.deck, None
            try:
                return reader.read_suit(picture, suit, insist=insist)
            finally:
                reader.deck = fit

    def finish_lesson(self, name: str) -> None:
        with self._lock:
            if not self.lesson.cards and self._last_finished and self._last_finished == self._shelf.id_of(name):
                return  # a second click
            if not (samples := self.lesson.samples):
                raise Refused("Show some of the deck's cards first, and check any that are marked.")
            deck = replace(self._shelf.new_deck(name), samples=tuple(keep_samples(samples)))
            self._shelf.save(deck)
            self.lesson.clear()
            self._last_finished = deck.id
            self.choose(deck.id)

    def teach(self, picture: Picture, seen: SeenCard, card: str) -> None:
        """Teach the chosen deck that `seen`, in this picture, is really `card`, unless that is no misreading of it.

        The fitting goes on in the background, and nothing is raised: a correction stands even if it cannot be taught.
        """
        with self._lock:
            if (deck_id := self.chosen) and _may_be_misread(seen, card):
                try:
                    self._add(deck_id, samples_of(picture, seen, card))
                except StoredFileError as error:
                    log.warning("%s", error)

    def offer(self, picture: Picture, seen: SeenCard, card: str) -> OfferView | None:
        """For a change that may be only a what-if: like `teach`, but nothing is learned until the offer is accepted."""
        with self._lock:
            if not (deck_id := self.chosen) or not _may_be_misread(seen, card):
                return None
            offer = OfferView(id=secrets.token_hex(6), deck=self._shelf.names[deck_id])
            self._offers.append((offer["id"], deck_id, samples_of(picture, seen, card)))
            return offer

    def accept(self, offer_id: str) -> None:
        with self._lock:
            for each, deck_id, samples in self._offers:
                if each == offer_id and deck_id in self._shelf.names:
                    return self._add(deck_id, samples)
            raise Refused("That card's picture is gone. Correct it again.", 404)

    def _add(self, deck_id: str, new: list[Sample]) -> None:
        deck = self._shelf.load(deck_id)
        # A picture that is corrected a second time loses its first name.
        others = [old for old in deck.samples if all(old.png != sample.png for sample in new)]
        self._shelf.save(replace(deck, samples=tuple(keep_samples([*others, *new]))))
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
            except Exception:  # a later fit may be waiting for this thread
                log.exception("A deck could not be fitted.")
                self._fault = "The chosen deck is not in use: it could not be learned. Choose it again, or forget it."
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


def _may_be_misread(seen: SeenCard, card: str) -> bool:
    """A card that the reader was sure of may have an odd letter or an odd suit sign, but is not another card whole."""
    return not seen.sure or (card[0] == seen.card[0]) != (card[1] == seen.card[1])


def _shown_view(card: str, shown: Shown) -> ShownView:
    picture, disputed = f"/_/decks/lesson/corner.jpg?card={card}&v={shown.stamp}", shown.is_disputed_as(card)
    return {"picture": picture, "sure": shown.sure and not disputed, "reads": shown.reads, "disputed": disputed}
