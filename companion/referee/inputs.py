"""What a session starts from, and what it is given besides tables. A list of these is a recording."""

from __future__ import annotations

from typing import NamedTuple

from companion.cribbage import Card
from companion.cribbage.game import Game
from companion.cribbage.game.events import Action, Origin
from companion.referee.phases import Preferences
from companion.referee.search import Seating
from companion.referee.sightings import Glance


class Start(NamedTuple):
    """With `swept`, the table was seen to be cleared for this deal, so whatever lies there is no part of it."""

    game: Game
    preferences: Preferences = Preferences()
    seating: Seating = Seating()
    swept: bool = False


class Logged(NamedTuple):
    action: Action
    origin: Origin = "tap"
    joined: bool = False


class Tap(NamedTuple):
    """What others have added to the log. It overtook the session's last `dropped` events, which were never stored."""

    events: tuple[Logged, ...]
    dropped: int = 0

    @classmethod
    def of(cls, *actions: Action) -> Tap:
        """One step."""
        return cls(tuple(Logged(action, joined=place > 0) for place, action in enumerate(actions)))

    @classmethod
    def between(cls, believed: Game, stored: Game) -> Tap | None:
        """What makes the session's log the stored one; None if it is."""
        if believed.events == stored.events:
            return None
        pairs = enumerate(zip(believed.events, stored.events, strict=False))
        same = next((at for at, (one, other) in pairs if one != other), min(len(believed.events), len(stored.events)))
        events = tuple(Logged(event.action, event.origin, event.joined) for event in stored.events[same:])
        return cls(events, len(believed.events) - same)


class Answer(NamedTuple):
    """To the question with this id: the value of a choice, or cards that were entered."""

    question: str
    answer: str | tuple[Card, ...]


class CountNow(NamedTuple):
    """The table asks for a seat's hand, or with None the crib, to be counted without waiting."""

    seat: int | None


Input = Glance | Tap | Answer | CountNow | Preferences
