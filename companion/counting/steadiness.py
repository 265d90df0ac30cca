"""Turns a flickering stream of tables into the few moments at which the cards on show have really changed."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace

from companion.counting.starter import starter_by_lie
from vision import SeenCard, Table, TableCard

# Seconds for which the cards must stay the same. The tracker has already waited for them to come to rest.
SETTLED = 0.05
UNSETTLED = 0.4  # cards in a hand, or unsure ones that a second look may clear up
BROKEN_UP = 1.0  # before a counted hand gives way to something that cannot be counted
BROKEN_UP_IN_MOTION = 5.0
FURNITURE = 0.8  # a likelihood


@dataclass(frozen=True)
class CardsInView:
    """Cards put before the camera. `stayed` names those that have been in view ever since the last full hand."""

    cards: tuple[SeenCard, ...]
    stayed: frozenset[str] = frozenset()


class HandWatch:
    """Waits for `full` cards. With `held_up`, they are shown and then lowered, and their going is no news."""

    def __init__(self, full: int, *, held_up: bool = False) -> None:
        self.full = full
        self._held_up = held_up
        self._furniture: set[int] = set()
        self._shown: tuple[SeenCard, ...] = ()
        self._stayed: frozenset[str] = frozenset()
        # The cards now in view, since when, and which of them have been in plain sight, and sure, in that time.
        self._in_view: frozenset[str] = frozenset()
        self._in_view_since = 0.0
        self._sighted: set[str] = set()
        self._once_sure: set[str] = set()

    def see(self, table: Table) -> CardsInView | None:
        """The cards on show, if they have changed and then held steady."""
        table = replace(table, cards=self._without_furniture(table.cards))
        self._stayed &= _codes(card.seen for card in table.cards)
        cards = [card for card in table.cards if (not card.covered if card.at_rest else card.sightings >= 2)]
        self._note(cards, table.time)
        # A card that trembles in a hand is read well in one frame and badly in the next.
        seen = tuple(
            replace(card.seen, sure=True, alternatives=())
            if not card.at_rest and card.seen.card in self._once_sure
            else card.seen
            for card in cards
        )
        at_rest = all(card.at_rest for card in cards)
        is_steady = self._sighted == self._in_view and table.time - self._in_view_since >= self._wait(table, cards)
        if not (is_steady and self._is_news(table, seen, at_rest)):
            return None
        showing = CardsInView(seen, self._stayed)
        self._shown = seen
        if len(seen) == self.full:
            self._stayed = self._in_view
        return showing

    def _without_furniture(self, cards: tuple[TableCard, ...]) -> tuple[TableCard, ...]:
        """What was there before any card came may be the starter, or the hand itself, until it proves one too many."""
        self._furniture &= {card.track for card in cards if card.furniture > 0}
        kept = [card for card in cards if card.furniture < FURNITURE and card.under is None]
        doubtful = {card.track for card in kept if card.furniture > 0}
        others = sum(card.track not in doubtful and not card.covered for card in kept)
        if others > 1 and others + len(doubtful) > self.full:
            likeliest = max((card.furniture for card in kept), default=0)
            odd = {card.track for card in kept if card.furniture == likeliest} & doubtful
            self._furniture |= odd if others + len(doubtful - odd) == self.full else doubtful
        return tuple(card for card in kept if card.track not in self._furniture)

    def _note(self, cards: list[TableCard], time: float) -> None:
        in_view = _codes(card.seen for card in cards)
        if in_view != self._in_view or time < self._in_view_since:
            self._in_view, self._in_view_since, self._sighted = in_view, time, set()
            self._once_sure &= in_view
        self._sighted |= _codes(card.seen for card in cards if not card.covered)
        self._once_sure |= _codes(card.seen for card in cards if card.seen.sure)

    def _is_news(self, table: Table, seen: tuple[SeenCard, ...], at_rest: bool) -> bool:
        now, before = self._in_view, _codes(self._shown)
        if now == before:
            # Cards on their way out of view pass through all sorts of places and blurs.
            grew_sure = sum(card.sure for card in seen) > sum(card.sure for card in self._shown)
            return grew_sure or (at_rest and _gist(seen, self.full) != _gist(self._shown, self.full))
        if self._held_up:
            return len(now) == self.full or len(now - before) > (1 if len(before) == self.full else 0)
        is_next_hand = len(now) == self.full and len(now & before) <= 1
        return is_next_hand or not any(card.at_rest and card.covered for card in table.cards)

    def _wait(self, table: Table, cards: list[TableCard]) -> float:
        if len(cards) != self.full and len(self._shown) == self.full:
            only_fewer = self._in_view < _codes(self._shown)
            return BROKEN_UP_IN_MOTION if only_fewer and table.moving else BROKEN_UP
        return SETTLED if cards and all(card.at_rest and card.seen.sure for card in cards) else UNSETTLED


def _codes(cards: Iterable[SeenCard]) -> frozenset[str]:
    return frozenset(card.card for card in cards)


def _gist(cards: tuple[SeenCard, ...], full: int) -> Hashable:
    """All that a count depends on."""
    starter = starter_by_lie(cards, full)
    readings = frozenset((card.card, card.sure, frozenset(card.alternatives)) for card in cards)
    return readings, None if starter is None else cards[starter].card
