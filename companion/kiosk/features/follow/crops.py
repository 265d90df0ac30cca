"""Keeps the corners of the cards that the referee has noted, to show beside a question or to learn from."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from companion.cribbage import Card
from companion.cribbage.game import Game, cards_in_sight
from companion.cribbage.game.events import Correct
from companion.kiosk.features.camera import Cutout, cut_out
from companion.referee import Glimpse, rounded
from vision import Outline, Table
from vision.arrays import Picture

MOST_CROPS = 120  # about two deals, at 80 kB each


class Crops:
    """A crop is one index and no more, so it cannot show a card that somebody holds nearby."""

    def __init__(self) -> None:
        self._crops: dict[Outline, Cutout] = {}

    def keep(self, table: Table, frame: Picture, wanted: Collection[Outline]) -> None:
        for card in table.cards:
            outline = rounded(card.seen.outline)
            if outline in wanted and not card.covered and outline not in self._crops:
                kept = list(self._crops.items())[1 - MOST_CROPS :]
                # Replaced whole, since other threads read it.
                self._crops = dict([*kept, (outline, cut_out(frame, card.seen))])

    def of(self, glimpse: Glimpse | None) -> Cutout | None:
        return self._crops.get(glimpse.outline) if glimpse else None

    def corrected(self, before: Game, after: Game) -> Iterator[tuple[Cutout, Card]]:
        """The crop of a card of this deal that a player has just changed on the page, with what it really is."""
        new_events = after.events[len(before.events) :]
        if not any(event.origin == "tap" and isinstance(event.action, Correct) for event in new_events):
            return
        if before.deals and after.deals and before.deal.id == after.deal.id:
            was, now = set(cards_in_sight(before.deal)), set(cards_in_sight(after.deal))
            if len(was - now) == len(now - was) == 1:
                (wrong,), (right,) = was - now, now - was
                crops = [crop for crop in self._crops.values() if crop.seen.card == str(wrong)]
                yield from ((crop, right) for crop in crops[-1:])
