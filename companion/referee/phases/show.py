"""Reads what was seen after the play: which cards are one hand, which are the crib, and which are neither."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from companion.referee.log import About
from companion.referee.phases.layings import Layings
from companion.referee.phases.scene import Scene
from companion.referee.phases.spreads import shown_of, spreads_of
from companion.referee.phases.story import Shown
from companion.referee.search import Charge
from companion.referee.sightings import Sighting, clusters
from companion.referee.tuning import Tuning

NEITHER = "it belongs to no hand or crib"


@dataclass
class ShownHand:
    """`played` maps the sighting of a card in the play to its sighting in the hand. The play had none of `extra`."""

    played: dict[Sighting, Sighting] = field(default_factory=dict)
    extra: list[Sighting] = field(default_factory=list)
    spreads: list[Shown] = field(default_factory=list)

    @property
    def size(self) -> int:
        return len({each.cards for each in self.played}) + len(self.extra)


class ShowReading:
    def __init__(
        self,
        scene: Scene,
        starters: Sequence[Sighting],
        layings: Layings,
        lying: Sequence[Sighting],
        held: Sequence[Sighting],
        tuning: Tuning,
    ) -> None:
        self.scene, self.tuning, self.starters, self.played = scene, tuning, starters, layings.sightings
        self.surely_played = {
            each.card
            for each, laying in zip(layings.sightings, layings.layings, strict=True)
            if each.is_sure and laying.skip > tuning.taken_back
        }
        self.hand_size, self.crib_size = scene.variant.hand_size, scene.variant.crib_size
        self.hands: list[ShownHand] = []
        self.crib: list[Sighting] = []
        self.charges: list[Charge] = []
        for group in spreads_of(lying, held, self.crib_size, tuning):
            self._read(group)

    def _read(self, group: list[Sighting]) -> None:
        known = {each: alike for each in group if (alike := self._in_the_play(each))}
        new = [each for each in group if each not in known]
        is_held = any(each.fan is not None for each in group)
        if is_held and not is_shown(group, self.starters, self.scene, self.tuning):
            return
        if self._is_gathered(known, new):
            return
        short_hand = self.scene.variant.one_count and len(group) <= self.hand_size
        was_played = any(each.is_sure and each.card in self.surely_played for each in known)
        may_be_crib = len(new) > 3 or not was_played or len(group) > self.hand_size
        in_doubt = not any(each.is_sure for each in known) or (len(known) == 1 and not was_played)
        if (len(new) >= 3 and may_be_crib) or (len(new) == 2 and known and not short_hand and in_doubt):
            self._read_crib(group, known, is_held)
        elif len(known) > 1 or (known and new):
            self._read_hand(group, known)
        elif new and not is_held and (beside := self._lying_beside(new)):
            self._add_to_hands(ShownHand({each: each for each in beside}, new))
            if self.scene.variant.one_count:  # Else the play pays for it, as a card that was missed.
                self.charges.append(Charge("it was laid as if it were played", self.tuning.odd_card, new[0].card))
        elif not is_held:
            self._pass_over(new if was_played or not self.scene.variant.one_count else group)

    def _is_gathered(self, known: Collection[Sighting], new: Sequence[Sighting]) -> bool:
        """After the crib, played cards that lie together have only been pushed together."""
        only_the_crib = all(any(each.may_be(old) for old in self.crib) for each in new)
        return len(self.crib) == self.crib_size and any(each.is_sure for each in known) and only_the_crib

    def _in_the_play(self, sighting: Sighting) -> list[Sighting]:
        """The played card that it is, with any earlier try at playing it."""
        alike = [each for each in self.played if each.may_be(sighting)]
        taken = {each for hand in self.hands for each in hand.played}
        best = min(alike, key=lambda each: (each.cards != sighting.cards, each in taken), default=None)
        return [each for each in alike if best and each.cards == best.cards]

    def _read_hand(self, group: list[Sighting], known: dict[Sighting, list[Sighting]]) -> None:
        new = [each for each in group if each not in known]
        if len(group) > self.hand_size:
            extra = new if len(new) < len(known) else []
            self._pass_over([each for each in new if each.fan is None])
            group, new = [each for each in group if each not in extra], []
        if len(group) <= self.hand_size:
            played = {first: each for each, firsts in known.items() for first in firsts}
            self._add_to_hands(ShownHand(played, new, [shown_of(group)]))

    def _add_to_hands(self, hand: ShownHand) -> None:
        """A hand that was seen whole stays so, however its cards are heaped with others afterwards."""
        sharing = [other for other in self.hands if hand.played.keys() & other.played.keys()]
        if not sharing:
            self.hands.append(hand)
            return
        old = max(sharing, key=lambda other: len(hand.played.keys() & other.played.keys()))
        extra = [each for each in hand.extra if not any(each.may_be(other) for other in old.extra)]
        surer = [next((e for e in hand.extra if e.is_sure and e.may_be(each)), each) for each in old.extra]
        played = old.played | {
            first: each for first, each in hand.played.items() if each.is_sure or first not in old.played
        }
        both = ShownHand(played, [*surer, *extra], [*old.spreads, *hand.spreads])
        if len(sharing) == 1 and both.size <= self.hand_size:
            self.hands[self.hands.index(old)] = both
        elif hand.size > max(other.size for other in sharing):
            self.hands = [*(other for other in self.hands if other not in sharing), hand]

    def _lying_beside(self, new: list[Sighting]) -> list[Sighting]:
        """The cards of a row that still lies as it was played, if it has room for these at its end or in a gap."""
        there = [each for each in self.played if each.is_there_at(new[0].since)]
        if sum(each.gap(new[0]) < self.tuning.on_top / 2 for each in self.played) > 2:
            return []  # It was put on a pile.
        rows = clusters([*there, *new], lambda one, other: one.gap(other) < self.tuning.beside)
        row = next(row for row in rows if new[0] in row)
        return [each for each in row if each not in new] if len(row) <= self.hand_size else []

    def _read_crib(self, group: list[Sighting], known: dict[Sighting, list[Sighting]], is_held: bool) -> None:
        """A deck has each card once, so what was surely played is not in the crib."""
        cards = []
        for each in group:
            taken = self.surely_played if each in known else set()
            if others := tuple(card for card in each.cards if card not in taken):
                cards.append(each if others == each.cards else replace(each, cards=others))
        again = sum(any(each.may_be(old) for old in self.crib) for each in cards) > 1
        if again:
            surer = [next((e for e in cards if e.is_sure and e.may_be(old)), old) for old in self.crib]
            more = [each for each in cards if not any(each.may_be(old) for old in self.crib)]
            self.crib = [*surer, *more] if len(surer) + len(more) <= self.crib_size else surer
        elif len(self.crib) < len(cards) <= self.crib_size:
            self._pass_over(self.crib)
            self.crib = cards
            if _after_a_sweep(cards, self.starters, self.tuning) and not self.scene.facts.has(About.WILL_SHOW):
                self.charges.append(Charge("the crib came after the table was swept", self.tuning.crib_after_a_sweep))
        elif not is_held:
            self._pass_over(cards)

    def _pass_over(self, cards: Sequence[Sighting]) -> None:
        """Once the crib is shown, anything may be turned up."""
        tuning = self.tuning
        for each in cards:
            idle = len(self.crib) == self.crib_size or each.maybe_held or each.found
            self.charges.append(Charge(NEITHER, tuning.idle if idle else tuning.odd_card / len(cards), each.card))


def is_shown(fan: Sequence[Sighting], starters: Sequence[Sighting], scene: Scene, tuning: Tuning) -> bool:
    """Whether held cards can be a hand or crib of this deal, and not those just dealt for the next."""
    if len(fan) > scene.variant.crib_size:
        return False
    return scene.facts.has(About.WILL_SHOW) or not _after_a_sweep(fan, starters, tuning, tuning.swept_when_counted)


def _after_a_sweep(
    cards: Sequence[Sighting], starters: Sequence[Sighting], tuning: Tuning, bare: float | None = None
) -> bool:
    """Whether the starter had lain on the table, and had been gone a while when these came, and has not come back."""
    since = min(each.since for each in cards)
    lay_there = any(each.place is not None and each.fan is None for each in starters)
    in_sight = (each for each in starters if each.fan is None or each.held_out)  # Else it was dealt to somebody.
    return lay_there and all(each.until < since - (bare or tuning.swept) for each in in_sight)
