"""The taps that put something right."""

from pydantic import Field

from companion.cribbage import FoulError, RuleError
from companion.cribbage.game import Game, change_dealer, let_stand, renege_penalty, set_scores
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.kiosk.features.game.service import accept
from companion.kiosk.features.game.taps.tap import Tap


class Dealer(Tap):
    seat: int

    def actions(self, game: Game) -> list[Action]:
        if game.winner is not None:
            raise RuleError("The game is over. Undo the win first, then change the dealer.")
        return [] if game.deals and game.deal.dealer == self.seat else change_dealer(game, self.seat)


class Misdeal(Tap):
    def is_same(self, action: Action, game: Game) -> bool:
        return isinstance(action, ev.Misdeal)

    def actions(self, game: Game) -> list[Action]:
        return [ev.Misdeal()]


class Scores(Tap):
    scores: list[int] = Field(max_length=4)

    def actions(self, game: Game) -> list[Action]:
        return set_scores(game, self.scores)


class Adjust(Tap):
    seat: int
    points: int
    reason: str = ""
    penalty: bool = False

    def is_same(self, action: Action, game: Game) -> bool:
        return action == self.actions(game)[0]

    def actions(self, game: Game) -> list[Action]:
        return [ev.Adjust(self.seat, self.points, self.reason, self.penalty)]


class Foul(Tap):
    """The table's answer to a foul that the camera saw."""

    event: int
    penalty: bool

    def actions(self, game: Game) -> list[Action]:
        fouls = [foul for foul in game.deal.fouls if foul.event == self.event and not foul.stands] if game.deals else []
        if not fouls:
            return []
        if not self.penalty:
            return let_stand(game, fouls[0])
        if renege := next((foul for foul in fouls if foul.go), None):
            return renege_penalty(game, renege)
        raise FoulError("A card out of turn has no set penalty. Undo it, or set the scores under Fix it.")


class Withdraw(Tap):
    event: int

    def actions(self, game: Game) -> list[Action]:
        return [ev.Correct(self.event, None)]


class Accept(Tap):
    def actions(self, game: Game) -> list[Action]:
        return accept(game)
