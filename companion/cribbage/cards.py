"""The 52 cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.cribbage.errors import CardError

RANK_LETTERS = "A23456789TJQK"
RANK_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
SUITS = ("S", "H", "D", "C")
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
JACK = 11


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Card:
    """A card: `rank` runs from 1 (ace) to 13 (king), `suit` is one of S, H, D, C. It prints as `5H` or `TD`."""

    rank: int
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in range(1, 14) or self.suit not in SUITS:
            raise CardError(f"No card has rank {self.rank!r} and suit {self.suit!r}.")

    @classmethod
    def of_rank(cls, rank: int) -> "Card":
        """A card whose suit is not known. Its `suit` is empty, it prints as `5`, and a deck has four of it."""
        card = cls(rank, SUITS[0])
        object.__setattr__(card, "suit", "")
        return card

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit

    __repr__ = __str__

    @property
    def value(self) -> int:
        """What the card adds to a fifteen or to the count."""
        return min(self.rank, 10)

    @property
    def label(self) -> str:
        """As printed in its corner: `10♥`."""
        return ("10" if self.rank == 10 else RANK_LETTERS[self.rank - 1]) + SUIT_SIGNS.get(self.suit, "")

    @property
    def name(self) -> str:
        """As spoken: `ten of hearts`."""
        return RANK_NAMES[self.rank - 1] + (f" of {SUIT_NAMES[self.suit]}" if self.suit else "")


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))
BY_CODE = {str(card): card for card in DECK}


def require_distinct(cards: Iterable[Card]) -> None:
    """Raise `CardError` if a card comes twice, or a rank five times."""
    seen: list[Card] = []
    for card in cards:
        if card.suit and card in seen:
            raise CardError(f"The {card.name} ({card}) is there twice, and a deck has only one.")
        if len(seen) >= len(SUITS) and sum(other.rank == card.rank for other in seen) == len(SUITS):
            raise CardError(f"That is a fifth {RANK_NAMES[card.rank - 1]}, and a deck has only four.")
        seen.append(card)


def labels(cards: Iterable[Card], between: str = " ") -> str:
    return between.join(card.label for card in cards)


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
