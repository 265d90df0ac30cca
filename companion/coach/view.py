"""What one of two players can know of a deal. The coach and the opponent are given this, and nothing else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from companion.cribbage import DECK, STANDARD, Card, Position, RuleError, Variant

WE, THEY = 0, 1  # the seats of a view

Move = Card | None  # None is a go


@dataclass(frozen=True, slots=True)
class SeatView:
    """`cards` are the six that were dealt or, after the throw, the four that were kept, played or not.

    `moves` are both players' cards and gos, strictly in turn from pone's lead. `needs` are the points that this player
    and the other still need to win; without them, the coach goes by points alone. `thrown` may be empty if forgotten.
    """

    cards: tuple[Card, ...]
    dealer: bool
    needs: tuple[int, int] | None = None
    thrown: tuple[Card, ...] = ()
    starter: Card | None = None
    moves: tuple[Move, ...] = ()

    @property
    def held(self) -> list[Card]:
        return [card for card in self.cards if card not in self.moves]

    @property
    def unseen(self) -> list[Card]:
        theirs = [card for card in self.moves if card not in self.cards]
        return unseen_beside(filter(None, [*self.cards, *self.thrown, self.starter, *theirs]))

    @property
    def position(self) -> Position:
        return list(self.positions())[-1]

    @property
    def on_count(self) -> list[Card]:
        """The cards of the count that is running, in the order laid."""
        laid = [card for card in self.moves if card]
        return laid[len(laid) - len(self.position.ranks) :]

    def their_moves(self) -> list[tuple[Position, Move]]:
        """Each card and go of the other player, with the position in which it was made."""
        return [(before, move) for before, move in zip(self.positions(), self.moves, strict=False) if before.turn]

    def positions(self) -> Iterator[Position]:
        """Before each move, and after the last."""
        position = Position.opening(STANDARD, WE if self.dealer else THEY)
        yield position
        for move in self.moves:
            position = (position.play(move) if move else position.go()).after
            yield position


def unseen_beside(cards: Iterable[Card]) -> list[Card]:
    """The rest of the deck. A card whose suit is not known takes away one of its rank."""
    unseen = dict.fromkeys(DECK)
    for card in sorted(cards, key=lambda card: not card.suit):
        unseen.pop(card if card.suit else next((each for each in unseen if each.rank == card.rank), card), None)
    return list(unseen)


def needs_from(variant: Variant, ours: int, theirs: int) -> tuple[int, int]:
    """Raises `RuleError` for a score that is not that of a game still going on."""
    for score in (ours, theirs):
        if not 0 <= score < variant.target:
            raise RuleError(
                f"In a game to {variant.target} that is not over, a score is from 0 to {variant.target - 1}."
            )
    return variant.needs(WE, ours), variant.needs(THEY, theirs)
