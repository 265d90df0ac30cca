"""Puts the referee between the camera and the game."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.cribbage import Card, CribbageError
from companion.cribbage.game import Game
from companion.cribbage.game.events import Action, NewDeal
from companion.kiosk.features.camera import Cutout
from companion.kiosk.features.follow.crops import Crops
from companion.kiosk.features.follow.seats import remember_seating, remembered_seating
from companion.kiosk.features.follow.setup_check import Check, advice, check_setup
from companion.kiosk.features.game import GameService
from companion.kiosk.settings import Settings
from companion.referee import Answer, Pace, Preferences, Question, Referee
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
    checks: tuple[Check, ...] = ()
    advice: str = ""
    fault: str = ""


def remembered_choices(settings: Settings) -> tuple[Mode, Pace]:
    mode: Mode = next((mode for mode in MODES if mode == settings.get("follow", "")), "game")
    pace: Pace = next((pace for pace in PACES if pace == settings.get("pace", "")), "count")
    return mode, pace


class Follower:
    """The referee is only ever touched under the game's writer lock, so taps and tables take turns."""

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
        self.mode = mode
        self.preferences = Preferences(pace, hands_only=self.mode == "hands")
        self.status = FollowerStatus()
        self.crops = Crops()
        self._referee = Referee(self.preferences)
        self._following: StoredGame | None = None
        self._table: Table | None = None
        self._fault = ""
        self._publishing = threading.Lock()

    def see(self, table: Table, frame: Picture) -> None:
        """Called on the camera's thread for every frame that is looked at."""
        self._table = table
        if self.mode != "off":
            self.crops.keep(table, frame)
            try:
                self._ask_referee(lambda referee, game: referee.see(game, table))
            except (StoreError, CribbageError) as error:
                self._fault = str(error)
        self._publish()

    def answer(self, question_id: str, answer: Answer) -> None:
        """Raises `CribbageError` for a question that is closed, or an answer that cannot be."""
        question = next((each for each in self.status.questions if each.id == question_id), None)
        self._ask_referee(lambda referee, game: referee.answer(game, question_id, answer))
        if question and question.kind == "card" and (crop := self.crops.of(question.glimpse)):
            chosen = [choice.card for choice in question.choices if choice.value == answer and choice.card]
            self._teach(crop, chosen[0] if isinstance(answer, str) else answer[0])
        self._publish()

    def count_now(self, seat: int | None) -> None:
        """Counts this hand if it is next, so that a second tap on the same button counts no other."""
        self._ask_referee(lambda referee, game: referee.count_now(game) if game.to_show[:1] == [seat] else [])
        self._publish()

    def choose(self, mode: Mode | None, pace: Pace | None) -> None:
        if pace:
            self._settings.set("pace", pace)
            self.preferences.pace = pace
        if mode:
            self._settings.set("follow", mode)
            self.mode, self.preferences.hands_only = mode, mode == "hands"
            if mode == "off":
                self.stand_down()
        self._announce()

    def stand_down(self) -> None:
        """Drops the open questions; the log keeps the likeliest readings."""

        def forget(_: Game) -> list[Action]:
            self._following = None
            return []

        self._games.transact(forget)
        self._publish()

    def holds_win(self, game: Game) -> bool:
        """Called under the writer's lock, with the game as it is about to be stored."""
        if not self._is_following():
            return False
        referee = self._referee
        if referee.game is None or len(referee.game.events) != len(game.events):
            referee.review(game)
        # Only the camera's next table can end a wait for further cards, and a tap shows that there are none.
        return referee.holds_win if game.events[-1].origin == "camera" else referee.is_in_doubt

    def hear(self, before: StoredGame | None, after: StoredGame | None) -> None:
        """Called under the writer's lock after every change to the game."""
        if before and after and before.id == after.id:
            for crop, card in self.crops.corrected(before.game, after.game):
                self._teach(crop, card)
            if self._is_following():
                self._referee.review(after.game)
        self._publish()

    def _is_following(self) -> bool:
        current = self._games.current
        return current is not None and self._following is not None and self._following.id == current.id

    def _ask_referee(self, call: Callable[[Referee, Game], Sequence[Action]]) -> None:
        decided: list[Action] = []

        def decide(game: Game) -> Sequence[Action]:
            if not self._is_following():
                same_table = self._following and self._following.game.setup.players == game.setup.players
                current = self._games.current
                seating = remembered_seating(self._settings, current.id) if current else None
                self._referee = Referee(self.preferences, self._referee.seating if same_table else seating)
                self._following = current
            decided.extend(call(self._referee, game))
            return decided

        try:
            self._games.transact(decide)
        except Exception as error:
            if decided or not isinstance(error, CribbageError):
                self._following = None  # It believes in events that were never stored: start again from the log.
            raise
        if decided:
            self._fault = ""
        if self._following and any(isinstance(action, NewDeal) for action in decided):
            remember_seating(self._settings, self._following.id, self._referee.seating)

    def _publish(self) -> None:
        with self._publishing:
            stored, table = self._games.current, self._table
            following = stored is not None and self._is_following()
            status = FollowerStatus(
                stored.id if stored else None,
                tuple(self._referee.questions) if following else (),
                tuple(self._referee.to_count) if following else (),
                check_setup(table) if table and not self._games.cards_are_out() else (),
                advice(table.quality) if table else "",
                self._fault,
            )
            if status != self.status:
                self.status = status
                self._announce()
