"""All that a story of one deal must explain: what was witnessed in its time, as amended by the table's word."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.cribbage import Card, Variant
from companion.cribbage.game import Deal
from companion.referee.log import Facts, Renaming
from companion.referee.search import Gap, Seating
from companion.referee.sightings import Sighting, Span, Witnessed
from companion.referee.tuning import Tuning

RECALLED_PAUSE = 2.0  # seconds supposed between the cards of a log


class Recollection(NamedTuple):
    """What the log held of a deal when the referee took it up, as sightings with no place."""

    sightings: tuple[Sighting, ...] = ()
    blanks: tuple[float, ...] = ()
    shown: tuple[tuple[int | None, tuple[Sighting, ...]], ...] = ()

    @classmethod
    def of(cls, deal: Deal, now: float) -> Recollection:
        """The cards of a count that had ended are taken to have left the table before the next began."""
        numbers = itertools.count(-1, -1)
        times = [now - RECALLED_PAUSE * (len(deal.plays) - place) for place in range(-1, len(deal.plays))]
        opened = {laid.round: time for laid, time in zip(reversed(deal.plays), reversed(times), strict=False)}
        sightings = [Sighting(next(numbers), deal.starter, times[0], until=now, gone=now)] if deal.starter else []
        for laid, time in zip(deal.plays, times[1:], strict=True):
            left = (
                opened.get(laid.round + 1, now + RECALLED_PAUSE / 2 * (laid.round == deal.round)) - RECALLED_PAUSE / 4
            )
            if laid.card:
                sightings.append(Sighting(next(numbers), laid.card, time, until=left, gone=left, seat=laid.seat))
        slots = {seat: deal.shown(seat) for seat in (*range(len(deal.position.held)), None)}
        shown = tuple(
            (seat, tuple(Sighting(next(numbers), cards, now, until=now, gone=now) for cards in slot.cards if cards))
            for seat, slot in slots.items()
            if slot
        )
        blanks = tuple(time for laid, time in zip(deal.plays, times[1:], strict=True) if not laid.card)
        return cls(tuple(sightings), blanks, shown)


class Setting(NamedTuple):
    """What is known of a deal before any card is seen."""

    variant: Variant
    dealer: int
    seating: Seating
    span: Span
    last_cards: frozenset[Card] | None = None  # those of the deal before; None in a game's first
    after_a_sweep: bool = False  # so whatever lay there at its start was left over
    near_the_end: bool = False
    heels_would_win: bool = False
    hands_only: bool = False
    mirrored: bool = False


@dataclass(frozen=True)
class Scene:
    """With `swept`, the table has been bare for long enough that no more of the deal is expected."""

    setting: Setting
    facts: Facts
    lying: tuple[Sighting, ...]
    held: tuple[Sighting, ...]
    gaps: tuple[Gap, ...]
    blind: tuple[Span, ...]
    recalled: dict[int | None, tuple[Sighting, ...]]
    had_prelude: bool = False  # such as a cut for deal, whose cards have been left out
    swept: bool = False

    @property
    def variant(self) -> Variant:
        return self.setting.variant

    @property
    def length(self) -> int:
        """The most cards that the play can have."""
        return self.variant.seats * self.variant.hand_size

    @property
    def closed(self) -> bool:
        """Whether the table has gone on to another deal."""
        return self.setting.span.end < math.inf

    @property
    def show_begun(self) -> bool:
        return self.facts.show_begun or bool(self.recalled)

    def lay_through_pegging(self, sighting: Sighting, tuning: Tuning) -> bool:
        """Whether a card came, and lay long, while the table pegged the play by hand: as only a starter does."""
        long = sighting.until - sighting.since > tuning.pack_rests
        return long and sighting.fan is None and not sighting.found and sighting.is_there_at(self.facts.pegged_at)


def scene_of(setting: Setting, witnessed: Witnessed, recollection: Recollection, facts: Facts, tuning: Tuning) -> Scene:
    start, end = setting.span
    seen = [each for each in witnessed.sightings if each.since < end and not _is_fixture(each, setting.seating, tuning)]
    left_over = [
        replace(each, found=True)
        for each in seen
        if each.since < start and each.fan is None and each.until > start + tuning.first_sight
    ]
    seen = [*recollection.sightings, *left_over, *(each for each in seen if each.since >= start)]
    seen = [each for each in seen if not _is_of_another_pack(each, seen, tuning)]
    amended = list(_amended(seen, facts, start, tuning))
    blind = tuple(span for span in witnessed.blind if start <= span.end and span.start < end)
    with_prelude = len(amended)
    if not (recollection.sightings or setting.hands_only or facts.tapped_at > -math.inf or facts.played):
        amended = _without_prelude(amended, setting, blind, tuning)
    gaps = [Gap(time, time, tuning.unread) for time in witnessed.unread if start <= time < end]
    gaps += [Gap(time, time, tuning.unread) for time in recollection.blanks]
    restarted = setting.last_cards is not None and not setting.after_a_sweep
    under_way = recollection.sightings or sum(each.found for each in amended) > (0 if restarted else 2)
    gaps += [
        Gap(max(span.start, start - RECALLED_PAUSE / 2), span.end, tuning.while_blind)
        for span in blind
        if under_way or span.start > -math.inf
    ]
    # A starter that was held up with a hand may have been logged as one of that hand.
    logged = [each.card for each in recollection.sightings[:1] if each.seat is None]
    swap = [Renaming(card, (facts.starter,), math.inf) for card in logged if facts.starter]
    return Scene(
        setting,
        facts,
        tuple(each for each in amended if each.fan is None),
        tuple(each for each in amended if each.fan is not None),
        tuple(sorted(gaps, key=lambda gap: gap.cost)),
        blind,
        {
            seat: tuple(_renamed(each, [*facts.renamings, *swap], start, tuning) for each in cards)
            for seat, cards in recollection.shown
            if facts.count_undone.get(seat, start) <= start
        },
        had_prelude=len(amended) < with_prelude,
    )


def _without_prelude(seen: list[Sighting], setting: Setting, blind: Sequence[Span], tuning: Tuning) -> list[Sighting]:
    """A few cards that were gone for as long as dealing takes were a cut for deal, or the bottom of the pack."""
    laid = [each for each in seen if each.fan is None and not each.found and not each.maybe_furniture]
    most = 2 if setting.last_cards is not None else setting.variant.seats + 1
    prelude: list[Sighting] = []
    for at in range(1, min(len(laid), 2 * most + tuning.turned_up)):
        before, came = laid[:at], laid[at].since
        rested = [each for each in before if each.until - each.since > tuning.starter_rests]
        side_by_side = any(one.gap(other) < tuning.on_top for one, other in itertools.combinations(rested, 2))
        if len({each.card for each in rested}) > most or (side_by_side and len(rested) > 2):
            break
        strays = [each for each in before if each.until > came] if setting.last_cards is None else []
        if len(strays) == 1 and len(rested) == setting.variant.seats + 1:
            before, rested = ([each for each in cards if each not in strays] for cards in (before, rested))
        gone = all(each.until < came - tuning.swept * (each in rested) * (1 + len(strays)) for each in before)
        looked = not any(before[0].since < span.end and span.start < came for span in blind)
        is_back = any(each.may_be(laid[at]) and each.gap(laid[at]) < tuning.nudge for each in rested)
        if looked and not is_back and rested and gone:
            prelude = [each for each in before if each.since < max(other.until for other in rested) + tuning.swept]
    return [each for each in seen if each not in prelude] if prelude else seen


def _is_of_another_pack(sighting: Sighting, seen: Sequence[Sighting], tuning: Tuning) -> bool:
    """It lay unmoved while its twin came, lay elsewhere for longer than any misreading, and went."""
    if sighting.fan is not None or sighting.until < math.inf or not sighting.is_sure:
        return False
    twins = (each for each in seen if each.cards == sighting.cards and each.fan is None)
    return any(
        sighting.since < each.since < each.until - tuning.cut_rests < math.inf and each.gap(sighting) > tuning.near
        for each in twins
    )


def _is_fixture(sighting: Sighting, seating: Seating, tuning: Tuning) -> bool:
    return sighting.place is not None and any(
        abs(fixture.place - sighting.place) < tuning.nudge * sighting.size and fixture.card in map(str, sighting.cards)
        for fixture in seating.fixtures
    )


def _amended(sightings: Sequence[Sighting], facts: Facts, start: float, tuning: Tuning) -> Iterator[Sighting]:
    """An answer about an unsure card is about that one, and not another that was surely read as its rival."""
    doubts = [set(each.cards) for each in sightings if not each.is_sure]
    of_sure_cards = [each for each in facts.renamings if set(each.read_as) not in doubts]
    for sighting in sightings:
        sighting = _renamed(sighting, of_sure_cards if sighting.is_sure else facts.renamings, start, tuning)
        withdrawn = (
            card == sighting.card and since <= sighting.until and _was_seen_by(sighting, until, start, tuning)
            for card, since, until in facts.withdrawals
        )
        if not any(withdrawn):
            yield sighting


def _renamed(sighting: Sighting, renamings: Iterable[Renaming], start: float, tuning: Tuning) -> Sighting:
    """Renamings made at one time are one correction, such as a swap."""
    renamed_at = None
    for card, read_as, time in renamings:
        alike = sighting.card in read_as if sighting.is_sure else set(read_as) <= set(sighting.cards)
        doubted_alike = not sighting.is_sure and set(read_as) == set(sighting.cards)
        if time != renamed_at and ((alike and _was_seen_by(sighting, time, start, tuning)) or doubted_alike):
            sighting, renamed_at = replace(sighting, cards=(card,), told=True, may_be_none=False), time
    return sighting


def _was_seen_by(sighting: Sighting, time: float, start: float, tuning: Tuning) -> bool:
    """What was said before a restart is in the log's own cards already, but not in those found on the table."""
    return time > start if sighting.place is None else sighting.since <= time
