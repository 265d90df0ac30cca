"""Puts a session of the referee between the camera and the game."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from companion.coach.opponent import computer_seat
from companion.cribbage import Card, CribbageError
from companion.cribbage.game import Game
from companion.cribbage.game.events import Action, NewDeal
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import Cutout
from companion.kiosk.features.follow.crops import Crops
from companion.kiosk.features.follow.seats import remember_seating, remembered_seating
from companion.kiosk.features.follow.setup_check import Check, advice, check_setup, ignored_cards
from companion.kiosk.features.game import GameService
from companion.kiosk.settings import Settings
from companion.referee import Answer, CountNow, Pace, Preferences, Question, Recording, Session, Start, Tap
from companion.store import StoredGame, StoreError
from vision import Table
from vision.arrays import Picture

Mode = Literal["game", "hands", "off"]
MODES: tuple[Mode, ...] = ("game", "hands", "off")
PACES: tuple[Pace, ...] = ("count", "check")

Teach = Callable[[Cutout, Card], object]


@dataclass(frozen=True)
class FollowerStatus:
    """All that a page may know. It names no card that has not been played or shown."""

    game_id: str | None = None
    questions: tuple[Question, ...] = ()
    to_count: tuple[int | None, ...] = ()
    lost: bool = False
    in_doubt: bool = False
    can_report: bool = False
    checks: tuple[Check, ...] = ()
    ignored: tuple[str, ...] = ()
    advice: str = ""
    fault: str = ""


def remembered_choices(settings: Settings) -> tuple[Mode, Pace]:
    mode: Mode = next((mode for mode in MODES if mode == settings.get("follow", "")), "game")
    pace: Pace = next((pace for pace in PACES if pace == settings.get("pace", "")), "count")
    return mode, pace


class Follower:
    """The session has a lock of its own, which no tap takes: it searches outside the game's writer lock.

    It learns of taps from the log, before its next step. If one overtakes a step, that step is not stored.
    """

    def __init__(
        self,
        games: GameService,
        settings: Settings,
        announce: Callable[[], object],
        teach: Teach,
        mode: Mode,
        pace: Pace,
    ) -> None:
        self._games, self._settings, self._announce, self._teach = games, settings, announce, teach
        self.mode, self.pace = mode, pace
        self.status = FollowerStatus()
        self.crops = Crops()
        self._thinking = threading.Lock()
        self._session: Session | None = None
        self._known: StoredGame | None = None  # as the session last heard of it
        self._storing: Game | None = None  # the session's own game, while its step is being stored
        self._table: Table | None = None
        self._fault = ""

    @property
    def stands_aside(self) -> bool:
        """In a game against the computer, the opponent's feature watches the camera."""
        game = self._games.game_on_table
        return game is not None and computer_seat(game.setup) is not None

    def see(self, table: Table, frame: Picture) -> None:
        """Called on the camera's thread for every frame that is looked at."""
        self._table = table
        with self._up_to_date() as session:
            if session:
                try:
                    self._store_or_note_fault(session, session.step(table))
                except CribbageError as error:
                    self._session, self._fault = None, str(error)
                self.crops.keep(table, frame, session.outlines)

    def catch_up(self) -> FollowerStatus:
        """The status once the latest taps are taken in, even if the camera has stopped."""
        with self._up_to_date():
            pass
        return self.status

    def answer(self, question_id: str, answer: str | tuple[Card, ...]) -> None:
        """Raises `Refused` for a question that is closed, and `CribbageError` for an answer that cannot be."""
        with self._up_to_date() as session:
            question = next((each for each in session.questions if each.id == question_id), None) if session else None
            if session is None or question is None:
                raise Refused("That question has been settled in the meantime.", 409)
            if not self._store(session, session.step(Answer(question_id, answer))):
                raise Refused("The game changed just then. Please answer again.", 409)
            if question.kind == "card" and (crop := self.crops.of(question.glimpse)):
                chosen = [choice.card for choice in question.choices if choice.value == answer and choice.card]
                self._teach(crop, chosen[0] if isinstance(answer, str) else answer[0])

    def count_now(self, seat: int | None) -> None:
        """Counts this hand if it is next, so that a second tap on the same button counts no other."""
        with self._up_to_date() as session:
            if session:
                self._store(session, session.step(CountNow(seat)))

    def recording(self) -> Recording | None:
        with self._up_to_date() as session:
            return session.recording() if session else None

    def choose(self, mode: Mode | None, pace: Pace | None) -> None:
        """Switching off drops the open questions; the log keeps the likeliest readings, and every answer."""
        if pace:
            self._settings.set("pace", pace)
            self.pace = pace
        if mode:
            self._settings.set("follow", mode)
            self.mode = mode
        self.catch_up()
        if mode == "off":
            self._games.transact(lambda _: [])
        self._announce()

    def holds_win(self, game: Game) -> bool:
        """Called under the writer's lock. A win by a tap waits if there was a doubt, until the session has heard."""
        storing, status, stored = self._storing, self.status, self._games.current
        if storing is not None and storing.events[: len(game.events)] == game.events:
            return storing.result is None
        return status.in_doubt and stored is not None and stored.id == status.game_id

    @contextmanager
    def _up_to_date(self) -> Iterator[Session | None]:
        with self._thinking:
            try:
                self._hear()
                yield self._session
            except (CribbageError, Refused, StoreError):
                raise
            except Exception:
                self._session = None  # It may have stopped in mid-thought: start again from the log.
                raise
            finally:
                self._publish()

    def _hear(self) -> None:
        stored, known, session = self._games.current, self._known, self._session
        preferences = Preferences(self.pace, hands_only=self.mode == "hands")
        if stored is None or self.mode == "off" or self.stands_aside:
            self._session = None
            return
        self._known = stored
        if session is None or known is None or not _goes_on_from(known, stored):
            same_table = session is not None and session.game.setup.players == stored.game.setup.players
            seating = session.seating if session and same_table else remembered_seating(self._settings, stored.id)
            self._session = Session(Start(stored.game, preferences, seating))
            return
        if session.preferences != preferences:
            session.step(preferences)
        if stored is not known and (tap := Tap.between(session.game, stored.game)):
            for crop, card in self.crops.corrected(known.game, stored.game):
                self._teach(crop, card)
            self._store_or_note_fault(session, session.step(tap))

    def _store_or_note_fault(self, session: Session, actions: Sequence[Action]) -> None:
        try:
            self._store(session, actions)
        except (StoreError, CribbageError) as error:
            self._fault = str(error)

    def _store(self, session: Session, actions: Sequence[Action]) -> bool:
        """Stores the session's step, and with it a win that it has accepted. False if a tap came first."""
        known, in_time = self._known, False
        assert known is not None
        if not actions and session.game.result == known.game.result:
            return True

        def unless_overtaken(game: Game) -> Sequence[Action]:
            nonlocal in_time
            in_time = game is known.game
            return actions if in_time else []

        self._storing = session.game
        try:
            stored = self._games.transact(unless_overtaken)
            self._known = stored if stored and in_time else known
        finally:
            self._storing = None
            if self._known and (undone := Tap.between(session.game, self._known.game)):
                session.step(undone)
        self._fault = ""
        if in_time and any(isinstance(action, NewDeal) for action in actions):
            remember_seating(self._settings, known.id, session.seating)
        return in_time

    def _publish(self) -> None:
        session, table = self._session, self._table
        setting_up = None if self._games.cards_are_out() else table
        status = FollowerStatus(
            self._known.id if session and self._known else None,
            tuple(session.questions) if session else (),
            tuple(session.to_count) if session else (),
            lost=bool(session and session.loss),
            in_doubt=bool(session and session.is_in_doubt),
            can_report=bool(session and session.has_finished_a_deal),
            checks=check_setup(setting_up) if setting_up else (),
            ignored=ignored_cards(setting_up) if setting_up else (),
            advice=advice(table.quality) if table else "",
            fault=self._fault,
        )
        if status != self.status:
            self.status = status
            self._announce()


def _goes_on_from(known: StoredGame, stored: StoredGame) -> bool:
    """A restore can bring back another log under the same id."""
    events = known.game.events
    return stored is known or (stored.id == known.id and stored.game.events[: len(events)] == events)
