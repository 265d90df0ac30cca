"""Turns a stream of table states into the cards of one deal, each once, however it is moved, hidden or misread."""

from __future__ import annotations

import itertools
import math
import statistics
from collections.abc import Callable, Iterator

from companion.counting import may_be_no_card, named_cards
from companion.cribbage import Card
from companion.referee.sightings.sighting import BESIDE, NEAR, Glimpse, Sighting, left_alone, size_of
from companion.referee.sightings.streaks import Streak, Streaks
from vision import Table, TableCard

STEADY = 0.12  # seconds for which a new card must have read the same
OVERTURN = 0.6  # and a reading that contradicts an earlier one: a flicker is shorter
HELD_STILL = 2.5  # a card that an arm still reaches may be in the air
NEIGHBOURS_COME = 1.9
BRIEF_ABSENCE = 6.0
SAME_SPOT = 0.12  # card heights
NUDGE = 0.5


class Sightings:
    """`changes` counts whatever could alter the story of the deal."""

    def __init__(self) -> None:
        self.all: list[Sighting] = []
        self.changes = 0
        self.starter: Sighting | None = None
        self.lying_until = -math.inf  # after a restart, cards seen by then have lain there since the play
        self.showing = False  # cards are expected to come back, anywhere
        self.may_show = False  # the play is so nearly over that they may, if a card of it was missed
        self.seats: dict[Sighting | None, int] = {}  # who seems to have played each
        self.on_bump: Callable[[complex], None] = lambda shift: None
        self._numbers = itertools.count(1)
        self._readings = Streaks()

    def __iter__(self) -> Iterator[Sighting]:
        return (sighting for sighting in self.all if not sighting.dismissed)

    @property
    def never_read(self) -> set[float]:
        return self._readings.never_read

    def add(self, cards: tuple[Card, ...], time: float) -> Sighting:
        sighting = Sighting(next(self._numbers), cards, time)
        self.all.append(sighting)
        self.changes += 1
        return sighting

    def remove(self, sighting: Sighting) -> None:
        self.all.remove(sighting)
        self.changes += 1

    def ignore(self, cards: tuple[Card, ...], time: float, like: Sighting | None = None) -> None:
        """Passes over a card for as long as it stays on the table: one that was undone, or is left from before."""
        sighting = self.add(cards, time)
        sighting.dismissed, sighting.lost_at = True, time
        if like:
            sighting.place, sighting.size, sighting.track = like.place, like.size, like.track
            sighting.visible = like.visible

    def named(self, card: Card) -> Sighting | None:
        return next((sighting for sighting in self if sighting.card == card), None)

    def tell(self, sighting: Sighting, card: Card) -> None:
        sighting.cards, sighting.told = (card,), True
        self._apply_one_deck()
        self.changes += 1

    def see(self, table: Table) -> None:
        time, changes = table.time, self.changes
        self._readings.see(table)
        by_track = {sighting.track: sighting for sighting in self.all}
        pairs = {by_track[card.track]: card for card in table.cards if card.track in by_track}
        strangers = [card for card in table.cards if card.track not in by_track and card.at_rest and not card.covered]
        showing = bool(strangers) and (self.showing or (self.may_show and self._are_coming_back(table)))
        for card in sorted(strangers, key=lambda card: card.since):
            self._take_stranger(card, pairs, time, showing)
        self._allow_for_bump(pairs, time)
        for sighting in list(self.all):
            if sighting in pairs:
                self._follow(sighting, pairs[sighting], time)
            elif sighting.visible:
                self._lose(sighting, time)
            elif sighting.dismissed and time - sighting.lost_at > BRIEF_ABSENCE:
                self.all.remove(sighting)
        if self.changes != changes:
            self._apply_one_deck()

    def _are_coming_back(self, table: Table) -> bool:
        """Whether cards of the play that had left the table lie on it again, in new places."""
        gone = {each.card: each for each in self if each in self.seats and each.left_play_at < math.inf}
        readings = (self._readings[card] for card in table.cards if not card.covered)
        back = [(gone[card], each.place) for each in readings for card in [*gone.keys() & each.cards][:1]]
        return sum(each.laid is None or abs(each.laid - place) > SAME_SPOT * each.size for each, place in back) >= 2

    def _take_stranger(self, card: TableCard, pairs: dict[Sighting, TableCard], time: float, showing: bool) -> None:
        reading = self._readings[card]
        place, steady_for = reading.place, time - reading.since
        if reading.displaced and steady_for < OVERTURN:
            return
        free = [sighting for sighting in self.all if sighting not in pairs or pairs[sighting].covered]
        for sighting in free:
            just_there = sighting.visible or time - sighting.lost_at < 2 * OVERTURN
            if just_there and sighting.away(place) < SAME_SPOT:
                if set(sighting.cards) & set(reading.cards) or (sighting.told and sighting not in pairs):
                    pairs[sighting] = card
                    return
                if steady_for < OVERTURN:
                    return
                if sighting.was_only_glimpsed:
                    self.remove(sighting)
        alike = [sighting for sighting in free if set(sighting.cards) & set(reading.cards)]
        if alike and steady_for < self._time_to_recognise(alike[0], reading.cards, place):
            return
        known = self._recognise(reading.cards, place, alike, time, showing)
        if known is not None and known.dismissed and SAME_SPOT < known.away(place) < math.inf:
            self.all.remove(known)
            known = None
        if known is not None:
            pairs[known] = card
        elif len(reading.cards) == 1 and any(sighting.cards == reading.cards for sighting in pairs):
            return
        elif steady_for >= STEADY and (self._readings.was_let_go(card) or time - card.since >= HELD_STILL):
            sighting = self.add(reading.cards, min(card.since, reading.unread_since))
            sighting.laid = sighting.place = place
            sighting.placed_at, sighting.noticed_at, sighting.size = card.since, time, size_of(card.seen)
            pairs[sighting] = card

    def _time_to_recognise(self, known: Sighting, cards: tuple[Card, ...], place: complex) -> float:
        """A known card in a new place may be a flicker; and one in doubt is told by the cards put down beside it."""
        sure = len(known.cards) == len(cards) == 1
        if known.place is None or (known.away(place) < 2 * NUDGE and (sure or known.visible)):
            return 0.0
        if known.away(place) < SAME_SPOT:
            return 0.0 if known.seen and {*named_cards(known.seen)} == {*cards} else OVERTURN
        if not sure and (self.showing or self.may_show):
            return NEIGHBOURS_COME
        return STEADY if self.showing else OVERTURN

    def _recognise(
        self, cards: tuple[Card, ...], place: complex, alike: list[Sighting], time: float, showing: bool
    ) -> Sighting | None:
        """The known card that a reading is of. Where either is unsure, its place must agree too."""
        if len(cards) == 1 and (same := [sighting for sighting in alike if sighting.cards == cards]):
            return same[0]
        near = [each for each in self if each.visible and each.away(place) < NEAR and each is not self.starter]
        beside = [each for each in near if each.away(place) < BESIDE] or near
        out_of_sight = [each for each in self if not each.visible]
        for sighting in alike:
            as_before = sighting.seen is not None and {*named_cards(sighting.seen)} == {*cards}
            if sighting.away(place) < NUDGE and (sighting.visible or as_before or left_alone(sighting, out_of_sight)):
                return sighting
        for sighting in sorted(alike, key=lambda each: each is self.starter):
            seat = self.seats.get(sighting)
            at_home = not beside or any(self.seats.get(each) == seat for each in beside)
            if sighting.place is None or sighting is self.starter or (showing and at_home):
                return sighting
        return None

    def _allow_for_bump(self, pairs: dict[Sighting, TableCard], time: float) -> None:
        """When the cards all shift together it was the camera that moved, so every remembered place shifts too."""
        steps = [
            (self._readings[card].place - sighting.place, sighting.size)
            for sighting, card in pairs.items()
            if sighting.place is not None and sighting.visible and card.at_rest and not card.covered
        ]
        if len(steps) < 2 or sum(abs(step) > SAME_SPOT * size for step, size in steps) < max(2, 0.7 * len(steps)):
            return
        shift = complex(statistics.median(s.real for s, _ in steps), statistics.median(s.imag for s, _ in steps))
        if sum(abs(step - shift) < 0.35 * size for step, size in steps) >= 0.7 * len(steps):
            self.on_bump(shift)
            for sighting in (each for each in self.all if each.noticed_at < time):
                sighting.laid = None if sighting.laid is None else sighting.laid + shift
                sighting.place = None if sighting.place is None else sighting.place + shift

    def _follow(self, sighting: Sighting, card: TableCard, time: float) -> None:
        sighting.track = card.track
        reading = self._readings[card]
        place = reading.place
        if card.at_rest and not sighting.told and not sighting.contested and reading.cards != sighting.cards:
            self._reread(sighting, reading, time)
        if not card.at_rest or card.covered or sighting.track is None:
            return
        moved = sighting.away(place) > NUDGE
        if sighting.place is None:
            sighting.size = size_of(card.seen)
            if sighting.recalled and card.since > self.lying_until:
                sighting.lost_at = sighting.left_play_at = max(self.lying_until, sighting.first + 1)
            elif not self.showing and not sighting.floating:
                sighting.laid, moved = place, False
            elif card.since < self.lying_until:
                moved = False
        if moved or not sighting.visible:
            sighting.back = sighting.lost_at > sighting.first
            if moved or (not sighting.visible and sighting.back and time - sighting.lost_at > BRIEF_ABSENCE):
                sighting.relaid = True
            elif not sighting.relaid:
                sighting.left_play_at = math.inf
            sighting.placed_at, sighting.visible = card.since, True
            self.changes += 1
        sighting.place, sighting.seen, sighting.clear_at = place, card.seen, time
        sighting.once_a_card |= not may_be_no_card(card.seen)
        steady = time - reading.unchanged_since >= OVERTURN and not set(reading.cards).isdisjoint(sighting.cards)
        if steady and sighting.proved_at < card.since:
            sighting.proved_at = time
            self.changes += self.showing
        if sighting.glimpse is None or (len(reading.cards) > 1 and sighting.glimpse.time < sighting.placed_at):
            sighting.glimpse = Glimpse(card.seen.outline, time)

    def _reread(self, sighting: Sighting, reading: Streak, time: float) -> None:
        if time - reading.unchanged_since < OVERTURN:
            return
        agreed = tuple(card for card in reading.cards if card in sighting.cards)
        if not agreed and (sighting.relaid or (sighting.back and sighting.proved_at > -math.inf)):
            self._lose(sighting, time)  # It was another card that was put down here.
            return
        # What it was first taken for may itself have been a flicker.
        cards = agreed if agreed and (sighting.proved_at > -math.inf or sighting.laid is None) else reading.cards
        if cards != sighting.cards and not any(other.cards == cards[:1] for other in self if other is not sighting):
            sighting.cards = cards
            self.changes += 1

    def _lose(self, sighting: Sighting, time: float) -> None:
        sighting.visible, sighting.track, sighting.lost_at = False, None, time
        sighting.left_play_at = min(sighting.left_play_at, time)
        self.changes += 1

    def _apply_one_deck(self) -> None:
        """A card that is surely elsewhere is ruled out; but one new to the show may be the doubtful card itself."""
        sure = [sighting for sighting in self if len(sighting.cards) == 1]
        certain = [each for each in sure if each.told or each in self.seats or each is self.starter]
        for sighting in self:
            if len(sighting.cards) > 1:
                may_return = self.showing and not sighting.visible
                taken = {each.card for each in sure if each in certain or (each.visible and not may_return)}
                sighting.cards = tuple(card for card in sighting.cards if card not in taken) or sighting.cards
