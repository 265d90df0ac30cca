"""Undo and Redo. Each names its step, and passes over steps that nobody at the table could see."""

from companion.cribbage import RuleError
from companion.cribbage.game import Game
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event
from companion.kiosk.features.game.taps.tap import MOVED_ON, Tap

Step = tuple[Event, ...]


def step_to_undo(game: Game) -> Step | None:
    """The deal that a game began with stays."""
    step = next((step for step in reversed(game.steps) if not _is_unseen(step)), None)
    return None if step and step[0].id == 1 and isinstance(step[0].action, ev.NewDeal) else step


def step_to_redo(game: Game) -> Step | None:
    return next((step for step in reversed(game.undone) if not _is_unseen(step)), None)


class Undo(Tap):
    """`step` is the id of the first event of the step that the screen offered to take back."""

    step: int | None = None

    def is_same(self, action: Action, game: Game) -> bool:
        return isinstance(action, ev.Undo)

    def actions(self, game: Game) -> list[Action]:
        latest = step_to_undo(game)
        if latest is None:
            raise RuleError("There is nothing to undo.")
        if self.step in (None, latest[0].id):
            return [ev.Undo()] * (len(game.steps) - game.steps.index(latest))
        place = next((place for place, step in enumerate(game.steps) if step[0].id == self.step), None)
        if (
            place is not None
            and game.result is None
            and all(later[0].origin == "camera" for later in game.steps[place + 1 :])
        ):
            meant = game.steps[place]
            if all(isinstance(event.action, ev.Peg | ev.PegPlay | ev.Muggins | ev.Adjust) for event in meant):
                return [ev.Correct(event.id, None) for event in meant]
        raise RuleError(MOVED_ON)


class Redo(Tap):
    def is_same(self, action: Action, game: Game) -> bool:
        return isinstance(action, ev.Redo)

    def actions(self, game: Game) -> list[Action]:
        step = step_to_redo(game)
        if step is None:
            raise RuleError("There is nothing to redo.")
        left = game.undone[: game.undone.index(step)]
        while left and _is_unseen(left[-1]):
            left = left[:-1]
        return [ev.Redo()] * (len(game.undone) - len(left))


def _is_unseen(step: Step) -> bool:
    """The camera's notes to itself, or a result that was accepted apart from the points that won."""
    return all(
        isinstance(event.action, ev.Result) or (isinstance(event.action, ev.Told) and event.origin == "camera")
        for event in step
    )
