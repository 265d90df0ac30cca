"""The learned decks in the data folder, a file each."""

from __future__ import annotations

import base64
import secrets
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from companion.kiosk.errors import Refused
from companion.kiosk.files import StoredFileError, damaged, load_versioned, save_versioned
from vision import DECK
from vision.reader import Sample

FORMAT = 1
LONGEST_NAME = 40
MOST_DECKS = 30


@dataclass(frozen=True)
class Deck:
    """Pictures of indices are what is kept, and not the fit to them, so that a deck outlives the model."""

    id: str
    name: str
    samples: tuple[Sample, ...] = ()


def _tidied(typed_name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed_name).split())


class Shelf:
    """A file that cannot be opened is left as it is, and `faults` says why."""

    def __init__(self, data: Path) -> None:
        self._folder = data / "decks"
        self.reload()

    def reload(self) -> None:
        self.names: dict[str, str] = {}
        self.sizes: dict[str, int] = {}  # how many of the 52 cards each has a picture of
        self.faults: list[str] = []
        for path in sorted(self._folder.glob("[!.]*.json")):
            try:
                self._note(self.load(path.stem))
            except StoredFileError as error:
                self.faults.append(str(error))

    def new_deck(self, typed_name: str) -> Deck:
        """An empty deck, not yet saved."""
        name = _tidied(typed_name)
        if not name or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise Refused("Give the deck a name, such as “Blue backs”.")
        if len(name) > LONGEST_NAME:
            raise Refused(f"That name is too long: the limit is {LONGEST_NAME} characters.")
        if self.id_of(name):
            raise Refused(f"There is already a deck called “{name}”. Choose another name.")
        if len(self.names) >= MOST_DECKS:
            raise Refused(f"There is room for {MOST_DECKS} decks. Forget one first.")
        return Deck(secrets.token_hex(6), name)

    def id_of(self, typed_name: str) -> str | None:
        wanted = _tidied(typed_name).casefold()
        return next((deck_id for deck_id, name in self.names.items() if name.casefold() == wanted), None)

    def named(self, typed_name: str) -> Deck:
        if deck_id := self.id_of(typed_name):
            return self.load(deck_id)
        names = ", ".join(f"“{name}”" for name in sorted(self.names.values()))
        others = f"The decks are {names}." if names else f"None has been learned in {self._folder.parent}."
        raise Refused(" ".join([f"There is no deck called “{_tidied(typed_name)}”.", others, *self.faults]))

    def load(self, deck_id: str) -> Deck:
        path = self._path(deck_id)
        stored = load_versioned(path, FORMAT)
        if stored is None:
            raise StoredFileError(f"{path} is gone.")
        try:
            samples = [Sample(each["card"], base64.b64decode(each["png"], validate=True)) for each in stored["samples"]]
        except (KeyError, TypeError, ValueError) as error:
            raise damaged(path) from error
        if not isinstance(stored.get("name"), str) or any(sample.card not in DECK for sample in samples):
            raise damaged(path)
        return Deck(deck_id, stored["name"], tuple(samples))

    def save(self, deck: Deck) -> None:
        try:
            self._folder.mkdir(exist_ok=True)
        except OSError as error:
            raise StoredFileError(f"Cannot save the deck: {error.strerror or error}.") from error
        samples = [{"card": sample.card, "png": base64.b64encode(sample.png).decode()} for sample in deck.samples]
        save_versioned(self._path(deck.id), FORMAT, {"name": deck.name, "samples": samples})
        self._note(deck)

    def forget(self, deck_id: str) -> None:
        try:
            self._path(deck_id).unlink(missing_ok=True)
        except OSError as error:
            raise StoredFileError(f"Cannot forget the deck: {error.strerror or error}.") from error
        self.names = {other: name for other, name in self.names.items() if other != deck_id}

    def _path(self, deck_id: str) -> Path:
        return self._folder / f"{deck_id}.json"

    def _note(self, deck: Deck) -> None:
        # `names` is replaced and never changed, so that a page can list it without a lock.
        self.sizes[deck.id] = len({sample.card for sample in deck.samples})
        self.names = {**self.names, deck.id: deck.name}
