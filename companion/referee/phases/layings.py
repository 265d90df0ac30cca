"""Reads the cards that lay on the table during the play: which are one card, and what became of each."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.cribbage import Card
from companion.referee.search import Charge, Gap, Laying
from companion.referee.sightings import Sighting
from companion.referee.tuning import Tuning


class Layings(NamedTuple):
    """`cleared_at` is when the last of the cards left the table, if they all have."""

    layings: tuple[Laying, ...]
    sightings: tuple[Sighting, ...]
    charges: tuple[Charge, ...]
    gaps: tuple[Gap, ...]
    turns_cards: bool
    cleared_at: float


def read_layings(seen: Sequence[Sighting], told: Mapping[Card, float], piles: bool, tuning: Tuning) -> Layings:
    """`told` are the cards that the table says were played, and when. With `piles`, it has played on piles before."""
    cards, tried_again, charges = _each_once(seen, tuning)
    cards = _with_told([_unless_played_on(each, cards, tuning) for each in cards], told)
    fates = _Fates([each for each in cards if _is_timed(each) and (each.place or not each.told)], tuning)
    last = {each.card: each for each in cards}
    layings = []
    cleared = 0.0
    for each in cards:
        keep, skip = fates.costs(each, tried_again) if each in fates.order else (0.0, tuning.glimpsed * each.uncovered)
        signs, bare_since = fates.clearing_before(each)
        cleared += signs
        sworn = each.card in told and last[each.card] is each
        buried = fates.buries.get(each)
        layings.append(
            Laying(
                each.number,
                each.cards,
                each.since if _is_timed(each) else None,
                each.place,
                each.size,
                each.arm,
                keep=0.0 if sworn else keep,
                skip=tuning.contradicts_table if sworn else skip,
                cleared=cleared,
                bare_since=bare_since,
                on=buried.number if buried else None,
                timely=each.seat is None and not each.found,
                told=sworn,
                logged_seat=each.seat,
            )
        )
    vanished = [each.until for each in fates.order if each.place and fates.left_alone(each)]
    gaps = tuple(Gap(time, time, tuning.buried_unseen) for time in vanished if piles or fates.buries)
    return Layings(tuple(layings), tuple(cards), charges, gaps, fates.turns_cards, fates.cleared_at())


def _unless_played_on(card: Sighting, cards: Sequence[Sighting], tuning: Tuning) -> Sighting:
    """A card that seemed to be uncovered was laid after all, if it stays or the pile goes on growing."""
    if not card.uncovered:
        return card
    on_it = (each.since > card.since and not each.uncovered and each.gap(card) < tuning.on_top for each in cards)
    return replace(card, uncovered=False) if card.until - card.since > tuning.spread or any(on_it) else card


def _is_timed(sighting: Sighting) -> bool:
    return sighting.since < math.inf and not sighting.uncovered


def _each_once(seen: Sequence[Sighting], tuning: Tuning) -> tuple[list[Sighting], set[int], tuple[Charge, ...]]:
    """A card that is seen again is the same laying, unless it may have been taken back and played later."""
    cards: list[Sighting] = []
    latest: dict[int, Sighting] = {}
    tried_again: set[int] = set()
    charges = []
    for each in seen:
        at = next((at for at in reversed(range(len(cards))) if _is_again(each, cards, at, latest, tuning)), None)
        if at is None:
            cards.append(each)
            latest[each.number] = each
            continue
        first, before = cards[at], latest[cards[at].number]
        back_in_hand = each.maybe_held and not first.maybe_held and tuning.nudge < each.gap(before) < math.inf
        if each.uncovered or back_in_hand:
            continue
        in_place = before.place is None or each.gap(before) < tuning.nudge
        paused = before is first and first.until - first.since < tuning.spread and first.place is not None
        if paused and each.since - first.until < tuning.hurried and tuning.near < each.gap(first) < math.inf:
            cards[at:], latest[each.number] = [*cards[at + 1 :], each], each  # It had only paused on its way.
            charges.append(Charge("it was laid again during the play", tuning.moved, each.card))
            continue
        overtaken = any(min(first.until, before.until) < other.since < each.since for other in cards)
        alone = before.place is not None and before.until < math.inf and _Fates(cards, tuning).left_alone(first)
        answered = in_place and any(first.since < other.since < first.until for other in cards)
        taken_back = alone and (not answered or _was_replaced(first, cards, tuning))
        taken_back |= before is first and not in_place and _left_a_row(first, cards, tuning)
        from_a_hand = before is first and _was_in_a_hand(first, each, tuning)
        if from_a_hand:
            overtaken = taken_back = any(first.since < other.since < each.since for other in cards)
        if overtaken and taken_back and not each.found:
            tried_again |= {first.number, each.number}
            cards.append(each)
            latest[each.number] = each
            continue
        at_once = alone or each.found or each.since - before.until < tuning.together_gone
        cost = (
            (0.0 if at_once else tuning.back_in_place) if in_place else tuning.moved if at_once else tuning.laid_again
        )
        charges += [Charge("it was laid again during the play", cost, each.card)] if cost and not each.found else []
        agreed = tuple(card for card in first.cards if card in each.cards)
        first = replace(first, cards=agreed, may_be_none=first.may_be_none and each.may_be_none)
        if (in_place or at_once) and (first.place is None or each.gap(first) < tuning.near):
            first = replace(first, until=max(first.until, each.until), gone=max(first.gone, each.gone))
        if from_a_hand and first.maybe_held:
            cards[at:], latest[each.number] = [*cards[at + 1 :], each], each
            continue
        if first.place is None:
            first = replace(first, place=each.place, size=each.size, glimpse=each.glimpse)
        cards[at], latest[first.number] = first, each
    return cards, tried_again, tuple(charges)


def _was_replaced(card: Sighting, cards: Sequence[Sighting], tuning: Tuning) -> bool:
    """Whether one of the next cards to come after it had gone was put just where it had been."""
    after = [each for each in cards if each.since > card.until]
    return any(card.gap(each) < tuning.same_place for each in after[:2])


def _left_a_row(card: Sighting, cards: Sequence[Sighting], tuning: Tuning) -> bool:
    """It went just as a neighbour was seen late, which might have buried it; but a later card was laid in its gap."""
    stayed = [each for each in cards if each.since < card.until < each.until - tuning.together_gone]
    on_a_pile = card.buried or any(card.gap(each) < tuning.same_place for each in stayed)
    return bool(stayed) and not on_a_pile and _was_replaced(card, cards, tuning)


def _was_in_a_hand(first: Sighting, again: Sighting, tuning: Tuning) -> bool:
    """Whether a card may only have seemed to lie: a still hand is not always seen. It was then laid elsewhere."""
    if again.maybe_held or again.found or first.place is None:
        return False
    moved_on = not first.found and again.gap(first) > tuning.near and again.since - first.until < tuning.together_gone
    return first.maybe_held or (moved_on and not first.buried)


def _is_again(each: Sighting, cards: list[Sighting], at: int, latest: dict[int, Sighting], tuning: Tuning) -> bool:
    """Where either is unsure, it must also be in the same place, with nothing played meanwhile."""
    first = cards[at]
    if not each.may_be(first):
        return False
    before = latest[first.number]
    if before.maybe_furniture and before.until > each.since and each.gap(before) > tuning.nudge:
        return False
    if (each.is_sure and first.is_sure) or (each.found and before.until <= each.since):
        return True
    is_last = at == len(cards) - 1 or each.gap(before) < tuning.unmoved
    return is_last and 0.1 < each.since - before.until < tuning.brief_absence and each.gap(before) < tuning.same_place


def _with_told(cards: list[Sighting], told: Mapping[Card, float]) -> list[Sighting]:
    if not told:
        return cards
    cards = list(cards)
    for number, (card, time) in enumerate(told.items()):
        alike = [at for at, each in enumerate(cards) if card in each.cards]
        at = max(alike, key=lambda at: (cards[at].is_sure, at), default=None)
        if at is None:
            cards.append(Sighting(-100 - number, (card,), time, until=-math.inf, gone=-math.inf, told=True))
        else:
            since = min(time, cards[at].since)
            cards[at] = replace(cards[at], cards=(card,), since=since, told=True, may_be_none=False, maybe_held=False)
    return sorted(cards, key=lambda each: each.since)


class _Fates:
    """Each card lies there still, or was buried by a later one, or left: with others, or alone."""

    def __init__(self, cards: Sequence[Sighting], tuning: Tuning) -> None:
        self.cards, self.tuning = cards, tuning
        self.order = {each: at for at, each in enumerate(cards)}
        self.buries: dict[Sighting, Sighting] = {}
        self.buried: set[Sighting] = set()
        self.turns_cards = False
        for at, each in enumerate(cards):
            for top in cards[at + 1 :] if each.until < math.inf else ():
                if top.since > each.gone:
                    continue
                hides = each.until - tuning.buries_within <= top.since and each.gap(top) < tuning.on_top
                if hides or (top.until > each.until + tuning.together_gone and each.gap(top) < tuning.same_place):
                    self.buries[top] = each
                    self.buried.add(each)
                    break
        self._left = [each for each in cards if each.until < math.inf and each not in self.buried]
        self._cleared_to = 0

    def left_alone(self, card: Sighting) -> bool:
        together = (abs(each.until - card.until) < self.tuning.together_gone for each in self._left if each is not card)
        return card in self._left and not any(together)

    def costs(self, card: Sighting, tried_again: set[int]) -> tuple[float, float]:
        """Of its having been played, and of its not having been."""
        tuning, at = self.tuning, self.order[card]
        before, after = self.cards[:at], self.cards[at + 1 :]
        if (card.maybe_held and not card.buried) or card.maybe_furniture:
            return tuning.played_though_held if card.maybe_held else tuning.unlikely_starter, 0.0
        if card.found:
            beside = any(card.gap(each) < tuning.neighbour for each in self.cards if not each.found)
            among = beside or card.until < math.inf
            return tuning.found_played, tuning.found_among_them if among else tuning.found_unplayed
        quick = [each for each in before[-2:] if card.since - each.since < tuning.hurried * (at - self.order[each])]
        keep = tuning.hurry * len(quick) if before and before[-1] in quick and card.seat is None else 0.0
        if card.number in tried_again:
            is_last = not any(each.may_be(card) for each in after)
            return (keep, tuning.laid_again) if is_last else (keep + tuning.kept_though_tried, tuning.idle)
        if card.until - card.since < tuning.glimpse and not (card.buried or card in self.buried):
            return keep, tuning.glimpsed
        if len(after) > 1 and after[0].since < card.until < after[1].since and self.left_alone(card):
            # The one card that came meanwhile may have been seen late.
            return keep, tuning.taken_back if _was_replaced(card, after, tuning) else tuning.stray
        if not (after and card.place and card.until < after[0].since and self.left_alone(card)):
            return keep, tuning.stray
        if not any(each.is_there_at(after[0].since - tuning.buries_within) for each in before):
            return keep, tuning.taken_from_a_pile if card in self.buries else tuning.taken_from_bare_table
        if any(card.gap(each) < 2 * tuning.same_place for each in after[:2]):
            return keep + tuning.kept_though_replaced, tuning.replaced
        return keep + tuning.kept_though_tried, tuning.taken_back

    def clearing_before(self, card: Sighting) -> tuple[float, float | None]:
        """How strong the signs are that a count was cleared away just before it came, and when. Ask in order."""
        at = self.order.get(card)
        if not at or card in self.buries:
            return 0.0, None
        signs, time = self._clearing(self.cards[self._cleared_to : at], card.since + self.tuning.steady)
        if signs:
            self.turns_cards |= signs == self.tuning.turned_over and self.cards[at - 1].place is not None
            self._cleared_to = at
        return signs, time

    def cleared_at(self) -> float:
        if self.cards and self.cards[-1].buried:
            return math.inf
        return self._clearing(self.cards[self._cleared_to :], math.inf)[1] or math.inf

    def _clearing(self, count: Sequence[Sighting], by: float) -> tuple[float, float | None]:
        restarted = any(each.place is None for each in count)
        idle = [each for each in count if each.maybe_held or each.maybe_furniture or (each.found and not restarted)]
        lying = [each for each in count if each not in idle] or count
        if not lying or any(each.until >= by for each in lying):
            return 0.0, None
        time = max(each.until for each in lying)
        left = [each for each in lying if each not in self.buried and each.until > time - self.tuning.brief_absence]
        return self.tuning.turned_over if len(left) > 1 else self.tuning.one_card_gone, time
