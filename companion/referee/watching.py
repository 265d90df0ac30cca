"""Drives a session through a video's tables or a recording, and remarks on each thing that happens."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.cribbage import CribbageError, codes
from companion.cribbage.game import Setup, extend, new_game, outcome
from companion.cribbage.game.events import NewDeal
from companion.referee.commentary import Commentary, Remark, of_question
from companion.referee.explanation import explain
from companion.referee.inputs import Answer, Input, Start, Tap
from companion.referee.questions import Question
from companion.referee.recorder import Recorder, Recording
from companion.referee.recording_file import RecordingError
from companion.referee.session import Session
from companion.referee.sightings import Glance, Spot, glance_of
from vision import Table, TableCard

PLAYERS = ("Pone", "Dealer")
AFTERMATH = 20  # seconds for which a video's last table is taken to stay as it is


class Watcher:
    """With `explaining`, the last remark of each decision has a `why`."""

    def __init__(
        self, start: Start | None = None, *, explaining: bool = False, recorder: Recorder | None = None
    ) -> None:
        first = Start(extend(new_game(Setup(PLAYERS)), [NewDeal(PLAYERS.index("Dealer"))]))
        self.session = Session(start or first, recorder=recorder)
        self._explaining, self._commentary, self._time = explaining, Commentary(), 0.0
        self._asked: set[str] = set()

    def watch(self, tables: Iterable[Table]) -> Iterator[Remark]:
        """Each question takes its likeliest answer, if it has one."""
        spots: dict[int, tuple[TableCard, Spot]] = {}
        for table in _with_aftermath(tables):
            yield from self._step(glance_of(table, spots))
            while question := self._new_question():
                choice = question.likeliest
                yield from self._explained([of_question(question, choice.value if choice else None, self._time)])
                if choice:
                    yield from self._step(Answer(question.id, choice.value))

    def replay(self, recording: Recording) -> Iterator[Remark]:
        """Each question takes the answer that it had. One that a later referee no longer asks is passed over."""
        answers = {each.question: each.answer for each in reversed(recording.inputs) if isinstance(each, Answer)}
        began = next((given.time for given in recording.inputs if isinstance(given, Glance)), 0.0)
        for given in recording.inputs:
            remarks: list[Remark] = []
            try:
                remarks += self._step(given)
            except (CribbageError, LookupError) as error:
                if isinstance(given, Tap):
                    raise RecordingError("is damaged: it has a tap that does not fit its game.") from error
                if not isinstance(given, Answer):
                    raise
            while question := self._new_question():
                answer = answers.get(question.id)
                words = " ".join(codes(answer)) if isinstance(answer, tuple) else answer
                remarks += self._explained([of_question(question, words, self._time)])
            yield from (remark | {"time": round(max(0.0, remark["time"] - began), 2)} for remark in remarks)

    def _step(self, given: Input) -> Iterator[Remark]:
        if isinstance(given, Glance):
            self._time = given.time
            yield from self._commentary.of_glance(given)
        before = self.session.game
        self.session.step(given)
        yield from self._explained(self._commentary.of_change(before, self.session.game, self._time))

    def _explained(self, remarks: list[Remark]) -> list[Remark]:
        if remarks and self._explaining:
            remarks[-1]["why"] = explain(self.session)
        return remarks

    def _new_question(self) -> Question | None:
        question = next((each for each in self.session.questions if each.pressing and each.id not in self._asked), None)
        if question:
            self._asked.add(question.id)
        return question


def watch_tables(tables: Iterable[Table], *, explaining: bool = False) -> Iterator[Remark]:
    """What `fifteen-two watch --json` prints for a video with these tables. The last is the result."""
    watcher = Watcher(explaining=explaining)
    yield from watcher.watch(tables)
    yield dict(outcome(watcher.session.game))


def _with_aftermath(tables: Iterable[Table]) -> Iterator[Table]:
    table = None
    for table in tables:
        yield table
    if table is not None:
        yield from (replace(table, time=table.time + tick / 2) for tick in range(1, 2 * AFTERMATH + 1))
