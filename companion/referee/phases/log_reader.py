"""Learns from the log what the camera did not put there: taps, corrections, undos, and all that preceded a restart."""

from __future__ import annotations

import math

from companion.cribbage.game import Deal, Game, taken_back
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Event, Seen
from companion.referee.phases.log_writer import shown_by, span_of
from companion.referee.phases.play import PlayWatch
from companion.referee.phases.show import ShowWatch
from companion.referee.sightings import Sighting

FIRST_SIGHT = 2.0  # seconds in which a camera that has just started finds the cards already lying there


class LogReader:
    def __init__(self, deal_id: int, play: PlayWatch, show: ShowWatch) -> None:
        self.deal_id, self.play, self.show, self.sightings = deal_id, play, show, play.sightings
        self._known: dict[int, Event] = {}
        self._sighting_of: dict[int, Sighting | None] = {}
        self._read_to: int | None = None

    def note_written(self, game: Game) -> None:
        """The log now says just what the story does."""
        events = span_of(game, self.deal_id)[0]
        lays = [event.id for event in events if isinstance(event.action, ev.Lay)]
        self._sighting_of = dict(zip(lays, (move.sighting for move in self.play.story.moves), strict=False))
        self._sighting_of |= {e.id: self.show.starter for e in events if isinstance(e.action, ev.Starter)}
        self._known, self._read_to = {event.id: event for event in events}, len(game.events)

    def read(self, game: Game, deal: Deal, time: float) -> bool:
        """Takes in whatever has changed in this deal's log, and says whether anything had."""
        if self._read_to == len(game.events):
            return False
        recalling, self._read_to = self._read_to is None, len(game.events)
        events = span_of(game, self.deal_id)[0]
        now = {event.id: event for event in events}
        if now == self._known and not recalling:
            return False
        self._read_withdrawals(now, time)
        self._read_play(events, deal, time, recalling)
        for event in events:
            if event != self._known.get(event.id):
                self._read_other(event, time, recalling)
        if recalling and deal.id == game.deal.id:
            for event in taken_back(game):
                card = event.action.card if isinstance(event.action, ev.Lay | ev.Starter) else ()
                if card and not self.sightings.named(card[0]):
                    self.sightings.ignore(card, time)
        self._known = now
        self.play.show_begun = bool(deal.plays) and any(slot.is_show for slot in deal.slots)
        if recalling and not self.play.show_begun:
            self.sightings.lying_until = time + FIRST_SIGHT
        self.play.retell()
        return True

    def _read_withdrawals(self, now: dict[int, Event], time: float) -> None:
        play, before = self.play, None
        for event in self._known.values():
            action, sighting = event.action, self._sighting_of.get(event.id)
            if event.id not in now:
                if isinstance(action, ev.Lay | ev.Starter):
                    self._dismiss(sighting, before, time)
                elif isinstance(action, ev.Go) and before:
                    play.go_denied = before
                    play.evidence.go_after.pop(before, None)
                for seat in shown_by(action):
                    self.show.undo(seat, time)
            elif isinstance(action, ev.Lay):
                before = sighting

    def _dismiss(self, sighting: Sighting | None, before: Sighting | None, time: float) -> None:
        if sighting is None:
            self.play.evidence.nothing_missed_after.add(before)
            return
        sighting.dismissed, sighting.lost_at = True, time
        if sighting in self.show.starters:
            self.show.starters = []
        if before:
            # The count may now go on, even if its cards have been turned over.
            self.play.go_denied = before
            before.left_play_at = math.inf
            self.play.evidence.go_after.pop(before, None)

    def _read_play(self, events: list[Event], deal: Deal, time: float, recalling: bool) -> None:
        evidence = self.play.evidence
        lays = [(event, event.action) for event in events if isinstance(event.action, ev.Lay)]
        rounds = {laid.event: laid.round for laid in deal.plays}
        before: Sighting | None = None
        for number, (event, lay) in enumerate(lays):
            known = self._known.get(event.id)
            sighting = self._sighting_of.get(event.id)
            changed = known is None or not isinstance(known.action, ev.Lay) or known.action.card != lay.card
            reseated = known is not None and isinstance(known.action, ev.Lay) and known.action.seat != lay.seat
            if lay.card and (changed or reseated):
                told = not recalling or event.origin == "tap"
                when = time - (len(lays) - number) - 60 * recalling + 1
                sighting = self._adopt(sighting, lay.card, max(when, before.first + 0.01 if before else when), told)
                sighting.seat, sighting.seat_told, sighting.recalled = lay.seat, told, recalling
                if recalling and (slot := deal.shown(lay.seat)) and slot.score:
                    evidence.counted_in_log.add(sighting)
                if number + 1 < len(lays) and lays[number + 1][0].id in self._known and sighting.laid is None:
                    sighting.floating = True
                    if before or not number:
                        evidence.follows[sighting] = before
                if before and known is None and rounds.get(event.id) != rounds.get(lays[number - 1][0].id):
                    if told:
                        evidence.opens[sighting] = True
                    else:
                        evidence.opened_in_log.add(sighting)
                self._sighting_of[event.id] = sighting
            if lay.stands and event != known:
                self._take_as_told(lays[: number + 1])
            before = sighting
        spoken = [event for event in events if isinstance(event.action, ev.Go) and event.id not in self._known]
        if before and spoken and not deal.on_count and events.index(spoken[-1]) > events.index(lays[-1][0]):
            evidence.go_after[before] = True
            if recalling and spoken[-1].origin == "camera":
                evidence.ended_in_log = before

    def _take_as_told(self, lays: list[tuple[Event, ev.Lay]]) -> None:
        """A foul that the table lets stand did happen, so the play up to it was as logged."""
        for event, lay in lays:
            if sighting := self._sighting_of.get(event.id):
                sighting.seat, sighting.seat_told = lay.seat, True
        if all(lay.card for _, lay in lays):
            self.play.evidence.nothing_missed_after |= {None, *(self._sighting_of.get(e.id) for e, _ in lays[:-1])}

    def _read_other(self, event: Event, time: float, recalling: bool) -> None:
        action, told = event.action, not recalling or event.origin == "tap"
        if isinstance(action, ev.Starter) and action.card:
            starter = self._adopt(self._sighting_of.get(event.id), action.card, time - 120, told)
            self._sighting_of[event.id] = starter
            if told or self.play.evidence.starter or any(each.recalled for each in self.play.members):
                self.play.evidence.starter = starter
            if self.show.starters:
                self.show.choose_starter(starter)
        elif isinstance(action, ev.Show | ev.Crib):
            seat = shown_by(action)[0]
            showing = self.show.showings[seat]
            showing.released = True
            if seat is None or (any(action.cards) and not self.play.story.moves):
                for each in showing.cards:
                    each.dismissed = not any(each.card in card for card in action.cards)
                showing.cards = [self._adopt(None, card, time, told, played=False) for card in action.cards if card]
                showing.laid_at = time

    def _adopt(
        self, sighting: Sighting | None, card: Seen, when: float, told: bool, *, played: bool = True
    ) -> Sighting:
        """The sighting for a card of the log: the one it had, or one of that name, or a new one."""
        sighting = sighting or next((each for each in self.sightings.all if card[0] in each.cards), None)
        sighting = sighting or self.sightings.add(card, when)
        sighting.dismissed = False
        if told and len(card) == 1:
            self.sightings.tell(sighting, card[0])
        home, other = (self.play.members, self.play.loose) if played else (self.play.loose, self.play.members)
        if sighting in other:
            other.remove(sighting)
        if sighting not in home:
            home.append(sighting)
        return sighting
