"""All that bears on one deal's play. It is frozen, and is the key under which the search's results are kept."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from companion.cribbage import Card, Variant

if TYPE_CHECKING:
    from companion.referee.search.seating import Seating


class Laying(NamedTuple):
    """A card that may have been played. One with no `time` was not seen in the play, but must belong somewhere."""

    number: int  # of its sighting
    cards: tuple[Card, ...]
    time: float | None
    place: complex | None = None
    size: float = 1.0
    arm: complex | None = None
    keep: float = 0.0  # the cost of its having been played
    skip: float = 0.0  # and of its not having been
    cleared: float = 0.0  # the signs, all told, that the table was cleared of a count before it came
    bare_since: float | None = None  # when, if that was just before it
    on: int | None = None  # the laying that it buried
    timely: bool = True  # the pause before it is real, and not made up from the log
    told: bool = False  # the table says that it was played
    second_chance: bool = False  # it is another laying's card, which was surely played, if not then
    logged_seat: int | None = None  # by the camera's own word, before a restart
    fan: int | None = None  # in which it was held before
    held_until: float | None = None  # when it was last seen there, if it was not seen to be played
    hand: int | None = None  # in which it was shown afterwards


class Gap(NamedTuple):
    """A time in which a card could have come unseen, at this cost."""

    start: float
    end: float
    cost: float


class Hand(NamedTuple):
    """Cards that were shown together, and for each seat the cost of their being that seat's."""

    size: int
    owners: tuple[float, ...]


class Word(NamedTuple):
    """What the table has said of the play. A card that comes after None is the lead."""

    follows: tuple[tuple[Card | None, Card], ...] = ()
    nothing_missed_after: frozenset[Card | None] = frozenset()
    none_missed: bool = False
    seats: tuple[tuple[Card, int], ...] = ()
    opens: tuple[tuple[Card, bool], ...] = ()
    go_after: frozenset[Card] = frozenset()
    no_go_after: frozenset[Card] = frozenset()


class Evidence(NamedTuple):
    """With `finished`, the play is over, so whatever it lacks was missed."""

    variant: Variant
    dealer: int
    seating: Seating
    layings: tuple[Laying, ...] = ()
    gaps: tuple[Gap, ...] = ()
    hands: tuple[Hand, ...] = ()
    word: Word = Word()
    counted: frozenset[int | None] = frozenset()  # the seats whose hands were in the log before a restart
    finished: bool = False
    turns_cards: bool = False
    mirrored: bool = False
    began: float | None = None  # when the starter was turned
