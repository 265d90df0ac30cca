"""How long each card on the table has read as it does now, and how long it lay there unread before that."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from companion.counting import named_cards
from companion.cribbage import Card
from companion.referee.sightings.sighting import SAME_PLACE, place_of, size_of
from vision import Table, TableCard, centre_of

LAY_UNREAD = 1.0  # seconds
UNDER_A_SLEEVE = 4.5


@dataclass(frozen=True)
class Streak:
    """`since` is when its likeliest card last changed. One that `displaced` another in that place may be a flicker."""

    cards: tuple[Card, ...]
    since: float
    place: complex
    unchanged_since: float
    displaced: Streak | None = None
    unread_since: float = math.inf


class Streaks:
    def __init__(self) -> None:
        self._by_track: dict[int, Streak] = {}
        self._covered: set[int] = set()
        self._let_go: dict[int, float] = {}
        self._unread: dict[complex, tuple[float, float]] = {}  # when each was first and last seen
        self.never_read: set[float] = set()  # when each card came that lay there a while, and could not be read

    def __getitem__(self, card: TableCard) -> Streak:
        return self._by_track[card.track]

    def was_let_go(self, card: TableCard) -> bool:
        """Whether it has been seen with no hand on it since it came to rest, whatever reaches over it now."""
        return self._let_go.get(card.track) == card.since

    def see(self, table: Table) -> None:
        tracks = {card.track for card in table.cards} | self._covered
        gone = [reading for track, reading in self._by_track.items() if track not in tracks]
        self._by_track = {card.track: self._next(card, gone, table.time) for card in table.cards}
        self._covered = {card.track for card in table.cards if card.covered}
        self._let_go = {c.track: c.since for c in table.cards if c.at_rest and (not c.touched or self.was_let_go(c))}
        if table.unread or self._unread:
            self._note_unread(table)

    def _note_unread(self, table: Table) -> None:
        for outline in table.unread:
            place, size = complex(*centre_of(outline)), math.dist(outline[0], outline[2])
            place = next((other for other in self._unread if abs(other - place) < SAME_PLACE * size), place)
            self._unread[place] = self._unread.get(place, (table.time,))[0], table.time
        self.never_read.update(first for first, last in self._unread.values() if last - first >= LAY_UNREAD)
        read = {each.unread_since for each in self._by_track.values()}
        self.never_read -= read
        # One that is out of sight on a still table is gone.
        hidden = UNDER_A_SLEEVE if table.moving else 0.0
        self._unread = {
            place: (first, last)
            for place, (first, last) in self._unread.items()
            if first not in read and table.time - last <= hidden
        }

    def _next(self, card: TableCard, gone: list[Streak], time: float) -> Streak:
        cards, place = named_cards(card.seen), place_of(card.seen)
        before = self._by_track.get(card.track)
        if before and (before.cards, before.place) == (cards, place):
            return before
        size = size_of(card.seen)
        before = before or next((each for each in gone if abs(each.place - place) < SAME_PLACE * size), None)
        if before is None:
            return Streak(cards, time, place, time, unread_since=self._unread_since(place, size))
        for same in (before, before.displaced):
            if same and same.cards[0] == cards[0]:
                unchanged_since = same.unchanged_since if same.cards == cards else time
                return replace(same, cards=cards, place=place, unchanged_since=unchanged_since)
        displaced = None if set(before.cards) & set(cards) else replace(before, displaced=None)
        return Streak(cards, time, place, time, displaced, before.unread_since)

    def _unread_since(self, place: complex, size: float) -> float:
        here = (first for other, (first, _) in self._unread.items() if abs(other - place) < SAME_PLACE * size)
        return min(here, default=math.inf)
