"""Deals and games between two players, by the product's own rules. Each player is handed only its own view."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple, Protocol

from companion.coach import THEY, SeatView
from companion.cribbage import DECK, STANDARD, Card, Position, Variant, hand_points, heels
from companion.cribbage.game import Game, Rules, Setup, extend, new_game
from companion.cribbage.game import events as ev

PONE, DEALER = 0, 1


class Player(Protocol):
    def throw(self, view: SeatView) -> tuple[Card, ...]: ...

    def play(self, view: SeatView) -> Card | None:
        """It is asked only when there is a choice of rank."""


class Peg(NamedTuple):
    """`laid` is how many cards had been laid, this one included."""

    seat: int
    points: int
    laid: int


@dataclass
class PlayedDeal:
    """Its seats are `PONE` and `DEALER`. With `needs`, the players go by them, and the first to reach theirs wins."""

    starter: Card
    needs: list[int] | None
    kept: list[tuple[Card, ...]] = field(default_factory=list)
    thrown: list[tuple[Card, ...]] = field(default_factory=list)
    moves: list[Card | None] = field(default_factory=list)
    pegs: list[Peg] = field(default_factory=list)

    @property
    def winner(self) -> int | None:
        return next((seat for seat, need in enumerate(self.needs or ()) if need <= 0), None)

    def needs_of(self, seat: int) -> tuple[int, int] | None:
        return (self.needs[seat], self.needs[1 - seat]) if self.needs else None

    def view(self, seat: int) -> SeatView:
        dealer, moves = seat == DEALER, tuple(self.moves)
        return SeatView(self.kept[seat], dealer, self.needs_of(seat), self.thrown[seat], self.starter, moves)

    def score(self, seat: int, points: int) -> None:
        if self.needs and self.winner is None:
            self.needs[seat] -= points

    def shows(self, starter: Card) -> tuple[int, int, int]:
        """Pone's hand, the dealer's and the crib."""
        pone, dealer = (hand_points(hand, starter) for hand in self.kept)
        return pone, dealer, hand_points(self.thrown[PONE] + self.thrown[DEALER], starter, crib=True)


def decks(seed: object) -> Iterator[list[Card]]:
    """The thirteen cards of each deal, without end: pone's, the dealer's and the starter."""
    chance = random.Random(str(seed))
    while True:
        yield chance.sample(DECK, 2 * STANDARD.dealt + 1)


def play_deal(cards: Sequence[Card], players: Sequence[Player], needs: Sequence[int] | None = None) -> PlayedDeal:
    deal = PlayedDeal(cards[-1], list(needs) if needs else None)
    for seat, player in enumerate(players):
        dealt = tuple(sorted(cards[seat * STANDARD.dealt : (seat + 1) * STANDARD.dealt]))
        deal.thrown.append(player.throw(SeatView(dealt, seat == DEALER, deal.needs_of(seat))))
        deal.kept.append(tuple(card for card in dealt if card not in deal.thrown[seat]))
    deal.score(DEALER, heels(deal.starter).points)
    play_out(deal, players)
    for seat, points in zip((PONE, DEALER, DEALER), deal.shows(deal.starter), strict=True):
        deal.score(seat, points)
    return deal


def play_out(deal: PlayedDeal, players: Sequence[Player]) -> None:
    position = Position.opening(STANDARD, DEALER)
    while (turn := position.turn) is not None and deal.winner is None:
        fitting = position.legal(card for card in deal.kept[turn] if card not in deal.moves)
        card = (
            players[turn].play(deal.view(turn))
            if len({each.rank for each in fitting}) > 1
            else min(fitting, default=None)
        )
        assert card in fitting or not fitting
        seat, points, _, position = position.play(card) if card else position.go()
        deal.moves.append(card)
        if points:
            deal.pegs.append(Peg(seat, points, len(list(filter(None, deal.moves)))))
            deal.score(seat, points)


def gain_on(cards: Sequence[Card], first: Player, second: Player) -> float:
    """The first player's lead in points, over both seats of a deal. The shows are counted with every starter."""

    def pones_lead(deal: PlayedDeal) -> float:
        shows = (deal.shows(starter) for starter in DECK if starter not in cards[:-1])
        pegged = sum(-peg.points if peg.seat == DEALER else peg.points for peg in deal.pegs)
        return pegged + fmean(pones - dealers - crib for pones, dealers, crib in shows)

    return (pones_lead(play_deal(cards, (first, second))) - pones_lead(play_deal(cards, (second, first)))) / 2


class PlayedGame(NamedTuple):
    """Its seat 0 dealt first."""

    winner: int
    deals: list[PlayedDeal]
    variant: Variant

    def as_game(self) -> Game:
        """The same game as the kiosk would have logged it, throws and all."""
        game = new_game(Setup(("North", "South"), Rules(target=self.variant.target)))
        for action in (action for number, deal in enumerate(self.deals) for action in _actions(deal, number % 2)):
            if game.winner is None:
                game = extend(game, [action])
        return game


def play_game(seed: object, players: Sequence[Player], variant: Variant = STANDARD) -> PlayedGame:
    """The first of the `players` deals first. The cards depend on the seed alone."""
    dealt = decks(seed)
    deals = [play_deal(next(dealt), players[::-1], (variant.target,) * 2)]
    while (last := deals[-1]).winner is None:
        dealer = len(deals) % 2
        deals.append(play_deal(next(dealt), (players[1 - dealer], players[dealer]), last.needs_of(DEALER)))
    return PlayedGame((len(deals) - (last.winner == DEALER)) % 2, deals, variant)


def _actions(deal: PlayedDeal, dealer: int) -> Iterator[ev.TableAction]:
    seats = {PONE: 1 - dealer, DEALER: dealer}
    yield ev.NewDeal(dealer)
    yield from (ev.Throw(seat, deal.thrown[role]) for role, seat in seats.items())
    yield ev.Starter((deal.starter,))
    for position, card in zip(deal.view(PONE).positions(), deal.moves, strict=False):
        seat = seats[position.turn == THEY]
        yield ev.Lay(seat, (card,)) if card else ev.Go(seat)
    yield from (ev.Show(seat, ev.certain(deal.kept[role])) for role, seat in seats.items())
    yield ev.Crib(ev.certain(deal.thrown[PONE] + deal.thrown[DEALER]))
