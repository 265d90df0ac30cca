"""The ways in which a deal may have begun: which card is the starter, and which came before it and took no part."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.cribbage import Card
from companion.referee.phases.scene import Scene
from companion.referee.search import Charge
from companion.referee.sightings import Sighting
from companion.referee.tuning import Tuning

NO_PART = "it took no part in the deal"


class Opening(NamedTuple):
    """The deal begins with the lying card at `first`. Its `starter` is that card, a later one, or was not seen."""

    cost: float
    charges: tuple[Charge, ...]
    first: int
    starter: Sighting | None


class Openings:
    def __init__(self, scene: Scene, tuning: Tuning) -> None:
        self.scene, self.tuning, self.lying = scene, tuning, scene.lying

    def within(self, bound: float) -> list[Opening]:
        """Cheapest first."""
        found: list[Opening] = []
        told = self.scene.facts.starter
        beginnings = list(self.beginnings(bound))
        early = range(min(len(self.lying), len(beginnings) + self.scene.variant.seats))
        plain = [place for place in early if self._is_plainly_starter(place)]
        for place, before in beginnings:
            if place < len(self.lying) and not told and self._is_furniture(place, plain):
                continue
            before = (*before, *self._seen_again_too_soon(place))
            spare = bound - sum(each.cost for each in before)
            for starter, charge in self._told_starters(place) if told else self._starters(place, plain, spare):
                charges = (*before, charge) if charge.cost else before
                found.append(Opening(sum(each.cost for each in charges), charges, place, starter))
        return sorted((each for each in found if each.cost <= bound), key=lambda each: each.cost)

    def _is_furniture(self, place: int, plain: list[int]) -> bool:
        """It has lain there from the start, through the coming of a plain starter or most of a play."""
        card, arrivals = self.lying[place], sum(not each.found for each in self.lying)
        in_company = sum(each.found and each.gap(card) < self.tuning.on_top for each in self.lying) > 2
        outlasted = bool(plain) or (in_company and arrivals > self.scene.variant.hand_size + self.scene.variant.seats)
        return card.found and card.maybe_furniture and card.until == math.inf and outlasted

    def beginnings(self, bound: float) -> Iterator[tuple[int, tuple[Charge, ...]]]:
        """Each card that might be the deal's first, with the cost of those before it."""
        charges: tuple[Charge, ...] = ()
        spare = self.tuning.turned_up + self.scene.variant.seats * 2 * (self.scene.setting.last_cards is None)
        flashed: set[Card] = set()
        for place, sighting in enumerate(self.lying):
            yield place, charges
            cost = self._idle_cost(sighting)
            was_laid = not (sighting.found or sighting.maybe_held or sighting.maybe_furniture)
            if cost is not None and was_laid and self.scene.setting.last_cards is not None:
                flashed.add(sighting.card)  # Many such are no accident of dealing, but a quick play.
                cost = max(cost, self.tuning.glimpsed * (len(flashed) > self.tuning.turned_up))
            if cost is None:
                cost, spare = self._turned_up_cost(place) if spare > 0 else self.tuning.stray, spare - 1
            charges += (Charge(NO_PART, cost, sighting.card),) if cost else ()
            if sum(each.cost for each in charges) > bound or sighting.card == self.scene.facts.starter:
                return
        yield len(self.lying), charges

    def divide(self, opening: Opening) -> tuple[tuple[Sighting, ...], tuple[Sighting, ...], tuple[Sighting, ...]]:
        """The sightings of the starter, the other cards that lay on the table, and the other cards that were held."""
        starter, tuning = opening.starter, self.tuning
        began = self.lying[opening.first].since if opening.first < len(self.lying) else math.inf
        left_by = [each for each in self.lying[: opening.first] if each.until > began + tuning.brief_absence]
        starters = [starter] if starter else []
        others: list[Sighting] = []
        for each in (*self.lying[opening.first :], *self.scene.held):
            if each is starter or any(each.gap(old) < tuning.beside and each.may_be(old) for old in left_by):
                continue
            if starter and self._is_starter_again(each, starters, others):
                agreed = tuple(card for card in starters[0].cards if card in each.cards)
                if agreed != starters[0].cards or (starters[0].may_be_none and not each.may_be_none):
                    starters[0] = replace(starters[0], cards=agreed or starters[0].cards, may_be_none=False)
                starters.append(each)
            elif starter and starter.is_sure and starter.card in each.cards:
                others.append(replace(each, cards=tuple(card for card in each.cards if card != starter.card)))
            else:
                others.append(each)
        lying = tuple(each for each in others if each.fan is None)
        return tuple(starters), lying, tuple(each for each in others if each.fan is not None)

    def starter_cost(self, starter: Sighting, before: Sequence[Sighting], after: Sequence[Sighting]) -> float:
        """By the look of it alone: a starter lies by itself, having come by itself."""
        tuning, setting = self.tuning, self.scene.setting
        if starter.place is None:
            return 0.0
        waited = next((each.since for each in after if not each.found), math.inf) - starter.since > tuning.dealing
        alone = starter.found and not any(each.found for each in (*before, *after)) and setting.last_cards is None
        under_way = alone and not waited and starter.gap(after[0]) < tuning.beside  # The camera came in on a deal.
        under_way |= setting.last_cards is not None and not setting.after_a_sweep  # What lies by is known by now.
        furniture = starter.maybe_furniture * (tuning.found_starter if under_way else tuning.unlikely_starter)
        cost = max(furniture, tuning.unlikely_starter * starter.maybe_held)
        if starter.found and (setting.after_a_sweep or starter.since < setting.span.start):
            cost += (
                tuning.unlikely_starter if starter.card in (setting.last_cards or ()) or setting.after_a_sweep else 0
            )
        elif starter.found and setting.last_cards is None:
            cost += tuning.found_starter * (1 + 2 * waited)
        beside = (each for each in before if each.is_there_at(starter.since + tuning.cut_lingers))
        cost += tuning.beside_old_cards * any(starter.gap(each) < tuning.beside for each in beside)
        others = [each for each in after[: self.scene.variant.seats + 1] if not each.may_be(starter)]
        gap = min((starter.gap(each) for each in others if each.since <= starter.gone), default=math.inf)
        in_a_row = tuning.starter_in_a_row * ((gap < tuning.on_top) + (gap < tuning.beside)) / 2
        at_a_start = any(abs(start - starter.place) < tuning.nudge * starter.size for start in setting.seating.starts)
        return cost + max(in_a_row, tuning.starter_in_a_row * at_a_start)

    def _seen_again_too_soon(self, place: int) -> Iterator[Charge]:
        """A card of the cut or the pack can be in a hand only if there was time to deal it."""
        lying, tuning = self.lying, self.tuning
        for each in lying[:place]:
            shown = (other for other in self.scene.held if other.held_out and other.cards == each.cards)
            lay = not (each.found or each.maybe_held) and each.until - each.since > tuning.glimpse
            if lay and any(0 <= other.since - each.until < tuning.swept for other in shown):
                yield Charge("it was held up before there was time to deal it", tuning.laid_again, each.card)
            elif place == len(lying) or self._idle_cost(each) is not None:
                continue
            elif each.until > lying[place].since - tuning.swept_when_counted:
                later = (other for other in (*lying[place:], *self.scene.held) if other.since >= each.until)
                if any(each.cards == other.cards and (other.fan is None or other.held_out) for other in later):
                    yield Charge("it was seen again in the deal", tuning.laid_again, each.card)

    def _starters(self, place: int, plain: list[int], bound: float) -> Iterator[tuple[Sighting | None, Charge]]:
        tuning, lying = self.tuning, self.lying
        if place == len(lying):
            yield None, Charge("", 0.0)
            return
        first = lying[place]
        if first.seat is None and first.card not in self.scene.facts.played:
            cost = self.starter_cost(first, lying[:place], lying[place + 1 :])
            was_plain = not first.found and plain and place < plain[0] and first.until > lying[plain[0]].since
            if place in plain or not plain or was_plain:  # A row may have grown up to it since.
                yield first, Charge("it does not look like a starter", cost, first.card)
        unread = any(gap.start == gap.end < first.since for gap in self.scene.gaps)
        missed = tuning.starter_missed / (1 + (unread or first.seat is not None))
        if not plain:
            yield None, Charge("the starter was not seen", missed)
        if missed - tuning.second_reading <= bound:
            for late in [lying[each] for each in plain if each > place] if plain else self._apart(place + 1):
                play = lying[place : place + self.scene.length]
                others = [each for each in play if not each.may_be(late)] if late in play else []
                with_a_card = any(abs(late.until - each.until) < tuning.together_gone for each in others)
                if plain or not with_a_card:
                    in_a_row = tuning.starter_in_a_row * any(late.gap(each) < tuning.beside for each in others)
                    yield (
                        late,
                        Charge("the starter was seen late", missed - tuning.second_reading + in_a_row, late.card),
                    )

    def _told_starters(self, place: int) -> Iterator[tuple[Sighting | None, Charge]]:
        told = self.scene.facts.starter
        assert told is not None
        seen = next((each for each in self.lying[place:] if each.card == told), None)
        late = seen is not None and seen is not self.lying[place]
        starter = seen or Sighting(0, (told,), -math.inf, until=-math.inf, gone=-math.inf)
        yield (
            replace(starter, cards=(told,), told=True, may_be_none=False),
            Charge("the starter was seen late", self.tuning.found_starter * late, told),
        )

    def _apart(self, place: int) -> Iterator[Sighting]:
        """The later cards that could be the starter: each came by itself, or is one too many in a hand."""
        lying, held, size = self.lying, self.scene.held, self.scene.variant.hand_size
        names = {each.card for each in lying[:place]} | set(self.scene.facts.played)
        for each in lying[place:]:
            came = each.since - self.tuning.buries_within
            beside = (other for other in lying if other is not each and came < other.until and other.since < each.until)
            if (
                each.card not in names
                and each.seat is None
                and all(each.gap(o) > self.tuning.apart for o in beside if o.since <= each.since + self.tuning.spread)
            ):
                yield each
            names.add(each.card)
        for each in held:
            if each.card not in names and sum(other.fan == each.fan for other in held) > size and each.held_out:
                names.add(each.card)
                yield each

    def _is_plainly_starter(self, place: int) -> bool:
        """It came, lay apart from all the rest, and stayed while they were turned over or every row grew."""
        starter, after = self.lying[place], self.lying[place + 1 : place + 1 + self.scene.length]
        if starter.place is None:
            return starter.seat is None and any(each.seat is not None for each in after)
        meanwhile = [each for each in after if each.since < starter.until]
        earlier = [each for each in self.lying[:place] if each.until > starter.since + self.tuning.cut_lingers]
        beside = (starter.gap(each) < self.tuning.beside for each in (*earlier, *meanwhile) if not each.found)
        others = (each for each in self.lying if each is not starter and not each.found)
        with_others = sum(abs(each.since - starter.since) < self.tuning.hurried for each in others) > 1
        if starter.found or starter.maybe_held or with_others or any(beside):
            return False
        if self.scene.setting.near_the_end:  # Cards that are thrown in say nothing of it.
            meanwhile = [each for each in meanwhile if len(self._company(each)) < 3]
        outlasted = sum(each.until + self.tuning.together_gone < starter.until for each in meanwhile)
        return outlasted > 2 or len({each.card for each in meanwhile}) > 2 * self.scene.variant.seats + 1

    def _company(self, sighting: Sighting) -> list[Sighting]:
        """The cards that came with it, and itself."""
        return [each for each in self.lying if abs(each.since - sighting.since) < self.tuning.hurried]

    def _is_starter_again(self, each: Sighting, starters: list[Sighting], others: list[Sighting]) -> bool:
        starter = starters[0]
        if not each.may_be(starter):
            return False
        if each.is_sure and starter.is_sure:
            return True
        elsewhere = any(
            other.overlaps(each) and other.until > each.since + self.tuning.first_sight for other in starters
        )
        return not elsewhere and not any(other.fan is None and other.may_be(each) for other in others)

    def _idle_cost(self, sighting: Sighting) -> float | None:
        """What it costs that a card took no part, if it is of a kind that seldom does."""
        tuning, setting = self.tuning, self.scene.setting
        if sighting.place is None:
            return tuning.stray
        if sighting.found and sighting.maybe_furniture and sum(each.found for each in self.lying) > 1:
            return 0.0
        if sighting.found:
            after_a_restart = setting.last_cards is not None and not setting.after_a_sweep
            is_new = sighting.card not in (setting.last_cards or ()) and sighting.since >= setting.span.start
            return tuning.found_unplayed if after_a_restart and is_new else tuning.idle * (not setting.after_a_sweep)
        if sighting.maybe_held or sighting.maybe_furniture or sighting.until - sighting.since < tuning.starter_rests:
            return tuning.idle
        if sum(sighting.gap(each) < tuning.near for each in self._company(sighting)) > 2:
            return tuning.idle
        return None

    def _turned_up_cost(self, place: int) -> float:
        """A card of a cut, or the bottom of the pack, is soon gone again."""
        sighting, setting = self.lying[place], self.scene.setting
        first_deal = setting.last_cards is None
        later = self.lying[place + 2 + first_deal * self.scene.variant.seats :][:1]
        if sighting.until >= (later[0].since if later else math.inf):
            return self.tuning.lies_by
        if self.scene.lay_through_pegging(sighting, self.tuning):
            return self.tuning.stray
        after = self.lying[place + 1 :]
        if any(each.since <= sighting.gone and each.gap(sighting) < self.tuning.same_place for each in after[:2]):
            return self.tuning.beside_old_cards
        return self.tuning.cut / (1 + first_deal) + self.tuning.dealt_again * any(map(sighting.may_be, after))
