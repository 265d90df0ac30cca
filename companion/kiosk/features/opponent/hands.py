"""Who holds what in the latest deal of a game against the computer."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from companion.coach import SeatView
from companion.coach.opponent import Opponent, computer_seat, level_at, needs_at, view_of
from companion.coach.review import KEPT
from companion.cribbage import STANDARD, Card, RuleError
from companion.cribbage.game import Deal, Game, events_of
from companion.cribbage.game import events as ev
from companion.kiosk.features.opponent.pack import Pack
from companion.store import StoredGame

Cards = tuple[Card, ...]

DEALT = "dealt"  # what an `ev.Told` is about, when it gives the real cards that the player has dealt themselves


@dataclass(frozen=True, slots=True)
class Hand:
    """`dealt` is empty until the cards are known, and `thrown` until they are."""

    seat: int
    dealt: Cards = ()
    thrown: Cards = ()

    @property
    def kept(self) -> Cards:
        return tuple(card for card in self.dealt if card not in self.thrown)

    def held(self, deal: Deal) -> list[Card]:
        laid = ev.likeliest(deal.played_by(self.seat))
        return [card for card in self.kept if card not in laid]


@dataclass(frozen=True, slots=True)
class Hands:
    """The computer has its cards, and there is a `starter` to turn, once the player has thrown."""

    game: Game
    mind: Opponent
    real_cards: bool
    player: Hand
    computer: Hand
    starter: Card | None = None

    def computers_view(self) -> SeatView:
        """All that its mind is given to play by. Raises `RuleError` for a play that broke the rules."""
        return view_of(self.game, self.computer.seat, self.computer.kept, self.computer.thrown)

    def agree_with_the_log(self) -> bool:
        """They may not after a correction, a change of dealer, or a card tapped in on a page that knew no better."""
        deal = self.game.deal
        try:
            self.computers_view()
        except RuleError:
            return False
        return deal.turned in (None, self.starter) and all(
            hand.thrown and card in hand.kept
            for hand in (self.player, self.computer)
            for card in ev.likeliest(deal.played_by(hand.seat))
        )


def hands_in(stored: StoredGame, pack: Pack) -> Hands | None:
    """None unless the computer plays in this game, and it has been dealt."""
    game, seat = stored.game, computer_seat(stored.game.setup)
    if seat is None or not game.deals:
        return None
    player, told = Hand(1 - seat), told_in(game, game.deal)
    kept, thrown = told.get(KEPT), dict(game.deal.throws).get(player.seat, ())
    real_cards = DEALT in told or (pack.real_cards and not thrown)
    order = pack.shuffled(stored, real_cards=real_cards)
    mind = Opponent(level_at(game.setup, seat), seed=len(game.deals))
    if not (kept and thrown):
        dealt = (told[DEALT].cards if DEALT in told else ()) if real_cards else order[: STANDARD.dealt]
        return Hands(game, mind, real_cards, replace(player, dealt=tuple(sorted(dealt))), Hand(seat))
    player = replace(player, dealt=tuple(sorted(kept.cards + thrown)), thrown=thrown)
    starter, *rest = (card for card in order if card not in player.dealt)
    its = tuple(sorted(rest[: STANDARD.dealt]))
    return Hands(game, mind, real_cards, player, Hand(seat, its, _throw(mind, _at_the_throw(game, seat, its))), starter)


def told_in(game: Game, deal: Deal) -> dict[str, ev.Told]:
    return {event.action.about: event.action for event in events_of(game, deal) if isinstance(event.action, ev.Told)}


def _at_the_throw(game: Game, seat: int, dealt: Cards) -> SeatView:
    """The computer throws when the player does, by the scores as they then stood."""
    thrown = next(event.id for event in events_of(game, game.deal) if isinstance(event.action, ev.Throw))
    lines = [line for deal in game.deals for line in deal.lines if deal is not game.deal or line.event < thrown]
    scores = lines[-1].scores if lines else (0,) * game.setup.sides
    return SeatView(dealt, seat == game.deal.dealer, needs_at(game.variant, scores, seat))


_throw = lru_cache(8)(Opponent.throw)
