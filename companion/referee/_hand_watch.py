"""Turns a flickering stream of tables into the few moments at which the cards on show have really changed."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass

from companion.referee._hand import FULL_HAND
from companion.referee._hand_starter import starter_by_lie
from vision._live_table import Table, TableCard
from vision._reading import SeenCard

# Seconds for which the cards must stay the same. The tracker has already waited for them to come to rest.
SETTLED = 0.1
UNSETTLED = 0.5  # cards in a hand, or unsure ones that a second look may clear up
BROKEN_UP = 1.0  # before a counted hand gives way to something that cannot be counted
BROKEN_UP_IN_MOTION = 5.0


@dataclass(frozen=True)
class Showing:
    """Cards put before the camera. `stayed` names those that have been in view ever since the last full hand."""

    cards: tuple[SeenCard, ...]
    stayed: frozenset[str] = frozenset()


class Watch:
    """With `held_up`, cards are shown and then lowered, and their going is no news."""

    def __init__(self, *, held_up: bool = False) -> None:
        self._held_up = held_up
        self._shown: tuple[SeenCard, ...] = ()
        self._stayed: frozenset[str] = frozenset()
        self._pending: Hashable = None
        self._pending_since = 0.0

    def see(self, table: Table) -> Showing | None:
        """The cards on show, if they have changed and then held steady."""
        self._stayed &= {card.seen.card for card in table.cards}
        cards = [card for card in table.cards if not card.covered and (card.at_rest or card.sightings >= 2)]
        seen = tuple(card.seen for card in cards)
        gist = _gist(seen)
        if gist != self._pending or table.time < self._pending_since:
            self._pending, self._pending_since = gist, table.time
        if not self._is_news(table, cards) or table.time - self._pending_since < self._wait(table, cards):
            return None
        showing = Showing(seen, self._stayed)
        self._shown = seen
        if len(seen) == FULL_HAND:
            self._stayed = _codes(seen)
        return showing

    def _is_news(self, table: Table, cards: list[TableCard]) -> bool:
        seen = tuple(card.seen for card in cards)
        now, before = _codes(seen), _codes(self._shown)
        if now == before:
            # Cards on their way out of view pass through all sorts of places and blurs.
            grew_sure = sum(card.sure for card in seen) > sum(card.sure for card in self._shown)
            return grew_sure or (all(card.at_rest for card in cards) and _gist(seen) != _gist(self._shown))
        if self._held_up:
            return len(now) == FULL_HAND or len(now - before) > (1 if len(before) == FULL_HAND else 0)
        is_next_hand = len(now) == FULL_HAND and len(now & before) <= 1
        return is_next_hand or not any(card.covered for card in table.cards)

    def _wait(self, table: Table, cards: list[TableCard]) -> float:
        if len(cards) != FULL_HAND and len(self._shown) == FULL_HAND:
            only_fewer = _codes(tuple(card.seen for card in cards)) < _codes(self._shown)
            return BROKEN_UP_IN_MOTION if only_fewer and table.moving else BROKEN_UP
        return SETTLED if cards and all(card.at_rest and card.seen.sure for card in cards) else UNSETTLED


def _codes(cards: tuple[SeenCard, ...]) -> frozenset[str]:
    return frozenset(card.card for card in cards)


def _gist(cards: tuple[SeenCard, ...]) -> Hashable:
    """All that a count depends on."""
    starter = starter_by_lie(cards)
    readings = frozenset((card.card, card.sure, frozenset(card.alternatives)) for card in cards)
    return readings, None if starter is None else cards[starter].card
