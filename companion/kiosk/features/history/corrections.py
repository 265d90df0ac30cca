"""Correcting a card from the score sheet: what each remedy would do, and doing it."""

from typing import TypedDict

from companion.cribbage import RuleError, parse_card
from companion.cribbage.game import Game, Remedy, change_card, extend_checked, remedy, verdict
from companion.cribbage.game import events as ev
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import RequestId
from companion.kiosk.http import Body


class RemedyView(TypedDict):
    scores: tuple[int, ...]
    warning: str


class PreviewView(TypedDict):
    seen: int
    before: tuple[int, ...]
    remedies: dict[Remedy, RemedyView]


class CardCorrection(Body):
    """In a deal, `new` was really there, in place of `old`, or of the unknown card that event `unknown` laid."""

    deal: int
    new: str
    old: str | None = None
    unknown: int | None = None

    def actions(self, game: Game, how: Remedy) -> list[ev.Action]:
        deal = next((deal for deal in game.deals if deal.id == self.deal), None)
        if deal is None:
            raise Refused("That deal is no longer in the game.", 409)
        new = parse_card(self.new)
        if self.old is not None:
            return remedy(game, deal, change_card(game, deal, parse_card(self.old), new), how)
        laid = next((laid for laid in deal.plays if laid.event == self.unknown and not laid.card), None)
        if laid is None:
            raise RuleError("Name the card that was wrong.")
        return remedy(game, deal, [ev.Correct(laid.event, ev.Lay(laid.seat, (new,)))], how)


class ChosenCorrection(CardCorrection):
    """`seen` is the length of the log that the choice was made on, so that nothing is done that was not shown."""

    remedy: Remedy
    seen: int
    id: RequestId | None = None

    def decide(self, game: Game) -> list[ev.Action]:
        if self.seen != len(game.events):
            raise Refused("The game has moved on since those scores were shown. Choose the card again.", 409)
        return self.actions(game, self.remedy)


def preview(game: Game, correction: CardCorrection) -> PreviewView:
    """The scores as they are, and as each remedy that is on offer would leave them."""
    remedies: list[Remedy] = ["recount", "stand"] if game.winner is not None else ["recount", "adjust", "stand"]
    after = {how: extend_checked(game, correction.actions(game, how)) for how in remedies}
    return {
        "seen": len(game.events),
        "before": game.scores,
        "remedies": {how: {"scores": then.scores, "warning": _warning(game, then)} for how, then in after.items()},
    }


def _warning(game: Game, then: Game) -> str:
    was, now = (None if each.winner is None else each.setup.side(each.winner) for each in (game, then))
    if was == now:
        return ""
    if was is None:
        return f"This ends the game. {verdict(then)}"
    return f"This takes the win from {game.setup.side_name(was)}. {verdict(then) or 'The game is then unfinished.'}"
