"""What every tap says of the moment at which it was made, and how that keeps it from acting twice or elsewhere."""

from typing import ClassVar

from pydantic import Field

from companion.cribbage import CribbageError, RuleError
from companion.cribbage.game import Game, extend_checked, fold, standing_events
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event
from companion.kiosk.features.game.api import RequestId
from companion.kiosk.http import Body

MOVED_ON = "The game moved on before that tap arrived, so it did nothing. Look again, and tap again if need be."
CAMERA_STEPS_UNWOUND = 3


class RepeatedTap(Exception):
    """What was tapped has been done meanwhile, by another screen or by the camera."""


class Tap(Body):
    """`id` makes a resend harmless. `game` and `deal` are those that the screen was showing.

    `seen` is how much of the log the player can have noticed. If the same thing is in the rest, it is not done again.
    """

    id: RequestId | None = None
    game: str | None = None
    deal: int | None = None
    seen: int | None = Field(default=None, ge=0)

    # Points still land where the camera has moved the game past their moment: they are put in before its events.
    outlasts_the_camera: ClassVar[bool] = False

    def actions(self, game: Game) -> list[Action]:
        raise NotImplementedError

    def is_same(self, action: Action, game: Game) -> bool:
        """Whether an action of the log does what this tap is for."""
        return False

    def decide(self, game: Game) -> list[Action]:
        """Raises `RepeatedTap`, a question for the player, or a `CribbageError`."""
        unseen = self._unseen(game)
        if any(self.is_same(event.action, game) for event in unseen):
            raise RepeatedTap
        try:
            return self._checked(game)
        except CribbageError:
            if self.outlasts_the_camera and (earlier := self._before_the_camera(game, unseen)):
                return earlier
            raise

    def _unseen(self, game: Game) -> list[Event]:
        """The events past `seen` that stand, in the order logged, and any undo or redo among them."""
        logged = () if self.seen is None else game.events[self.seen :]
        standing = {event.id: event for event in standing_events(game)} if logged else {}
        return [
            standing.get(event.id, event)
            for event in logged
            if event.id in standing or isinstance(event.action, ev.Undo | ev.Redo)
        ]

    def _checked(self, game: Game) -> list[Action]:
        if self.deal is not None and not (game.deals and game.deal.id == self.deal):
            raise RuleError(MOVED_ON)
        actions = self.actions(game)
        extend_checked(game, actions)
        return actions

    def _before_the_camera(self, game: Game, unseen: list[Event]) -> list[Action]:
        for event in [event for event in reversed(unseen) if not event.joined][:CAMERA_STEPS_UNWOUND]:
            if event.origin != "camera" or game.result is not None:
                break
            try:
                actions = self._checked(fold(game.setup, game.events[: event.id - 1]))
            except CribbageError:
                continue
            return [ev.Insert(event.id, action) for action in actions if isinstance(action, ev.TableAction)]
        return []
