"""The taps that give a number of points, each for the slot that it names."""

from dataclasses import replace

from companion.cribbage import JACK, RuleError
from companion.cribbage.game import Game, Slot, callable_slot, pegged_by_the_cards
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.kiosk.features.game.slots import claimable_card, slot_name
from companion.kiosk.features.game.taps.play import HEELS
from companion.kiosk.features.game.taps.questions import answer, question
from companion.kiosk.features.game.taps.tap import MOVED_ON, Tap

MOST_FOR_A_CARD = 15  # a double pair royal that makes fifteen, on the last card


class Peg(Tap):
    """Points for the play. The other fields answer questions.

    `ahead` says that they are for a card that has yet to be logged. `includes` is whether they hold heels or a last
    card, which a side in the stinkhole loses.
    """

    seat: int
    points: int
    laid: int | None = None
    shared: bool = False
    extra: bool = False
    ahead: bool = False
    includes: bool | None = None

    outlasts_the_camera = True

    def is_same(self, action: Action, game: Game) -> bool:
        if not isinstance(action, ev.PegPlay) or action.points != self.points:
            return False
        partners = game.setup.members(game.setup.side(action.seat))
        return self.seat in (partners if self.shared or action.shared else [action.seat])

    def actions(self, game: Game) -> list[Action]:
        if self.points > MOST_FOR_A_CARD:
            raise RuleError(f"No card of the play pegs {self.points}: the most is {MOST_FOR_A_CARD}.")
        pegged = ev.PegPlay(self.seat, self.points, None if self.extra else self.laid, self.extra, self.shared)
        if game.phase in ("cut", "over") or self.seat not in range(game.setup.seats):
            return [pegged]  # for the gate to refuse
        if slot := pegged_by_the_cards(game, pegged):
            who = game.setup.players[slot.seat]
            text = f"{who} has just been given {slot.pegged} for {slot_name(game, slot)}."
            raise question(text, answer(f"Peg {self.points} more", extra=True))
        if pegged.laid is None and not (self.extra or self.ahead):
            _require_no_open_card(game, self.seat, self.points)
        return [pegged] if pegged.laid is not None else self._with_the_stinkhole(game, pegged)

    def _with_the_stinkhole(self, game: Game, pegged: ev.PegPlay) -> list[Action]:
        deal, side = game.deal, game.setup.side(self.seat)
        needs = game.variant.needs(side, game.scores[side])
        is_dealers_first = side == game.setup.side(deal.dealer) and not (deal.turned or deal.plays or any(deal.credit))
        if not game.variant.stinkhole:
            return [pegged]
        split: list[Action]
        if needs == 1 and self.points == HEELS and is_dealers_first:
            text, split = "Is that two for his heels?", [ev.StarterRank(JACK)]
        elif needs == self.points > HEELS:
            text = "Is one of those for a go or last card?"
            split = [replace(pegged, points=self.points - 1), replace(pegged, points=1)]
        else:
            return [pegged]
        if self.includes is None:
            raise question(text, answer("Yes", includes=True), answer("No", includes=False))
        return split if self.includes else [pegged]


class Total(Tap):
    """All that a seat's hand makes, or with no seat the crib. Under muggins it is the claim."""

    seat: int | None = None
    points: int

    outlasts_the_camera = True

    def is_same(self, action: Action, game: Game) -> bool:
        return bool(game.deals) and action == self._pegged(game)

    def actions(self, game: Game) -> list[Action]:
        slot = game.deal.shown(self.seat) if game.deals else None
        if slot and slot.score and slot.stage == "done" and self.seen is not None and slot.event > self.seen:
            if slot.pegged == self.points:
                return []
            raise RuleError(f"{slot_name(game, slot)} has just been counted from its cards, for {slot.pegged}.")
        return [self._pegged(game)]

    def _pegged(self, game: Game) -> ev.Peg:
        if self.seat is not None:
            return ev.Peg(self.seat, self.points, "hand")
        return ev.Peg(game.deal.dealer if game.deals else 0, self.points, "crib")


class Muggins(Tap):
    """A call on the `slot` of that id. With none, the cards are not known, and the table's word is taken."""

    seat: int
    points: int
    slot: str | None = None

    outlasts_the_camera = True

    def is_same(self, action: Action, game: Game) -> bool:
        return isinstance(action, ev.Muggins) and (action.seat, action.points) == (self.seat, self.points)

    def actions(self, game: Game) -> list[Action]:
        slot = game.deal.slot(self.slot) if game.deals else None
        laid = slot.event if slot and slot.kind == "play" else None
        if game.deals and (callable_slot(game, self.seat, laid) is not slot or (self.slot and not slot)):
            raise RuleError(MOVED_ON)
        return [ev.Muggins(self.seat, self.points, laid)]


def _require_no_open_card(game: Game, seat: int, points: int) -> None:
    """Under muggins, points may be for the side's last card or for its next. A lead cannot have scored."""
    slot: Slot | None = claimable_card(game, game.setup.side(seat))
    if slot and slot.stage == "claim" and len(slot.cards) > 1:
        choices = answer(slot_name(game, slot).capitalize(), laid=slot.event), answer("The next card", ahead=True)
        raise question(f"Which card pegs {points}?", *choices)
