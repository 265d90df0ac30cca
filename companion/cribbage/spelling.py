"""Cards as people type them: `10h`, `Th`, `5♥`, `H5`, `five of hearts`, or by rank alone, as in `4-4-4-4-7`."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from companion.cribbage.cards import BY_CODE, RANK_LETTERS, RANK_NAMES, SUIT_NAMES, SUITS, Card
from companion.cribbage.errors import CardError, quoted

MAX_TEXT = 2000

_RANKS = {
    **{letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS, 1)},
    **{name: rank for rank, name in enumerate(RANK_NAMES, 1)},
    **{"10": 10, "0": 10, "deuce": 2, "trey": 3, "knave": 11},
}
_SUITS = {
    **{suit.lower(): suit for suit in SUITS},
    **{name: suit for suit, name in SUIT_NAMES.items()},
    **{name.removesuffix("s"): suit for suit, name in SUIT_NAMES.items()},
    **dict.fromkeys("♠♤", "S"),
    **dict.fromkeys("♥♡❤", "H"),
    **dict.fromkeys("♦♢", "D"),
    **dict.fromkeys("♣♧", "C"),
}
_FILLERS = {"of", "the", "and"}
_STARTER_WORDS = {"cut", "starter"}
_HAND_FILLERS = {"with", "is", "card", "an"}
_SEPARATORS = re.compile(r"""[\s,;:+&/|.\-–—_()\[\]{}'"‘’“”、]+""")


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


_RANK_FIRST = re.compile(f"(?P<rank>{_any_of(_RANKS)})(?:of)?(?P<suit>{_any_of(_SUITS)})")
_SUIT_FIRST = re.compile(f"(?P<suit>{_any_of(_SUITS)})(?P<rank>{_any_of(_RANKS)})")
_SHORT_RANK = re.compile(f"10|[0{RANK_LETTERS.lower()}]")
_STARTER_WORD_JOINED = re.compile(f"^({_any_of(_STARTER_WORDS)})(?=.)")

# Unicode's playing-card block has a row per suit, with a knight between jack and queen.
_PICTURES = {
    0x1F0A0 + 16 * SUITS.index(card.suit) + card.rank + (card.rank > 11): f" {card} " for card in BY_CODE.values()
}


@dataclass(frozen=True, slots=True)
class TypedHand:
    """Cards in the order typed, and the place among them of the one that was called the cut or the starter."""

    cards: tuple[Card, ...]
    starter: int | None = None


def words_of(text: str | Iterable[str]) -> list[str]:
    """Split typed text into lower-case words, without punctuation or the invisible marks that phones add."""
    text = text if isinstance(text, str) else " ".join(text)
    if len(text) > MAX_TEXT:
        raise CardError(f"That is too long for a list of cards: the limit is {MAX_TEXT} characters.")
    plain = unicodedata.normalize("NFKC", text.translate(_PICTURES)).lower()
    visible = "".join(letter for letter in plain if unicodedata.category(letter) not in ("Cf", "Mn"))
    return [word for word in _SEPARATORS.split(visible) if word and word not in _FILLERS]


def parse_cards(text: str | Iterable[str]) -> list[Card]:
    """Read cards in any usual spelling, from one string or from several (such as a command's arguments).

    >>> parse_cards("10h, J♠ and five of clubs")
    [TH, JS, 5C]

    Raises `CardError`, naming the first word that is no card. Repeats are left for the counting to refuse.
    """
    return cards_in_words(words_of(text))


def parse_hand(text: str | Iterable[str]) -> TypedHand:
    """Read cards as players write a hand: with suits or without, and perhaps with the starter named.

    >>> parse_hand("cut 3, 10-4-4-4")
    TypedHand(cards=(3, T, 4, 4, 4), starter=0)
    """
    parts = (part for word in words_of(text) for part in _STARTER_WORD_JOINED.sub(r"\1 ", word).split())
    words = [word for word in parts if word not in _HAND_FILLERS]
    marks = [place for place, word in enumerate(words) if word in _STARTER_WORDS]
    if not marks:
        return TypedHand(tuple(cards_in_words(words, ranks_alone=True)))
    if len(marks) > 1:
        raise CardError("There is only one starter, so say “cut” or “starter” once.")
    before, after = (cards_in_words(part, ranks_alone=True) for part in (words[: marks[0]], words[marks[0] + 1 :]))
    if not before and not after:
        raise CardError(f"{quoted(words[marks[0]])} needs a card beside it, as in “cut 5H”.")
    return TypedHand((*before, *after), len(before) if after else len(before) - 1)


def cards_in_words(words: Iterable[str], *, ranks_alone: bool = False) -> list[Card]:
    """The cards that some of `words_of` spell. With `ranks_alone`, one may have no suit."""
    left = list(words)
    cards: list[Card] = []
    while left:
        word = left.pop(0)
        following = left[0] if left else ""
        if word in _RANKS and following in _SUITS:
            cards.append(Card(_RANKS[word], _SUITS[left.pop(0)]))
        elif word in _SUITS and following in _RANKS:
            cards.append(Card(_RANKS[left.pop(0)], _SUITS[word]))
        elif word == "a" and following in RANK_NAMES:
            continue  # "a five" is no ace
        elif ranks_alone and (ranks := _ranks_in_word(word)):
            cards.extend(map(Card.of_rank, ranks))
        else:
            cards.extend(_cards_in_word(word))
    return cards


def parse_card(text: str) -> Card:
    """Read exactly one card, in any spelling that `parse_cards` knows."""
    if text in BY_CODE:
        return BY_CODE[text]
    cards = parse_cards(text)
    if len(cards) != 1:
        raise CardError(f"One card is needed here, such as 5H, and {quoted(text)} names {len(cards) or 'none'}.")
    return cards[0]


def _ranks_in_word(word: str) -> list[int]:
    """One rank, or several typed with no space between them. Empty if the word holds anything else."""
    spellings = [word] if word in _RANKS else _SHORT_RANK.findall(word)
    return [_RANKS[spelling] for spelling in spellings] if "".join(spellings) == word else []


def _cards_in_word(word: str) -> list[Card]:
    """One card, or several typed with no space between them."""
    for pattern in (_RANK_FIRST, _SUIT_FIRST):
        found = list(pattern.finditer(word))
        if sum(len(match[0]) for match in found) == len(word):
            return [Card(_RANKS[match["rank"]], _SUITS[match["suit"]]) for match in found]
    raise CardError(f"{quoted(word.upper() if len(word) <= 3 else word)} {_what_is_wrong(word)}.")


def _what_is_wrong(word: str) -> str:
    if word in _RANKS:
        return "has no suit: add S, H, D or C, as in 5H"
    if word in _SUITS:
        return "has no rank: add A, 2 to 10, J, Q or K, as in 5H"
    if word.startswith("joker"):
        return "is not used in cribbage"
    if (word.isdigit() and "1" in word.replace("10", "")) or (word[0] == "1" and word[1:] in _SUITS):
        return "is not a card: write A for an ace, or 10 for a ten, and J, Q or K for a court card"
    return "is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in 5H"
