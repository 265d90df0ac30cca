"""Brings one deal of the log into line with an account of it, by the fewest additions and corrections."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import reduce
from itertools import zip_longest
from typing import NamedTuple

from companion.cribbage import JACK, LIMIT
from companion.cribbage.game import Deal, Game, apply, fold
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Seen, TableAction
from companion.referee.log.claims import late_claims
from companion.referee.log.spans import deal_of, shown_by, span_of


class Account(NamedTuple):
    """What the log should say. `gos` tells for each lay whether its count ends there."""

    starter: Seen = ()
    lays: tuple[ev.Lay, ...] = ()
    gos: tuple[bool, ...] = ()
    shows: Mapping[int | None, ev.Show | ev.Crib | ev.Peg] = {}


class LogWriter:
    """Collects one step on a copy of the game, so that each action can count on those before it."""

    def __init__(self, game: Game) -> None:
        self.actions: list[Action] = []
        self._game = game
        self._unfolded: list[Event] = []

    @property
    def game(self) -> Game:
        """Each correction recounts the whole game, so a run of them is folded at one go."""
        events, self._unfolded = self._unfolded, []
        if sum(isinstance(event.action, ev.Correct | ev.Insert) for event in events) > 1:
            self._game = fold(self._game.setup, [*self._game.events, *events])
        else:
            self._game = reduce(apply, events, self._game)
        return self._game

    def add(self, action: Action) -> None:
        number = len(self._game.events) + len(self._unfolded) + 1
        self._unfolded.append(Event(number, action, "camera", joined=bool(self.actions)))
        self.actions.append(action)

    def add_to(self, deal_id: int, action: TableAction) -> None:
        self._put(action, span_of(self.game, deal_id)[1])

    def write(self, deal_id: int, account: Account) -> None:
        """A change that nobody could see is kept back, or Undo would take back nothing."""
        before, written = self.game, len(self.actions)
        self._withdraw_shows(deal_id, account)
        self._write_starter(deal_id, account.starter)
        self._write_lays(deal_id, account.lays, account.gos)
        self._write_gos(deal_id, account.gos)
        for seat, action in account.shows.items():
            self._write_show(deal_id, seat, action)
        for claim in late_claims(before, self.game, deal_id):
            self.add(claim)
        if not written and _look_of(self.game, deal_id) == _look_of(before, deal_id):
            self.actions, self._game = [], before

    def withdraw_deal(self, deal_id: int) -> None:
        for event_id in reversed([deal_id, *(event.id for event in span_of(self.game, deal_id)[0])]):
            self.add(ev.Correct(event_id, None))

    def _put(self, action: TableAction, before: int | None) -> None:
        self.add(action if before is None else ev.Insert(before, action))

    def _withdraw_shows(self, deal_id: int, account: Account) -> None:
        for event in span_of(self.game, deal_id)[0]:
            if event.origin == "camera" and any(seat not in account.shows for seat in shown_by(event.action)):
                self.add(ev.Correct(event.id, None))

    def _write_starter(self, deal_id: int, starter: Seen) -> None:
        events, end = span_of(self.game, deal_id)
        logged = next((event for event in events if isinstance(event.action, ev.Starter)), None)
        if logged and logged.action != ev.Starter(starter):
            self.add(ev.Correct(logged.id, ev.Starter(starter) if starter else None))
        elif starter and not logged:
            # Heels come before the play. Any other starter can be added at the end, which is no correction.
            first = next((event.id for event in events if isinstance(event.action, ev.Lay)), end)
            self._put(ev.Starter(starter), first if end is not None or starter[0].rank == JACK else None)

    def _write_lays(self, deal_id: int, lays: Sequence[ev.Lay], gos: Sequence[bool]) -> None:
        events, end = span_of(self.game, deal_id)
        logged = [(event.id, event.action) for event in events if isinstance(event.action, ev.Lay)]
        after_play = _after_play(events, end)
        matcher = SequenceMatcher(None, [lay.card[:1] for _, lay in logged], [lay.card[:1] for lay in lays], False)
        for _, old_from, old_to, new_from, new_to in matcher.get_opcodes():
            before = logged[old_to][0] if old_to < len(logged) else after_play
            for old, place in zip_longest(logged[old_from:old_to], range(new_from, new_to)):
                if old is None:
                    if before is None and place and gos[place - 1] and self._needs_go(deal_id, lays[place]):
                        self.add(ev.Go())
                    self._put(lays[place], before)
                elif place is None:
                    self.add(ev.Correct(old[0], None))
                elif replace(old[1], stands=False) != lays[place]:
                    self.add(ev.Correct(old[0], replace(lays[place], stands=old[1].stands)))

    def _needs_go(self, deal_id: int, lay: ev.Lay) -> bool:
        deal = deal_of(self.game, deal_id)
        return bool(deal and deal.on_count and deal.count + (lay.card[0].value if lay.card else 0) <= LIMIT)

    def _write_gos(self, deal_id: int, gos: Sequence[bool]) -> None:
        """The fold ends most counts by itself. This adds the gos that it cannot infer, and withdraws wrong ones."""
        events, end = span_of(self.game, deal_id)
        places = [place for place, event in enumerate(events) if isinstance(event.action, ev.Lay)]
        for number, (place, ends) in enumerate(zip(places, gos, strict=True)):
            following = places[number + 1] if number + 1 < len(places) else None
            spoken = [event for event in events[place:following] if event.action == ev.Go()]
            for event in () if ends else spoken:
                self.add(ev.Correct(event.id, None))
            deal = deal_of(self.game, deal_id)
            if ends and not spoken and deal and _count_runs_on(deal, events[place].id):
                self._put(ev.Go(), _after_play(events, end) if following is None else events[following].id)

    def _write_show(self, deal_id: int, seat: int | None, action: ev.Show | ev.Crib | ev.Peg) -> None:
        events, end = span_of(self.game, deal_id)
        deal = deal_of(self.game, deal_id)
        logged = next((event for event in events if shown_by(event.action) == [seat]), None)
        slot = deal.shown(seat) if deal else None
        if logged and not _is_same_show(logged.action, action) and logged.origin == "camera":
            self.add(ev.Correct(logged.id, action))
        elif not logged and (slot is None or (slot.score is None and slot.stage == "done" and _has_cards(action))):
            self._put(action, end)


def _is_same_show(logged: Action, action: ev.Show | ev.Crib | ev.Peg) -> bool:
    """The order of a hand's cards is not worth a correction."""
    if isinstance(logged, ev.Show | ev.Crib) and not isinstance(action, ev.Peg):
        return sorted(logged.cards) == sorted(action.cards)
    return logged == action


def _has_cards(action: ev.Show | ev.Crib | ev.Peg) -> bool:
    return not isinstance(action, ev.Peg) and all(action.cards)


def _look_of(game: Game, deal_id: int) -> object:
    """All that a page shows of a deal."""
    deal = deal_of(game, deal_id)
    return deal and (
        game.scores,
        deal.starter[:1],
        deal.round,
        [(laid.seat, laid.card[:1], laid.round) for laid in deal.plays],
        [(slot.stage, ev.likeliest(slot.cards)) for slot in deal.slots],
    )


def _after_play(events: Sequence[Event], end: int | None) -> int | None:
    for event in events:
        action = event.action
        if isinstance(action, ev.Show | ev.Crib | ev.ShowRanks | ev.EndPlay | ev.Unshown) or (
            isinstance(action, ev.Peg) and action.part
        ):
            return event.id
    return end


def _count_runs_on(deal: Deal, event: int) -> bool:
    """Whether the fold has the count going on after the card of this event."""
    for place, laid in enumerate(deal.plays):
        if laid.event == event:
            if deal.position.one_count and place + 1 == len(deal.plays):  # A show ends it, but pegs no go.
                return laid.count < LIMIT and deal.slot(f"{event}-go") is None
            return laid.round == (deal.plays[place + 1].round if place + 1 < len(deal.plays) else deal.round)
    return False
