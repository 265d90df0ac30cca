"""The taps of the show, and the one that ends the deal."""

from collections.abc import Sequence

from pydantic import Field

from companion.cribbage import Card, RuleError, Suits, number, parse_cards, possible_suits
from companion.cribbage.game import Game, extend, extend_checked, owed_hands, show_name
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.kiosk.features.game.taps.play import card_or_rank
from companion.kiosk.features.game.taps.questions import answer, question
from companion.kiosk.features.game.taps.tap import Tap
from companion.kiosk.http import Body


class SuitsAnswer(Body):
    """The answer to the one question about the suits of a hand that is known by its ranks."""

    flush: int | None = None
    nobs: bool = False

    def by_ranks(self, seat: int | None, hand: Sequence[Card], starter: Card) -> ev.ShowRanks:
        """Asks, unless that has been answered or the ranks leave the suits nothing to add."""
        possible = possible_suits(hand, starter, crib=seat is None)
        told = possible[0] if self.flush is None else Suits(self.flush, self.nobs)
        if told not in possible or (self.flush is None and len(possible) > 1):
            choices = (answer(_in_words(each, possible, hand), flush=each.flush, nobs=each.nobs) for each in possible)
            raise question(_asked(possible), *choices, about=hand, starter=starter)
        return ev.ShowRanks(seat, tuple(card.rank for card in hand), told.flush, told.nobs)


class Show(Tap):
    """A seat's hand, or with no seat the crib. With no cards, it is those that were played."""

    seat: int | None = None
    cards: list[str] = Field(default=[], max_length=52)

    def is_same(self, action: Action, game: Game) -> bool:
        if not isinstance(action, ev.Crib if self.seat is None else ev.Show) or isinstance(action, ev.ShowRanks):
            return False
        same_cards = not (self.cards and action.cards) or set(ev.likeliest(action.cards)) == {*parse_cards(self.cards)}
        return same_cards and getattr(action, "seat", None) == self.seat

    def actions(self, game: Game) -> list[Action]:
        cards = ev.certain(parse_cards(self.cards))
        return [ev.Crib(cards) if self.seat is None else ev.Show(self.seat, cards)]


class Ranks(Tap, SuitsAnswer):
    """A seat's hand, or with no seat the crib, by its ranks alone."""

    seat: int | None = None
    cards: list[str] = Field(min_length=1, max_length=52)

    def is_same(self, action: Action, game: Game) -> bool:
        ranks = sorted(card_or_rank(code).rank for code in self.cards)
        return isinstance(action, ev.ShowRanks) and (action.seat, sorted(action.ranks)) == (self.seat, ranks)

    def actions(self, game: Game) -> list[Action]:
        if not (game.deals and game.deal.turned):
            raise RuleError("A hand is counted with the starter, and none has been turned.")
        hand = [Card.of_rank(card_or_rank(code).rank) for code in self.cards]
        least = possible_suits(hand, game.deal.turned, crib=self.seat is None)[0]
        # What would be refused whatever the suits is refused before they are asked for.
        extend_checked(game, [ev.ShowRanks(self.seat, tuple(card.rank for card in hand), least.flush, least.nobs)])
        return [self.by_ranks(self.seat, hand, game.deal.turned)]


class Unshown(Tap):
    seat: int | None = None

    def is_same(self, action: Action, game: Game) -> bool:
        return action == ev.Unshown(self.seat)

    def actions(self, game: Game) -> list[Action]:
        return [ev.Unshown(self.seat)]


class NextDeal(Tap):
    """Hands that the play has made known are counted first. Any other that is left needs `uncounted`."""

    uncounted: bool = False

    def is_same(self, action: Action, game: Game) -> bool:
        return isinstance(action, ev.NewDeal) and game.deal.id != self.deal

    def actions(self, game: Game) -> list[Action]:
        if not game.deals:
            raise RuleError("Nobody has dealt yet: name the dealer first.")
        first: list[Action] = [ev.EndPlay()] if game.phase == "play" and game.deal.plays else []
        owed = owed_hands(extend(game, first))
        first += [] if game.setup.rules.muggins else [ev.Show(seat) for seat in owed]
        after = extend(game, first)
        if game.winner is None and after.winner is not None:
            return first
        waiting = [slot for slot in after.deal.slots if slot.stage == "waiting" and slot.said is None]
        left = [*(None if slot.kind == "crib" else slot.seat for slot in waiting), *after.to_show]
        if left and game.winner is None and not self.uncounted:
            raise question(f"{show_name(game, left[0])} has not been counted.", answer("Deal anyway", uncounted=True))
        thrown_in = [ev.Unshown(seat) for seat in owed_hands(after)]
        return [*first, *thrown_in, ev.NewDeal(game.next_dealer)]


def _asked(possible: list[Suits]) -> str:
    if not any(each.flush for each in possible):
        return "Is a jack of the starter’s suit?"
    return "Is there a flush, or nobs?" if Suits(nobs=True) in possible else "Is there a flush?"


def _in_words(suits: Suits, possible: list[Suits], hand: Sequence[Card]) -> str:
    if suits.flush > len(hand):
        return f"All {number(suits.flush)} of one suit, with the starter"
    if suits.flush:
        return f"{number(suits.flush).capitalize()} of one suit, but not the starter"
    if suits.nobs:
        return "Nobs: the jack of the starter’s suit"
    return "Neither" if len(possible) > 2 and Suits(nobs=True) in possible else "No"
