"""Finding one deal in a log."""

from __future__ import annotations

from functools import lru_cache

from companion.cribbage.game import Deal, Game, standing_events
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event


class _Same:
    """A key that is equal only for the very same game, so that no log is hashed."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def __hash__(self) -> int:
        return id(self.game)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.game is self.game


@lru_cache(maxsize=2)
def _standing(same: _Same) -> list[Event]:
    return standing_events(same.game)


def deal_of(game: Game, deal_id: int) -> Deal | None:
    """None also for one that came after what now turns out to have been the winning point."""
    return next((deal for deal in reversed(game.deals) if deal.id == deal_id), None)


def standing(game: Game) -> list[Event]:
    """`standing_events`, worked out once for the game in hand: one step asks for them dozens of times."""
    return _standing(_Same(game))


def span_of(game: Game, deal_id: int) -> tuple[list[Event], int | None]:
    """The standing events of a deal, and the id of the event that ends it, if one does."""
    events = standing(game)
    start = next((place + 1 for place, event in enumerate(events) if event.id == deal_id), 0)
    for place in range(start, len(events)):
        if isinstance(events[place].action, ev.NewDeal | ev.Misdeal):
            return events[start:place], events[place].id
    return events[start:], None


def shown_by(action: Action) -> list[int | None]:
    """The seat whose hand an action shows, or None for the crib; empty for any other action."""
    return [action.seat] if isinstance(action, ev.Show) else [None] if isinstance(action, ev.Crib) else []
