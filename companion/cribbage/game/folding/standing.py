"""Which events stand, and in what order, once undos and corrections have had their say."""

from dataclasses import replace

from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Event
from companion.cribbage.game.state import Game

_END = -1


def note(game: Game, event: Event) -> Game:
    """Add an event to the log and its steps, and to nothing else."""
    steps, undone = game.steps, game.undone
    if isinstance(event.action, ev.Undo):
        steps, undone = steps[:-1], undone + steps[-1:]
    elif isinstance(event.action, ev.Redo):
        steps, undone = steps + undone[-1:], undone[:-1]
    elif event.joined and steps:
        steps = (*steps[:-1], (*steps[-1], event))
    else:
        steps, undone = (*steps, (event,)), ()
    return replace(game, events=(*game.events, event), steps=steps, undone=undone)


def standing_events(game: Game) -> list[Event]:
    """What happened at the table as now believed: undone steps left out, corrections and insertions in place.

    A late correction also stays at the end of its step, to mark the point before which nobody can have won.
    """
    found: dict[int, Event] = {}
    previous = {_END: _END}  # the order, as a ring of ids
    withdrawn: set[int] = set()
    remedies: list[Event] = []

    def put(event: Event, before: int = _END) -> None:
        found[event.id] = event
        previous[event.id], previous[before] = previous[before], event.id

    for step in game.steps:
        for event in step:
            match event.action:
                case ev.Correct(target, None):
                    withdrawn.add(target)
                case ev.Correct(target, action) if action:
                    withdrawn.discard(target)
                    if target in found:
                        found[target] = replace(found[target], action=action)
                case ev.Insert(before, action):
                    put(replace(event, action=action), before if before in found else _END)
                case ev.Recount():
                    withdrawn.update(each.id for each in remedies)
                    remedies = []
                case _:
                    put(event)
        for mark in late_corrections(step):
            put(mark)
        remedies += remedies_of(step)

    events, place = [], previous[_END]
    while place != _END:
        if place not in withdrawn:
            events.append(found[place])
        place = previous[place]
    return events[::-1]


def taken_back(game: Game) -> list[Event]:
    """The events since the latest deal began that were undone or withdrawn. Their cards may still be on the table."""
    standing = {event.id for event in standing_events(game)}
    since = game.deal.id if game.deals else 0
    return [
        replace(event, action=event.action.action) if isinstance(event.action, ev.Insert) else event
        for event in game.events[since:]
        if event.id not in standing and isinstance(event.action, ev.TableAction | ev.Insert)
    ]


def late_corrections(step: tuple[Event, ...]) -> list[Event]:
    return [event for event in step if isinstance(event.action, ev.Correct) and event.action.late]


def remedies_of(step: tuple[Event, ...]) -> list[Event]:
    """The events by which a step kept its corrections from being recounted, or pegged their difference."""
    late = late_corrections(step)
    if not late:
        return [event for event in step if isinstance(event.action, ev.AsPegged)]
    inner = ((event, event.action.action if isinstance(event.action, ev.Insert) else event.action) for event in step)
    return [*late, *(event for event, action in inner if isinstance(action, ev.AsPegged | ev.Adjust))]
