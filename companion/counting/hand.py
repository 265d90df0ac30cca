"""The one hand that is being counted: what the camera saw, amended by what people have said."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion.counting.candidates import could_be
from companion.counting.doubt import HandCount, weigh
from companion.counting.starter import starter_by_lie
from companion.counting.steadiness import CardsInView
from companion.cribbage import (
    BY_CODE,
    DECK,
    STANDARD,
    Card,
    CardError,
    Suits,
    Variant,
    count_hand,
    number,
    require_distinct,
)
from vision import SeenCard

SAME_DEAL = 90.0  # seconds between two hands; a new deal and its play take longer
JUST_BEFORE = 20.0  # seconds between pressing Crib and tapping its first card

StarterSign = Literal["told", "lie", "stayed"]


@dataclass(frozen=True)
class Place:
    """One card of the hand: as it was `seen`, as it was `told`, or both. `starter` is why it is the starter."""

    seen: SeenCard | None = None
    told: Card | None = None
    starter: StarterSign | None = None

    @property
    def candidates(self) -> tuple[Card, ...]:
        if self.told or not self.seen:
            return (self.told,) if self.told else DECK
        return could_be(self.seen)


@dataclass(frozen=True)
class _LastHand:
    cards: frozenset[Card] = frozenset()
    starter: Card | None = None
    reason: StarterSign | None = None
    crib: bool = False
    time: float = -math.inf


class LaidHand:
    """Edits name a card as it is shown now, so that a tap that comes too late is refused and not misapplied.

    `crib` is None until someone says which this hand is, and lapses with the hand.
    """

    def __init__(self, variant: Variant = STANDARD) -> None:
        self.variant = variant
        self.places: list[Place] = []
        self.crib: bool | None = None
        self._said_of: frozenset[Card] = frozenset()  # the cards that `crib` has applied to
        self._crib_said_idly = -math.inf  # when, of a finished hand that it did not change
        self._suits: Suits | None = None
        self._left_out: list[SeenCard] = []
        self._last = _LastHand()

    @property
    def full(self) -> int:
        """How many cards there are to count, with the starter."""
        return self.variant.show_size(crib=bool(self.crib)) + 1

    @property
    def by_ranks(self) -> bool:
        """Whether it was typed with suits left out. Such a hand is changed by typing it again."""
        return any(place.told and not place.told.suit for place in self.places)

    @property
    def candidates(self) -> list[tuple[Card, ...]]:
        """What each place could hold, given that a deck has each card once. No two have the same first choice."""
        possible = [place.candidates for place in self.places]
        if self.by_ranks:
            return possible
        settled: set[Card] = set()
        firsts: set[Card] = set()
        for position in sorted(range(len(possible)), key=lambda p: (not self.places[p].told, len(possible[p]))):
            cards = [card for card in possible[position] if card not in settled]
            if firsts.issuperset(cards):
                cards = [card for card in DECK if card not in settled]
            first = next(card for card in cards if card not in firsts)
            possible[position] = tuple(dict.fromkeys([first, *cards]))
            firsts.add(first)
            if len(cards) == 1:
                settled.add(first)
        return possible

    @property
    def cards(self) -> list[Card]:
        return [candidates[0] for candidates in self.candidates]

    @property
    def starter(self) -> int | None:
        return next((position for position, place in enumerate(self.places) if place.starter), None)

    @property
    def last_starter(self) -> Card | None:
        return self._last.starter

    def outcome(self) -> HandCount | None:
        """The count or the question; None unless the hand is full. While `crib` is None, it is a hand's count."""
        if len(self.places) != self.full:
            return None
        outcome = self._weigh(crib=bool(self.crib))
        if self.crib is None and not outcome.question and self._may_be_either:
            as_crib = self._weigh(crib=True)
            return as_crib if as_crib.question else outcome
        return outcome

    def both_totals(self) -> tuple[int, int] | None:
        """The points as a hand and as a crib, where both are known and they differ."""
        if len(self.places) != self.full or not self._may_be_either:
            return None
        hand, crib = self._weigh(crib=False).score, self._weigh(crib=True).score
        return (hand.points, crib.points) if hand and crib and hand.points != crib.points else None

    def say_crib(self, crib: bool, time: float) -> None:
        was_full = len(self.places) == self.full
        if self.by_ranks and self.variant.show_size(crib=crib) + 1 != self.full:
            self.clear(time)
        self.crib = crib
        if was_full and len(self.places) < self.full and self.starter == len(self.places) - 1:
            self._mark_starter(None, "told")  # A five-card crib takes one more card before its starter.
        is_idle = crib and len(self.places) == self.full and self.both_totals() is None
        self._crib_said_idly = time if is_idle else -math.inf

    def crib_was_said_ahead(self, time: float) -> bool:
        """Whether Crib was just pressed for the cards that come now. Had the last been a crib, a deal would follow."""
        return time - self._crib_said_idly <= JUST_BEFORE

    def show(self, showing: CardsInView, time: float) -> None:
        """Take the cards that are now in view. What was said of a card holds for as long as it stays."""
        self._remember(time)
        before = [] if self.by_ranks else self.places
        self._suits = None
        self._left_out = [out for out in self._left_out if any(_is_same(out, seen) for seen in showing.cards)]
        in_view = [seen for seen in showing.cards if not any(_is_same(out, seen) for out in self._left_out)]
        self.places = [Place(seen, _told_of(seen, before)) for seen in sorted(in_view, key=lambda seen: seen.centre)]
        added = [place for place in before if not place.seen]
        is_same_hand = {seen.card for seen in in_view} == {place.seen.card for place in before if place.seen}
        if is_same_hand and len(self.places) + len(added) <= self.full:
            self.places += [Place(told=place.told) for place in added]
        if len(self._said_of.difference(self.cards)) > 1:
            self.crib, self._said_of, self._crib_said_idly = None, frozenset(), -math.inf
        if self.crib is None and len(self.places) == self.variant.crib_size + 1 != self.full:
            self.crib = True
        self._find_starter({BY_CODE[code] for code in showing.stayed}, time)

    def clear(self, time: float, *, keep_starter: bool = False) -> None:
        self._remember(time)
        starter = None if self.by_ranks else self.starter
        self.places = [Place(told=self.cards[starter], starter="told")] if keep_starter and starter is not None else []
        self._left_out = []
        self.crib, self._said_of, self._crib_said_idly, self._suits = None, frozenset(), -math.inf, None
        self._last = _LastHand(starter=self._last.starter)

    def type_in(self, hand: Sequence[Card], starter: Card, *, crib: bool | None, suits: Suits | None = None) -> None:
        """Fill an empty hand at once. `suits` is what was told of cards that have none."""
        self.places = [*(Place(told=card) for card in hand), Place(told=starter, starter="told")]
        self.crib, self._suits = crib, suits

    def add(self, card: Card) -> None:
        if len(self.places) >= self.full:
            raise CardError(f"There are {number(self.full)} cards already. Tap one to change it.")
        self._require_free(card, None)
        is_starter = len(self.places) == self.full - 1 and not any(place.seen or place.starter for place in self.places)
        self.places.append(Place(told=card, starter="told" if is_starter else None))

    def correct(self, shown: Card, card: Card) -> Place:
        """Say what a card really is. Returns its place as it was."""
        position = self._position(shown)
        self._require_free(card, position)
        place = self.places[position]
        self.places[position] = replace(place, told=card)
        return place

    def remove(self, shown: Card) -> None:
        place = self.places.pop(self._position(shown))
        if place.seen:
            self._left_out.append(place.seen)
            self._find_starter(set(), math.inf)

    def name_starter(self, shown: Card) -> None:
        self._mark_starter(self._position(shown), "told")

    @property
    def _may_be_either(self) -> bool:
        return self.variant.hand_size == self.variant.crib_size

    def _weigh(self, *, crib: bool) -> HandCount:
        if not self.by_ranks:
            return weigh(self.candidates, self.starter, crib, self.variant)
        *hand, starter = self.cards
        score = count_hand(hand, starter, crib=crib, variant=self.variant, suits=self._suits)
        return HandCount((*hand, starter), len(hand), score, None)

    def _position(self, shown: Card) -> int:
        if self.by_ranks:
            raise CardError("This hand was typed by its ranks. To change it, type it again.")
        if shown not in self.cards:
            raise CardError(f"The {shown.name} is no longer in the hand.")
        return self.cards.index(shown)

    def _require_free(self, card: Card, position: int | None) -> None:
        others = [place.candidates for other, place in enumerate(self.places) if other != position]
        if (card,) in others:
            require_distinct([card, card])

    def _mark_starter(self, position: int | None, reason: StarterSign) -> None:
        self.places = [replace(place, starter=reason if p == position else None) for p, place in enumerate(self.places)]

    def _remember(self, time: float) -> None:
        if len(self.places) == self.full:
            self._said_of = frozenset(self.cards)
        if len(self.places) == self.full and not self.by_ranks:
            cards, position = self.cards, self.starter
            starter, reason = (None, None) if position is None else (cards[position], self.places[position].starter)
            self._last = _LastHand(frozenset(cards), starter, reason, bool(self.crib), time)

    def _find_starter(self, stayed: set[Card], time: float) -> None:
        if len(self.places) != self.full or self.starter is not None:
            return
        cards, last = self.cards, self._last
        laid = starter_by_lie([place.seen for place in self.places if place.seen], self.full)
        common = last.cards.intersection(cards)
        if len(common) >= self.full - 1 and last.starter in common:
            if last.reason == "told" or laid is None:
                self._mark_starter(cards.index(last.starter), "told" if last.reason == "told" else "stayed")
                return
        elif (kept := self._kept(common, stayed, time)) is not None and cards.index(kept) != laid:
            # Where the two signs disagree, the starter is unknown.
            self._mark_starter(cards.index(kept) if laid is None else None, "stayed")
            return
        self._mark_starter(laid, "lie")

    def _kept(self, common: frozenset[Card], stayed: set[Card], time: float) -> Card | None:
        """The card that was kept from the last hand. A third of new deals share a card with it by chance."""
        last = self._last
        if last.starter in common & stayed:
            return last.starter
        if len(common) != 1:
            return None
        (card,) = common
        carried_over = card == last.starter and not last.crib and time - last.time <= SAME_DEAL
        return card if card in stayed or carried_over else None


def _is_same(one: SeenCard, other: SeenCard) -> bool:
    """Whether two sightings are of one card: read alike, or lying in one place and read as each other's rival."""
    in_place = math.dist(one.centre, other.centre) < one.indices[0].height / 2
    return one.card == other.card or (in_place and (one.card in other.alternatives or other.card in one.alternatives))


def _told_of(seen: SeenCard, places: Sequence[Place]) -> Card | None:
    return next((place.told for place in places if place.seen and _is_same(place.seen, seen)), None)
