"""Follows the show of one deal: which hand or crib is laid out, and when each is due to be counted."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from companion.counting import named_cards, starter_by_lie
from companion.cribbage import JACK, hand_points
from companion.cribbage.game import Deal
from companion.cribbage.game.events import Seen, likeliest
from companion.referee.phases.play import PlayWatch
from companion.referee.search import Story
from companion.referee.sightings import BESIDE, NEAR, Sighting, clusters

# "count": each hand is counted as it is laid out. "check": the players count, and the total waits until they have.
Pace = Literal["count", "check"]

ENOUGH = 3  # of four cards, to call them a hand
SPREAD_REST = 0.9  # seconds, in case a fifth card follows
SLOW_SPREAD_REST = 4.0
SHOWN_IN_TURN = 3.5
ODD_CARD_REST = 1.5
CRIB_SPREAD = 2.5


@dataclass
class Showing:
    """A seat's hand or the crib. `cards` are its own only when the play has not made them known."""

    cards: list[Sighting] = field(default_factory=list)
    laid_at: float | None = None
    put_down: bool = False
    released: bool = False  # by a tap
    undone_at: float = -math.inf

    def seen(self, size: int) -> tuple[Seen, ...]:
        return (*(each.cards for each in self.cards), *[()] * (size - len(self.cards)))


class ShowWatch:
    """`order` runs from the dealer's left to None, the crib. With `hands_only`, the play was not followed."""

    def __init__(self, play: PlayWatch, order: list[int | None]) -> None:
        self.play, self.order = play, order
        self.hand_size, self.crib_size = play.variant.hand_size, play.variant.crib_size
        self.showings = {seat: Showing() for seat in order}
        self.hands_only = False
        self.starters: list[Sighting] = []  # with hands only: the cards that may be the starter
        self._state: object = None

    @property
    def starter(self) -> Sighting | None:
        return self.starters[0] if self.starters else self.play.story.starter

    def see(self, time: float, deal: Deal) -> None:
        for seat, showing in self.showings.items():
            if any(each not in self.play.loose for each in showing.cards):
                showing.cards = [each for each in showing.cards if each in self.play.loose]
                if len(showing.cards) < ENOUGH:
                    self.showings[seat] = Showing()
        if self.hands_only:
            self._find_spreads(time, deal)
            self.play.sightings.starter = self.starter
        elif (self.play.is_over or self.play.is_complete) and self._has_news(time):
            self._group_hands(time)
            self._find_crib(time)
            self._find_laid_hands()
        for seat, showing in self.showings.items():
            if showing.laid_at is not None and not showing.put_down:
                showing.put_down = sum(each.visible for each in self.cards(seat)) < 2 and self._starter_stayed(time)

    def cards(self, seat: int | None) -> list[Sighting]:
        if seat is None or self.showings[seat].cards:
            return self.showings[seat].cards
        return [move.sighting for move in self.play.story.hand(seat) if move.sighting]

    def size(self, seat: int | None) -> int:
        return self.play.variant.show_size(crib=seat is None)

    def seen(self, seat: int | None) -> tuple[Seen, ...]:
        return self.showings[seat].seen(self.size(seat))

    def due(self, pace: Pace, deal: Deal, *, swept: bool) -> list[int | None]:
        """The hands and crib whose counts are due, in order. Turning up the crib brings on every hand before it."""
        crib = self.showings[None]
        due: list[int | None] = []
        for seat in self.order:
            showing = self.showings[seat]
            ready = showing.released or (showing.laid_at is not None and (pace == "count" or showing.put_down))
            overtaken = swept or (seat is not None and crib.laid_at is not None)
            if ready or deal.shown(seat) or (overtaken and showing.undone_at == -math.inf):
                due.append(seat)
            elif not self.hands_only or showing.cards:
                break
        return due

    def undo(self, seat: int | None, time: float) -> None:
        """A count was undone. It is not due again until the cards are laid afresh."""
        for each in self.showings[seat].cards:
            each.dismissed = True
        self.showings[seat] = Showing(undone_at=time)

    def _has_news(self, time: float) -> bool:
        """Whether the cards have changed, or an odd card has yet to prove itself."""
        state = self.play.sightings.changes, len(self.play.loose), self.play.story
        news, self._state = state != self._state, state
        return news or any(time - each.first < 3 * ODD_CARD_REST for each in self.play.loose)

    def _starter_stayed(self, time: float) -> bool:
        """If every card went at once it may only be the light, so wait."""
        return any(each.visible for each in self.play.sightings) or all(
            time - each.lost_at > 2.5 for each in self.play.sightings
        )

    def _group_hands(self, time: float) -> None:
        """Cards that lie together belong to one hand, and a new card among them is one that the play missed."""
        play, story = self.play, self.play.story
        in_view = [each for each in (*play.members, *play.loose) if each.visible and each is not story.starter]
        in_view = [each for each in in_view if each not in self.showings[None].cards]
        for group in _hand_sized_groups(in_view, self.hand_size):
            known = [each for each in group if each not in play.loose]
            if not known or len(group) < ENOUGH or (len(known) == 1 and len(story.holes) < len(group) - 1):
                continue
            regrouped = sum(each.relaid or each.floating for each in known) >= min(2, len(known))
            regrouped = regrouped or _lay_so_before_restart(known, story)
            for each in group:
                if each in play.loose and (regrouped or not story.shared_row):
                    self._place_odd_card(each, known, len(group), time)
            hand = {each for each in group if each in play.members and _is_surely_here(each, story)}
            if (
                regrouped
                and len(hand) >= ENOUGH
                and not any(_rules_out(old, hand, self.hand_size) for old in play.evidence.hands)
            ):
                play.evidence.hands = [old for old in play.evidence.hands if not old & hand] + [hand]
                play.evidence.first_hand = _first_laid(play.evidence.hands)
        if story.starter is None and len(play.loose) == 1 and time - play.loose[0].first > ODD_CARD_REST:
            if play.show_begun:
                play.take_floating(play.loose[0])
            else:  # It is the starter, seen late; or the last card, if the starter was taken for the first.
                play.members.append(play.loose.pop())
        play.retell()

    def _place_odd_card(self, odd: Sighting, known: list[Sighting], size: int, time: float) -> None:
        play, story = self.play, self.play.story
        absent = [each for each in story.sightings if not each.visible and not each.relaid]
        readings = named_cards(odd.seen) if odd.seen else odd.cards
        seats = play.sightings.seats
        owners = {seats.get(each) for each in known}
        if not story.shared_row and any(story.moves[hole].seat in owners for hole in story.holes):
            absent = [each for each in absent if seats.get(each) in owners]
        if same := [each for each in absent if set(each.cards) & set(readings)]:
            self._merge(odd, same[0], tuple(card for card in same[0].cards if card in readings))
            return
        beside = min(odd.away(each.place) for each in known) < BESIDE
        if story.holes or story.starter is None or len(play.members) > len(story.sightings) + 1:
            if beside or size == self.hand_size:
                play.take_floating(odd)
        elif beside and size == self.hand_size and len(play.loose) == 1 and time - odd.first > ODD_CARD_REST:
            # The hand is whole without it, so one of two readings is wrong: keep both.
            for seat in range(play.evidence.seats):
                missing = [each for each in self.cards(seat) if each not in known]
                if len(missing) == 1 and missing[0] in absent and not missing[0].told:
                    self._merge(odd, missing[0], tuple(dict.fromkeys((*odd.cards, *missing[0].cards))))
                    missing[0].glimpse, missing[0].contested = odd.glimpse, True

    def _merge(self, odd: Sighting, played: Sighting, cards: Seen) -> None:
        played.cards, played.track, played.relaid = cards, odd.track, True
        self.play.sightings.remove(odd)
        self.play.loose.remove(odd)

    def _find_crib(self, time: float) -> None:
        crib = self.showings[None]
        if len(crib.cards) == self.crib_size and not any(
            each.was_only_glimpsed or len(each.cards) > 1 for each in crib.cards
        ):
            return
        if crib.cards and sum(each.visible for each in self.play.loose) < ENOUGH:
            return  # A lone card after the crib is gone is one flashed in the shuffle.
        loose = [each for each in self.play.loose if each.visible or each in crib.cards]
        cards = max(clusters(loose, NEAR), key=len, default=[])
        together = max(clusters(cards, NEAR, within=CRIB_SPREAD), key=len, default=[])
        cards = together if len(together) >= self.crib_size else cards
        if len(cards) == ENOUGH:
            cards += self._reclaim_crib_card(cards)
        if len(cards) >= ENOUGH and len(cards) >= len(crib.cards):
            crib.cards = sorted(
                cards, key=lambda each: (not each.was_only_glimpsed, len(each.cards) == 1, each in crib.cards)
            )[-self.crib_size :]
            crib.cards.sort(key=lambda each: each.number)
            crib.laid_at = time if crib.laid_at is None else crib.laid_at
            self.play.show_begun = True

    def _reclaim_crib_card(self, others: list[Sighting]) -> list[Sighting]:
        """The first card of a crib can pass for a last card of the play that was missed."""
        play = self.play
        for each in play.members[-1:]:
            with_them = any(each.away(o.place) < BESIDE and abs(each.first - o.first) < CRIB_SPREAD for o in others)
            if with_them and each.visible and not (each.told or each.relaid or each.floating):
                play.members.remove(each)
                play.loose.append(each)
                play.retell()
                return [each]
        return []

    def _find_laid_hands(self) -> None:
        """A hand is shown by laying it out again, or by bringing the starter to it where it lies."""
        play, starter = self.play, self.play.story.starter
        lying = {seat: [each for each in self.cards(seat) if each.visible] for seat in self.order if seat is not None}
        beside_starter = None
        if starter and starter.visible and starter.relaid:
            beside_starter = min(lying, key=lambda seat: _gap(starter, lying[seat]))
        for seat, cards in lying.items():
            showing = self.showings[seat]
            if showing.laid_at is not None or len(cards) < ENOUGH:
                continue
            since = max(play.last_laid + 0.5, showing.undone_at)
            afresh = [each for each in cards if each.placed_at > since and (each.relaid or each.floating or each.back)]
            if len(afresh) >= ENOUGH:
                showing.laid_at = max(each.placed_at for each in afresh)
            elif starter and seat == beside_starter and starter.placed_at > since and _gap(starter, cards) < NEAR:
                showing.laid_at = starter.placed_at
            if showing.laid_at is not None:
                play.show_begun = True

    def _find_spreads(self, time: float, deal: Deal) -> None:
        """With no play to go by, each new group of cards is the next hand to be counted."""
        used = {each for showing in self.showings.values() for each in showing.cards}.union(self.starters)
        fresh = [each for each in self.play.loose if each.visible and each not in used and each is not self.starter]
        self._narrow_starters(fresh)
        if not fresh or time - max(each.placed_at for each in fresh) < SPREAD_REST:
            return
        for showing in self.showings.values():
            for each in list(fresh):
                reach = NEAR if len(fresh) < ENOUGH else BESIDE
                beside = any(other.visible and each.away(other.place) < reach for other in showing.cards)
                if len(showing.cards) < self.hand_size and beside:
                    showing.cards.append(each)
                    fresh.remove(each)
        in_view = list(fresh)
        if self.starter is None:
            if len(fresh) != self.hand_size + 1:
                return
            apart = starter_by_lie([each.seen for each in fresh if each.seen], self.hand_size + 1)
            self.starters = sorted(fresh, key=_unlike_a_starter) if apart is None else [fresh[apart]]
            fresh.remove(self.starters[0])
        else:
            groups = [*_hand_sized_groups(fresh, self.hand_size), *clusters(fresh, NEAR, within=2.0)]
            at_rest = (group for group in groups if not _is_being_played(group, in_view, time))
            fresh = max(at_rest, key=partial(_handlike, self.hand_size), default=[])
        if ENOUGH <= len(fresh) <= self.hand_size:
            for seat in self._owners(fresh, deal)[:1]:
                self.showings[seat] = Showing(fresh, laid_at=time)

    def _narrow_starters(self, fresh: list[Sighting]) -> None:
        """Of the first five cards, the starter is the one that stays for the next hand."""
        stayed = [each for each in self.starters if each.visible]
        if len(self.starters) > 1 and len(fresh) >= ENOUGH and len(stayed) == 1:
            self.choose_starter(stayed[0])

    def choose_starter(self, starter: Sighting) -> None:
        for showing in self.showings.values():
            if starter in showing.cards:
                showing.cards = [each for each in self.starters if each is not starter]
        self.starters = [starter]

    def _owners(self, cards: list[Sighting], deal: Deal) -> list[int | None]:
        """Whose turn it is to show; but a hand that makes just what was last pegged by hand is that hand again."""
        free = [seat for seat in self.order if not self.showings[seat].cards]
        filled = [seat for seat in self.order if deal.shown(seat)]
        if filled and filled[-1] in free and self.starter and len(cards) == self.hand_size:
            slot = deal.shown(filled[-1])
            points = hand_points(likeliest([each.cards for each in cards]), self.starter.card, crib=filled[-1] is None)
            if slot and slot.score is None and slot.said == points:
                return filled[-1:]
        return [seat for seat in free if not deal.shown(seat)]


def _hand_sized_groups(cards: list[Sighting], size: int) -> list[list[Sighting]]:
    """Cards side by side, joined across the gap of an unseen card if they were put down together."""
    pieces = [piece for piece in clusters(cards, BESIDE) if len(piece) <= size]
    short = [each for piece in pieces if len(piece) < ENOUGH for each in piece]
    joined = [group for group in clusters(short, NEAR, within=2.0) if len(group) <= size]
    return [piece for piece in pieces if len(piece) >= ENOUGH] + joined


def _lay_so_before_restart(cards: list[Sighting], story: Story) -> bool:
    """Whether these were found lying together as one player's, and are not what is left of a shared row."""
    others = [each for each in story.sightings if each not in cards]
    apart = all(one.away(other.place) >= BESIDE for one in cards for other in others)
    return all(each.recalled for each in cards) and apart and not story.follow_on(cards)


def _is_surely_here(sighting: Sighting, story: Story) -> bool:
    """Whether what lies in its place can be neither a flicker nor another card of the play."""
    readings = named_cards(sighting.seen) if sighting.seen else ()
    others = (each for each in story.sightings if each is not sighting and not each.visible)
    may_be_another = any(each.card in readings for each in others) or bool(story.holes and not sighting.floating)
    return sighting.is_proved and (len(readings) < 2 or not may_be_another)


def _first_laid(hands: list[set[Sighting]]) -> set[Sighting] | None:
    times = sorted(min(each.placed_at for each in hand) for hand in hands)
    if len(times) < 2 or times[1] - times[0] < SHOWN_IN_TURN:
        return None
    return min(hands, key=lambda hand: min(each.placed_at for each in hand))


def _is_being_played(group: list[Sighting], fresh: list[Sighting], time: float) -> bool:
    """Whether cards came one by one, in turn with others or too lately to tell: a row of the play, not a hand."""
    began, ended = min(each.placed_at for each in group), max(each.placed_at for each in group)
    in_turn = any(began < each.placed_at < ended for each in fresh if each not in group)
    return ended - began > 2.5 and (in_turn or time - ended < SLOW_SPREAD_REST)


def _handlike(size: int, group: list[Sighting]) -> int:
    return len(group) if len(group) <= size else 0


def _rules_out(old: set[Sighting], new: set[Sighting], size: int) -> bool:
    """A hand that was seen whole stays so, however its cards are shuffled about afterwards."""
    return new <= old or (len(old) == size and bool(old & new))


def _gap(starter: Sighting, cards: list[Sighting]) -> float:
    return min((starter.away(each.place) for each in cards), default=math.inf)


def _unlike_a_starter(sighting: Sighting) -> tuple[bool, float]:
    """A jack taken for the starter would peg heels, so it is the last guess; the card laid last is the first."""
    return sighting.card.rank == JACK, -sighting.first
