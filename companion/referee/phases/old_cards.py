"""Tells the cards that were left lying on the table from those of the deal."""

from __future__ import annotations

from collections.abc import Sequence

from companion.counting import named_cards
from companion.cribbage.game import Game, cards_in_sight
from companion.referee.phases.deal import DealWatch
from companion.referee.sightings import BESIDE
from vision import Table, TableCard

FIRST_LOOK = 1.0  # seconds
OLD_CARDS_LINGER = 30.0


def ignore_old_cards(game: Game, watch: DealWatch, table: Table) -> None:
    """Cards that lay there before the game began, or last deal's shown again, are no part of this deal."""
    deal = game.deal
    if deal.starter or deal.slots or deal.lines or table.time - watch.began > OLD_CARDS_LINGER:
        return
    if len(game.deals) == 1 and table.time > watch.began + FIRST_LOOK:
        _take_up_play_under_way(watch)
    if watch.was_under_way:
        return
    for card in _old_cards(game, watch, table):
        seen = named_cards(card.seen)
        if known := watch.sightings.named(seen[0]):
            known.dismissed = True
        elif all(each.card != seen[0] for each in watch.sightings.all):
            watch.sightings.ignore(seen, table.time)
        watch.play.spread_first = False


def _old_cards(game: Game, watch: DealWatch, table: Table) -> Sequence[TableCard]:
    if len(game.deals) == 1:
        early = [card for card in table.cards if card.since < watch.began + FIRST_LOOK]
        return early if len(early) > game.setup.seats + 1 else ()
    if len(table.cards) < game.variant.hand_size:
        return ()
    last_deal = set(cards_in_sight(game.deals[-2]))
    return table.cards if all(named_cards(card.seen)[0] in last_deal for card in table.cards) else ()


def _take_up_play_under_way(watch: DealWatch) -> None:
    """Nobody deals with cards lying about. If play goes on beside them, they were played before a restart."""
    lying = [each for each in watch.sightings.all if each.dismissed and each.laid is not None]
    rows = (each for each in watch.sightings if each.visible and each.first > watch.began + FIRST_LOOK)
    if len(lying) < watch.play.variant.hand_size or not any(each.visible for each in lying):
        return
    if any(new.gap(old) < BESIDE for new in rows for old in lying):
        watch.was_under_way = True
        for each in lying:
            each.dismissed, each.first = False, watch.began
