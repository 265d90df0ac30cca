"""The stories in which the play was seen or tapped in: going on, thrown in, or given way to the show."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from companion.cribbage import JACK, Card
from companion.referee.phases.layings import Layings, read_layings
from companion.referee.phases.openings import Opening, Openings
from companion.referee.phases.scene import Scene
from companion.referee.phases.shortlist import Shortlist
from companion.referee.phases.show import ShownHand, ShowReading
from companion.referee.phases.spreads import shown_of
from companion.referee.phases.story import Phase, Shown, Story
from companion.referee.search import Charge, Evidence, Gap, Hand, Laying, Play, Plays, middle_of
from companion.referee.sightings import Sighting
from companion.referee.tuning import Tuning

REMEMBERED = 60


class LayingsRead:
    """Sightings are frozen, so the same ones are read only once."""

    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        self._read: dict[object, Layings] = {}

    def of(self, sightings: tuple[Sighting, ...], scene: Scene) -> Layings:
        told, piles = scene.facts.played, scene.setting.seating.piles
        key = sightings, tuple(told.items()), piles
        if key not in self._read:
            self._read = dict(list(self._read.items())[-REMEMBERED:])
            self._read[key] = read_layings(sightings, told, piles, self._tuning)
        return self._read[key]


class Followed:
    """Adds to the shortlist whatever can follow from one opening."""

    def __init__(self, openings: Openings, opening: Opening, read: LayingsRead, plays: Plays, best: Shortlist) -> None:
        self.scene, self.tuning, self.opening = openings.scene, openings.tuning, opening
        self.read, self.plays, self.best = read, plays, best
        self.starters, self.lying, self.held = openings.divide(opening)
        self._too_late = math.inf  # for the play to have ended, as the cards until then already cost too much
        self._first_held = {each.cards: each for each in reversed(self.held)}
        self._gaps = (*self.scene.gaps, *self._gaps_in_fans())

    def tell(self, expected: float) -> None:
        """The moment at which the play is `expected` to have ended is tried first, since its cost bounds the others."""
        points, length = [*self._turning_points()], self.scene.length
        first = [point for point in points if abs(point[0] - expected) < self.tuning.spread][:1]
        first = first or [point for point in points if point[1] >= length][:1]
        for point in first:
            self._tell_from(*point)
        self._tell_to_the_end()
        self._tell_gathered()
        early = [] if self.scene.variant.one_count else [point for point in reversed(points) if point[1] < length]
        for point in dict.fromkeys([*early, *points]):
            if point not in first:
                self._tell_from(*point)

    def _tell_from(self, time: float, seen: int, sudden: bool) -> None:
        scene, tuning = self.scene, self.tuning
        missing = 0 if scene.variant.one_count else scene.length - seen - len(scene.facts.played)
        least_missed = min([tuning.buried_unseen, *(gap.cost for gap in self._gaps)])
        may_be_show = self.opening.cost + missing * least_missed <= self.best.bound
        may_be_thrown = sudden and scene.setting.near_the_end and not scene.show_begun
        if not (may_be_show or may_be_thrown) or self.plays.effort_left <= 0 or time > self._too_late:
            return
        if self._is_hopeless(time):
            return
        layings, charges = self._layings_before(time)
        if _sum(charges) > self.best.bound:
            self._too_late = time
            return
        if may_be_show:
            self._tell_show(layings, charges, time)
        if may_be_thrown:
            self._tell_play(layings, (*charges, *self._charges_for_throwing_in(time)), Phase.THROWN_IN, time)

    def _tell_to_the_end(self) -> None:
        scene = self.scene
        if self._is_hopeless(math.inf):
            return
        layings, charges = self._layings_before(math.inf)
        if _sum(charges) > self.best.bound:
            return
        if not layings.layings and (scene.facts.pegged_at < math.inf or scene.show_begun):
            return  # The table keeps this play itself, which is another kind of story.
        if layings.layings and (scene.swept or scene.show_begun):
            self._tell_show(layings, charges, math.inf)
        if not scene.show_begun:
            phase = Phase.PLAY if self.starters or layings.layings else Phase.DEALING
            self._tell_play(layings, (*charges, *self._charges_for_playing_on(layings)), phase, math.inf)

    def _tell_gathered(self) -> None:
        """When a game is won in the play, the cards are gathered with the starter, and the pack may show one."""
        scene, tuning = self.scene, self.tuning
        left = max((each.until for each in self.starters if each.place is not None), default=math.inf)
        after = [each for each in self.lying if each.since > left]
        if not (scene.setting.near_the_end and 0 < len(after) < tuning.turned_up) or scene.show_begun:
            return
        time = after[0].since
        layings, charges = self._layings_before(time)
        seen = sum(each.time is not None for each in layings.layings)
        unfinished = seen < scene.length and not scene.variant.one_count
        if unfinished and layings.cleared_at < time + tuning.together_gone:
            turned_up = (Charge("it was turned up when the game was over", tuning.cut, each.card) for each in after)
            self._tell_play(layings, (*charges, *turned_up), Phase.THROWN_IN, time)

    def _is_hopeless(self, time: float) -> bool:
        """Whether too many cards had been put down by then for a play, even if a few were only nudged."""
        laid = sum(each.since < time and not (each.found or each.maybe_held or each.uncovered) for each in self.lying)
        too_many = laid - self.scene.length - self.tuning.most_nudged
        return self.opening.cost + too_many * self.tuning.glimpsed > self.best.bound

    def _turning_points(self) -> Iterator[tuple[float, int, bool]]:
        """Each time at which the play may have ended, with how many cards it had had, and whether several then came."""
        scene, tuning = self.scene, self.tuning
        fans = [each for each in self.held if sum(o.fan == each.fan and o.since >= each.since for o in self.held) > 1]
        arrivals = sorted([*self.lying, *fans], key=lambda each: each.since)
        names = {card for card, time in scene.facts.played.items() if time < math.inf and not self.lying}
        tried_at, tried_with = -math.inf, -1
        for at, each in enumerate(arrivals):
            names |= {card for card, time in scene.facts.played.items() if time < each.since}
            company = [other for other in arrivals[at + 1 : at + 4] if other.since - each.since < tuning.spread]
            sudden = bool(company) and each.fan is None and company[0].since - each.since < tuning.hurried
            is_new = each.fan is None and each.card not in names
            in_company = any(each.gap(other) < tuning.near for other in company)
            after_the_play = len(names) >= scene.length or (scene.variant.one_count and len(names) > 2)
            is_sign = after_the_play or sudden or (in_company and (not is_new or len(company) > 1))
            fresh = len(names) != tried_with or each.since - tried_at > tuning.spread
            if names and each.place is not None and is_sign and fresh:
                tried_at, tried_with = each.since, len(names)
                yield each.since, len(names), sudden and is_new
            if each.fan is None:
                names.add(each.card)

    def _layings_before(self, time: float) -> tuple[Layings, tuple[Charge, ...]]:
        layings = self.read.of(tuple(each for each in self.lying if each.since < time), self.scene)
        others = *self._charges_on_the_starter(layings), *self._charges_on_fans(layings, time)
        return layings, (*self.opening.charges, *layings.charges, *others)

    def _charges_on_fans(self, layings: Layings, time: float) -> Iterator[Charge]:
        """Cards that have been played are not held up together until the play is over."""
        tuning = self.tuning
        laid_at = {each.card: each.since for each in layings.sightings} if self.held else {}
        again = [each for each in self.held if laid_at.get(each.card, math.inf) < each.since < time]
        for fan, cards in Counter(each.fan for each in again).items():
            came = min(each.since for each in again if each.fan == fan)
            shown = sum(
                each.fan == fan and each.held_out and came - tuning.fan_opens < each.since < each.until - tuning.spread
                for each in self.held
            )
            if shown > 2 or cards > 2 - self.scene.variant.one_count:
                yield Charge("played cards were held up during the play", tuning.laid_again * max(cards, 2))

    def _charges_on_the_starter(self, layings: Layings) -> Iterator[Charge]:
        """A starter stays all through the play, unless the play is laid on top of it."""
        tuning, starters, scene = self.tuning, self.starters, self.scene
        seen = [each for each in layings.sightings if each.place is not None and each.seat is None]
        if seen and scene.facts.pegged_at < (seen[:2][-1].since if len(layings.layings) > 1 else math.inf):
            yield Charge("the table had begun to peg the play itself", tuning.followed_though_pegged)
        lay_there = [each for each in starters if each.place is not None and each.fan is None]
        for place, (one, other) in enumerate(pairwise(lay_there), 1):
            if seen and one.until + tuning.swept < seen[0].since < other.since:  # It was gathered, and dealt again.
                lay_there = lay_there[:place]
                break
        left = max((each.until for each in lay_there), default=math.inf)
        if not lay_there or left == math.inf or starters[0].told:
            return
        if any(
            abs(each.since - left) < 2 * tuning.buries_within and each.gap(lay_there[-1]) < tuning.on_top
            for each in seen
        ):
            return
        after = [each for each in seen if each.since > left]
        if after or len(layings.layings) < self._fewest_cards(left - lay_there[0].since):
            bare = after and all(
                each.until + tuning.swept < after[0].since for each in (*lay_there, *seen[: -len(after)])
            )
            yield Charge("the starter left too soon", tuning.starter_left * (1 + bool(bare)), starters[0].card)

    def _fewest_cards(self, lay_for: float) -> int:
        """That are played before the starter is taken up: none, if its heels have won the game."""
        setting = self.scene.setting
        if setting.heels_would_win and self.starters[0].card.rank == JACK and lay_for > self.tuning.cut_alone:
            return 0
        return 1 if setting.near_the_end else max(3, setting.variant.seats)

    def _charges_for_throwing_in(self, time: float) -> Iterator[Charge]:
        """Each player's cards go down together, and then nothing more is laid or shown."""
        tuning = self.tuning
        yield Charge("the cards were thrown in", tuning.thrown_in)
        thrown = [each for each in self.lying if each.since >= time]
        for each in thrown:
            together = any(abs(each.since - other.since) < tuning.hurried for other in thrown if other is not each)
            if not together or each.since > time + tuning.stopped:
                yield Charge("it came after the cards were thrown in", tuning.odd_card, each.card)
        if sum(each.held_out and each.since > time for each in self.held) > 2 or any(
            each.since > time for each in self.starters
        ):
            yield Charge("a hand was shown after the cards were thrown in", tuning.odd_card)

    def _charges_for_playing_on(self, layings: Layings) -> Iterator[Charge]:
        scene, tuning = self.scene, self.tuning
        if layings.layings and scene.closed:
            yield Charge("the play was never finished", tuning.unfinished)
        elif layings.layings and scene.swept and not scene.setting.near_the_end:
            yield Charge("the table was swept during the play", tuning.swept_in_play)
        elif len(layings.layings) >= (1 if scene.variant.one_count else scene.length):
            yield Charge("the show has not begun", tuning.idle)

    def _tell_play(self, layings: Layings, charges: tuple[Charge, ...], phase: Phase, time: float) -> None:
        for play in self.plays.within(self._evidence(layings, layings.layings), self.best.bound - _sum(charges)):
            if play.moves or self.scene.facts.pegged_at == math.inf:
                self.best.add(self._story(phase, charges, play, layings, layings.sightings, {}, time))

    def _tell_show(self, layings: Layings, charges: tuple[Charge, ...], time: float) -> None:
        scene, tuning = self.scene, self.tuning
        lying = [each for each in self.lying if each.since >= time]
        fans = {each.fan for each in self.held if each.since >= time}
        held = [each for each in self.held if each.fan in fans and each.until > time]
        show = ShowReading(scene, self.starters, layings, lying, held, tuning)
        if not (show.hands or show.crib or show.charges or scene.swept or scene.show_begun):
            return
        charges += tuple(show.charges)
        if scene.swept and not (show.crib or None in scene.recalled or None in scene.facts.shown):
            charges += (Charge("the crib was not seen", tuning.crib_unseen),)
        for hands, supposed in self._ways_to_read(show, layings):
            if _sum((*charges, *supposed)) <= self.best.bound and self.plays.effort_left > 0:
                self._tell_hands(layings, (*charges, *supposed), hands, show.crib, time)

    def _ways_to_read(
        self, show: ShowReading, layings: Layings
    ) -> Iterator[tuple[list[ShownHand], tuple[Charge, ...]]]:
        """Where the play has no room for a card of a hand, that card may be one of the play, read another way."""
        yield show.hands, ()
        if len(layings.layings) + sum(len(hand.extra) for hand in show.hands) <= self.scene.length:
            return
        elsewhere = {each for hand in show.hands for each in hand.played}
        elsewhere |= {each for each in layings.sightings if each.seat is not None and each.seat in self.scene.recalled}
        for hand in show.hands:
            for odd in hand.extra:
                for first in (each for each in layings.sightings if each not in elsewhere):
                    rest = [each for each in hand.extra if each is not odd]
                    misread = ShownHand(hand.played | {first: odd}, rest, hand.spreads)
                    cost = self.tuning.idle if first.told else self.tuning.misread
                    yield [misread if h is hand else h for h in show.hands], (Charge("it was misread", cost, odd.card),)

    def _tell_hands(
        self, seen: Layings, charges: tuple[Charge, ...], hands: list[ShownHand], crib: list[Sighting], time: float
    ) -> None:
        tuning = self.tuning
        self.plays.effort_left -= len(seen.layings) // 2
        telling = [hand for hand in hands if hand.size > 2 or hand.extra]
        in_hand = {first: (number, each) for number, hand in enumerate(telling) for first, each in hand.played.items()}
        in_crib = {each.card for each in crib if each.is_sure} | set(self.scene.facts.shown.get(None, ()))
        sightings, layings = [], []
        for first, laying in zip(seen.sightings, seen.layings, strict=True):
            number, again = in_hand.get(first, (None, first))
            sightings.append(_agreed(first, again, in_crib))
            keep = laying.keep + tuning.misread * (number is None and not first.told and {*first.cards} <= in_crib)
            layings.append(laying._replace(cards=sightings[-1].cards, hand=number, keep=keep))
        for number, hand in enumerate(telling):
            sightings += hand.extra
            layings += [self._unseen(each, number, time)._replace(skip=tuning.odd_in_hand) for each in hand.extra]
        tried = {each.cards: each for each in layings if each.hand is not None and each.time is not None}
        for laying in tried.values():  # It is surely of this hand, so if it was taken back, it was played unseen.
            if laying.skip < tuning.stray:
                layings.append(self._unseen(laying, laying.hand, time)._replace(second_chance=True))
        evidence = self._evidence(seen, layings)._replace(finished=True, hands=tuple(self._hands(telling)))
        for play in self.plays.within(evidence, self.best.bound - _sum(charges)):
            shown = _shown(hands, play) | ({None: shown_of(crib)} if crib else {})
            self.best.add(self._story(Phase.SHOW, charges, play, seen, sightings, shown, time))

    def _unseen(self, card: Sighting | Laying, hand: int | None, show_began: float) -> Laying:
        """A card of a hand that was missed on the table was not played before it last left its player's fan."""
        times = [each.until for each in self.held if each.until < show_began and each.cards == card.cards]
        return Laying(card.number, card.cards, None, held_until=max(times, default=None), hand=hand)

    def _gaps_in_fans(self) -> Iterator[Gap]:
        """When each card left a fan during the play, if it was not seen again at once, there or on the table."""
        tuning, began = self.tuning, min((each.since for each in self.starters[:1] or self.lying), default=math.inf)
        for card in self.held:
            if began < card.until < math.inf and card.until - card.since > tuning.spread:
                again = (each for each in (*self.lying, *self.held) if each.until > card.until and each.may_be(card))
                company = [each.until for each in self.held if each.fan == card.fan and each is not card]
                alone = all(abs(until - card.until) > tuning.together for until in company)
                alone &= not self.scene.variant.one_count or any(until > card.until for until in company)
                if alone and not any(each.since < card.until + tuning.spread for each in again):
                    yield Gap(card.until, card.until, tuning.left_a_fan)

    def _hands(self, hands: Sequence[ShownHand]) -> Iterator[Hand]:
        """The first to be shown, well before any other, is the leader's; and each is shown where it was last time."""
        tuning, setting = self.tuning, self.scene.setting
        seats, usual = range(setting.variant.seats), setting.seating.hand_places
        times = sorted(hand.spreads[0].since for hand in hands if hand.spreads)
        first = times[0] if len(times) > 1 and times[1] - times[0] > tuning.shown_in_turn else None
        for hand in hands:
            costs = [0.0 for _ in seats]
            for cards, since, _ in hand.spreads[:1]:
                middle = middle_of([each.place for each in cards if each.place is not None])
                owners = [seat for seat, place in enumerate(usual) if abs(place - middle) < cards[0].size]
                for seat in seats:
                    costs[seat] += tuning.shown_out_of_turn * (
                        since == first and seat != (setting.dealer + 1) % len(seats)
                    )
                    costs[seat] += tuning.shown_elsewhere * (bool(owners) and seat not in owners)
            yield Hand(hand.size, tuple(costs))

    def _evidence(self, seen: Layings, layings: Sequence[Laying]) -> Evidence:
        scene, setting = self.scene, self.scene.setting
        if self.held:
            layings = [each._replace(fan=fan) if (fan := self._fan_of(each)) else each for each in layings]
        began = self.starters[0].since if self.starters and not self.starters[0].found and layings else None
        return Evidence(
            setting.variant,
            setting.dealer,
            setting.seating,
            tuple(layings),
            (*self._gaps, *seen.gaps),
            word=scene.facts.word,
            counted=frozenset(scene.recalled),
            turns_cards=setting.seating.turns_cards or seen.turns_cards,
            mirrored=setting.mirrored,
            began=began if began is not None and began < (layings[0].time or math.inf) else None,
        )

    def _fan_of(self, laying: Laying) -> int | None:
        held = self._first_held.get(laying.cards)
        return held.fan if held and held.since < (laying.time or -math.inf) else None

    def _story(
        self,
        phase: Phase,
        charges: tuple[Charge, ...],
        play: Play,
        layings: Layings,
        sightings: Sequence[Sighting],
        shown: dict[int | None, Shown],
        ended_at: float,
    ) -> Story:
        played = {each.number: each for each in sightings}
        used = {move.laying.number for move in play.moves if move.laying}
        left_by = (
            *self.scene.lying[: self.opening.first],
            *(each for each in layings.sightings if each.number not in used),
        )
        return Story(
            phase, (*charges, *play.charges), self.starters, play, played, shown, left_by, layings.cleared_at, ended_at
        )


def _sum(charges: Sequence[Charge]) -> float:
    return sum(charge.cost for charge in charges)


def _agreed(first: Sighting, again: Sighting, elsewhere: set[Card]) -> Sighting:
    """What two sightings of one card leave possible: all that either says, if they contradict each other."""
    if first.told or (first.is_sure and first.cards == again.cards and not first.may_be_none):
        return first
    shared = tuple(card for card in first.cards if card in again.cards)
    cards = shared or (*again.cards, *first.cards)
    cards = tuple(card for card in cards if card not in elsewhere) or cards
    # If they contradict each other they may be two cards, and only the first picture is surely of the one played.
    glimpse = (again.glimpse if shared and len(cards) > 1 else None) or first.glimpse or again.glimpse
    return replace(first, cards=cards, may_be_none=first.may_be_none and again.may_be_none, glimpse=glimpse)


def _shown(hands: Sequence[ShownHand], play: Play) -> dict[int | None, Shown]:
    """Each hand is that of the seat that played most of it. One that never moved was not shown at any known time."""
    seats = {move.laying.number: move.seat for move in play.moves if move.laying}
    shown: dict[int | None, Shown] = {}
    for hand in sorted(hands, key=lambda hand: hand.size):
        owners = [seats[each.number] for each in (*hand.played, *hand.extra) if each.number in seats]
        if owners:
            cards = (*dict.fromkeys(hand.played.values()), *hand.extra)
            times = hand.spreads[-1][1:] if hand.spreads and hand.size > 2 else (math.inf, math.inf)
            until = hand.spreads[0].until if len(hand.spreads) > 1 else times[1]
            shown[max(owners, key=owners.count)] = Shown(cards, times[0], until)
    return shown
