"""Letting points stand: an event's cards are as corrected, and its lines as they were pegged."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Event, Part
from companion.cribbage.game.folding.ledger import move_peg, part_of
from companion.cribbage.game.state import Game, Line, Reason, Slot

Pegged = dict[tuple[int, Part], int]  # by seat and part

_SCORES_CARDS = (
    ev.Starter | ev.StarterRank | ev.Lay | ev.Go | ev.Show | ev.Crib | ev.ShowRanks | ev.Peg | ev.PegPlay | ev.Muggins
)


def kept_points(events: Iterable[Event]) -> dict[int, Pegged]:
    """What is let stand, for each event that has any."""
    kept: dict[int, Pegged] = {}
    for event in events:
        if isinstance(action := event.action, ev.AsPegged):
            kept.setdefault(action.target, {})[action.seat, action.part] = action.points
    return kept


def pegged_in(lines: Iterable[Line]) -> Pegged:
    pegged: Pegged = {}
    for line in lines:
        pegged[line.seat, line.part] = pegged.get((line.seat, line.part), 0) + line.points
    return pegged


def keep_as_pegged(game: Game, event: Event, kept: Pegged, act: Callable[[Game, Event], Game]) -> Game:
    """As `act(game, event)`, but the pegs move by what is `kept` wherever the cards now make something else."""
    if not (game.deals and isinstance(event.action, _SCORES_CARDS)):
        return act(game, event)
    after = act(replace(game, no_win_before=event.id), event)
    earlier, made = after.deal.lines[: len(game.deal.lines)], after.deal.lines[len(game.deal.lines) :]
    changed = {key for key, points in kept.items() if points != pegged_in(made).get(key, 0)}
    owed = {key: points for key, points in kept.items() if key in changed}
    game = replace(after, scores=game.scores, back_pegs=game.back_pegs, no_win_before=game.no_win_before)
    game = game.with_deal(lines=earlier)
    for line in made:
        key, slot = (line.seat, line.part), game.deal.slot(line.slot)
        if slot and game.winner is not None:
            game = game.with_slot(replace(slot, pegged=slot.pegged - line.points, stage="late"))
        elif key in changed:
            game = _stand(game, event.id, key, slot, line.points, owed.pop(key, 0))
        else:
            game = move_peg(game, event.id, *key, line.points, line.reason, line.found, line.note)
    for key, points in owed.items():
        slots = (slot for slot in game.deal.slots if slot.event == event.id and (slot.seat, part_of(slot)) == key)
        game = _stand(game, event.id, key, next(slots, None), 0, points)
    return game


def _stand(game: Game, event: int, key: tuple[int, Part], slot: Slot | None, made: int, points: int) -> Game:
    if slot:
        game = game.with_slot(replace(slot, pegged=slot.pegged - made + points))
    return move_peg(game, event, *key, points, Reason.AS_PEGGED, slot)
