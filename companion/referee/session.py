"""One game, followed: tables, taps and answers in; actions for the log, and questions for the table, out.

It is pure. Its only clock is the time of the tables, it reads and writes nothing, and all that it must not forget
is in the log, so a new session can take over a game at any moment.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

from companion.cribbage import RuleError
from companion.cribbage.game import Game, apply, change_dealer, fold
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event
from companion.referee.clock import Clock
from companion.referee.inputs import Answer, CountNow, Input, Start, Tap
from companion.referee.log import About, LogWriter, deal_of
from companion.referee.phases import Chronicle, Loss, Preferences, Reckoning, WatchedDeal
from companion.referee.questions import Doubt, Question, doubts_of, told_by
from companion.referee.recorder import Recorder, Recording
from companion.referee.search import Seating
from companion.referee.sightings import Glance, Observer, Spot, Witnessed, glance_of
from companion.referee.tuning import TUNING, Tuning
from vision import Outline, Table, TableCard

MOST_TURNS = 4  # of the chronicle in one step: end a deal, begin the next, and as much again


class Session:
    """`game` is the log as the session believes it to be: what it was started with, told of, and has returned."""

    game: Game
    preferences: Preferences
    _clock: Clock
    _at_rest: bool

    def __init__(self, start: Start, tuning: Tuning = TUNING, recorder: Recorder | None = None) -> None:
        self._tuning, self._recorder = tuning, recorder or Recorder()
        self._spots: dict[int, tuple[TableCard, Spot]] = {}
        self._finished_at = -math.inf  # when the cards of the last finished deal were gathered
        self._won_at = math.inf
        self._begin(start)

    def step(self, given: Table | Input) -> list[Action]:
        """The actions to log, as one step. If they cannot be, say so with a `Tap`.

        An answer raises `RuleError` if its question is not open, and `CardError` for cards that cannot be.
        """
        given = glance_of(given, self._spots) if isinstance(given, Table) else given
        if isinstance(given, Glance) and (self._at_rest or self._recorder.is_full or given.time < self._clock.now):
            self._finished_at = self._safe_until()
            if given.time < self._clock.now:
                self._recorder.clear()
                self._finished_at = -math.inf
            self._begin(Start(self.game, self.preferences, self.seating, swept=self._at_rest))
        writer = LogWriter(self.game)
        match given:
            case Glance():
                self._see(given)
            case Tap():
                writer = LogWriter(self._after(given))
            case Answer():
                self._answer(given, writer)
            case CountNow(seat) if seat in self.to_count:
                writer.add(ev.Told(About.COUNT, (), seat))
            case Preferences():
                self.preferences = given
        self._recorder.add(given)
        if not isinstance(given, Glance) or self._has_news():
            self._decide(writer, may_write=isinstance(given, Glance) or bool(writer.actions))
        self._won_at = math.inf if self.game.result is None else min(self._won_at, self._clock.now)
        return writer.actions

    @property
    def questions(self) -> list[Question]:
        """What is being asked now, the pressing questions first."""
        ripe = [doubt.question for _, doubt in self._doubts.values() if doubt.ripe]
        return sorted(ripe, key=lambda question: not question.pressing)

    @property
    def is_in_doubt(self) -> bool:
        """Whether an answer could yet change the score."""
        return any(doubt.question.kind != "lost" or doubt.question.pressing for _, doubt in self._doubts.values())

    @property
    def loss(self) -> Loss | None:
        """Why the deal on the table is not being followed, if it is not."""
        deals = self._chronicle.deals
        return deals[-1].loss if deals and deals[-1].lost_for_good else None

    @property
    def seating(self) -> Seating:
        return self._chronicle.seating

    @property
    def deals(self) -> list[WatchedDeal]:
        return self._chronicle.deals

    @property
    def outlines(self) -> set[Outline]:
        """Where each card that a question could show a picture of was glimpsed."""
        return {each.glimpse.outline for each in self._observer.witnessed.sightings if each.glimpse}

    @property
    def has_finished_a_deal(self) -> bool:
        return self._finished_at > -math.inf or any(deal.story.last_seen > -math.inf for deal in self._finished_deals())

    def recording(self) -> Recording | None:
        """The last deals that are finished, up to when their cards were gathered; None if there are none."""
        return self._recorder.until(self._safe_until())

    def _finished_deals(self) -> list[WatchedDeal]:
        return self.deals if self.game.phase in ("done", "over") else self.deals[:-1]

    def _safe_until(self) -> float:
        """A time by which no card of an unfinished deal can have been in view."""
        finished = self._finished_deals()
        if not finished:
            return self._finished_at
        return (
            self._won_at if self._won_at < math.inf else min(self._clock.now, self._chronicle.gathered_at(finished[-1]))
        )

    def _begin(self, start: Start) -> None:
        """Starts again from the log, as it does between deals: so memory stays flat, and a recording can start here."""
        self.game, self.preferences = start.game, start.preferences
        self.to_count: list[int | None] = []  # the hand (None for the crib) that `CountNow` would count, if any
        self._clock, self._observer = Clock(), Observer(self._tuning, taken_over=start.swept)
        self._chronicle = Chronicle(self._observer, self._clock, self._tuning, start.seating, swept=start.swept)
        self._heard: list[float] = []
        self._doubts: dict[str, tuple[WatchedDeal, Doubt]] = {}
        self._considered: Witnessed | None = None
        self._at_rest = False
        self._recorder.begin(start)

    def _see(self, glance: Glance) -> None:
        self._clock.now = glance.time
        self._observer.see(glance)

    def _has_news(self) -> bool:
        news = self._observer.witnessed is not self._considered or self._clock.now >= self._clock.alarm
        return news and not self._observer.is_blind(self._clock.now)

    def _after(self, tap: Tap) -> Game:
        kept = len(self.game.events) - tap.dropped
        events = [Event(kept + number, *logged) for number, logged in enumerate(tap.events, 1)]
        del self._heard[kept:]
        for watched in self.deals if tap.dropped else ():
            watched.written = None
        game = fold(self.game.setup, self.game.events[:kept]) if tap.dropped else self.game
        for event in events:
            game = apply(game, event)
        return game

    def _answer(self, answer: Answer, writer: LogWriter) -> None:
        watched, doubt = self._doubts.get(answer.question, (None, None))
        deal = deal_of(self.game, watched.id) if watched else None
        if deal is None or doubt is None or not doubt.ripe:
            raise RuleError("That question has been settled in the meantime.")
        told = told_by(doubt.question, answer.answer, deal)
        writer.add_to(deal.id, told)
        if told.about == About.DEALER and told.seat is not None:
            later = [each for each in self.game.deals if each.id >= deal.id]
            for number, each in enumerate(later):
                dealer = (told.seat + number) % self.game.setup.seats
                for action in (
                    change_dealer(self.game, dealer) if len(later) == 1 else [ev.Correct(each.id, ev.NewDeal(dealer))]
                ):
                    writer.add(action)

    def _decide(self, writer: LogWriter, *, may_write: bool) -> None:
        """After a tap the questions are brought up to date, but nothing is written until the camera looks again."""
        clock, answered = self._clock, bool(writer.actions)
        self._considered, clock.alarm = self._observer.witnessed if may_write else None, math.inf
        if not writer.game.deals or writer.game.result is not None or not self._observer.witnessed.blind:
            self.game, self._doubts, self.to_count = writer.game, {}, []
            return
        looked = clock.past(self._observer.witnessed.blind[-1].end + self._tuning.first_sight + self._tuning.flicker)
        for _ in range(MOST_TURNS if answered or (may_write and looked) else 0):
            self._follow(writer.game)
            self._chronicle.notice_blindness(writer.game)
            for watched in self.deals:
                self._write(watched, writer, answered=answered)
            self._follow(writer.game)
            if not self._chronicle.reconsider(writer):
                break
        self.game = writer.game
        self._follow(self.game)
        self._take_stock(looked)

    def _follow(self, game: Game) -> None:
        """What was in the log before the first table is taken to have been heard just then."""
        began = self._heard or self.deals
        self._heard += [self._clock.now + 1e-3 * bool(began)] * (len(game.events) - len(self._heard))
        self._chronicle.follow(game, self._heard, hands_only=self.preferences.hands_only)

    def _reckoning(self, watched: WatchedDeal, game: Game) -> Reckoning | None:
        deal = deal_of(game, watched.id)
        return Reckoning(watched, game, deal, self.preferences.pace, self._clock, self._tuning) if deal else None

    def _write(self, watched: WatchedDeal, writer: LogWriter, *, answered: bool) -> None:
        reckoning = self._reckoning(watched, writer.game) if answered or not watched.left else None
        account = reckoning and reckoning.account()
        if account and (account, watched.facts) != watched.written:
            writer.write(watched.id, account)
            watched.written = account, watched.facts

    def _take_stock(self, looked: bool) -> None:
        reckonings = list(filter(None, (self._reckoning(watched, self.game) for watched in self.deals)))
        self._doubts = {doubt.question.id: (now.watched, doubt) for now, doubt in self._all_doubts(reckonings, looked)}
        self._chronicle.forget({watched.id for watched, _ in self._doubts.values()})
        now = reckonings[-1] if reckonings else None
        self.to_count = [
            seat for seat in self.game.to_show[:1] if now and self.game.winner is None and now.can_count(seat)
        ]
        if self.game.winner is not None and not self.is_in_doubt and not (now and now.win_may_be_premature):
            result = ev.Result(self.game.winner, self.game.scores)
            self.game = apply(self.game, Event(len(self.game.events) + 1, result, joined=True))
            self._doubts = {}
        self._at_rest = not self._doubts and self._chronicle.is_between_deals(self.game)

    def _all_doubts(self, reckonings: list[Reckoning], looked: bool) -> Iterator[tuple[Reckoning, Doubt]]:
        for now in reckonings:
            for doubt in doubts_of(now, self._observer.trouble):
                if (
                    not now.watched.left
                    or doubt.question.kind in ("card", "who", "go")
                    or doubt.question.id in self._doubts
                ):
                    yield now, doubt._replace(ripe=doubt.ripe and looked)
