"""Describes what the referee sees and logs, one plain event at a time, for `fifteen-two watch`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from companion.cribbage import BY_CODE
from companion.cribbage.game import Game, Line, say_line
from companion.cribbage.game import events as ev
from companion.referee.questions import Question
from vision import Table

Told = dict[str, Any]

SIGHTINGS_IN_MOTION = 3


class Commentary:
    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._asked: set[str] = set()

    def of_table(self, table: Table) -> list[Told]:
        """Each card that is read for certain, once a deal."""
        told = []
        for card in table.cards:
            code = card.seen.card
            if card.seen.sure and code not in self._seen and (card.at_rest or card.sightings >= SIGHTINGS_IN_MOTION):
                self._seen.add(code)
                told.append(
                    _told(table.time, "seen", f"{BY_CODE[code].label} is in view", card=code, at_rest=card.at_rest)
                )
        return told

    def of_change(self, before: Game, after: Game, time: float) -> list[Told]:
        actions = [event.action for event in after.events[len(before.events) :]]
        if not actions:
            return []
        if len(after.deals) > len(before.deals):
            self._seen.clear()
        scores = {after.setup.side_name(side): score for side, score in enumerate(after.scores)}
        if any(isinstance(action, ev.Correct | ev.Insert) for action in actions):
            return [_told(time, "correction", _correction(after, scores), scores=scores)]
        told = [each for action in actions for each in _of_action(after, action, time)]
        known = {line.id for line in before.lines}
        return told + [_of_line(after, line, time) for line in after.lines if line.id not in known]

    def is_new(self, question: Question) -> bool:
        return question.id not in self._asked

    def of_question(self, question: Question, time: float) -> Told:
        self._asked.add(question.id)
        choice = question.likeliest
        text = f"{question.text} ({f'taken as: {choice.label}' if choice else 'left open'})"
        return _told(time, "question", text, question=question.text, answer=choice and choice.value)


def _told(time: float, event: str, text: str, **more: object) -> Told:
    return {"time": round(time, 2), "event": event, "text": text, **more}


def _label(seen: ev.Seen) -> str:
    return " or ".join(card.label for card in seen) or "a card that was not seen"


def _of_action(game: Game, action: ev.Action, time: float) -> Iterator[Told]:
    names = game.setup.players
    match action:
        case ev.NewDeal(dealer):
            yield _told(time, "deal", f"Deal {game.deal.number}: {names[dealer]}'s crib", player=names[dealer])
        case ev.Starter(seen):
            yield _told(time, "starter", f"The starter is {_label(seen)}", card=ev.code_of(seen))
        case ev.Lay(seat, seen):
            yield _told(time, "play", f"{names[seat]} plays {_label(seen)}", player=names[seat], card=ev.code_of(seen))
        case ev.Show() | ev.Crib():
            owner = action.seat if isinstance(action, ev.Show) else None
            name, cards = names[game.deal.dealer if owner is None else owner], game.deal.hand(owner)
            kind = "crib" if owner is None else "hand"
            text = f"{name}'s {kind} is {' '.join(card.label for card in cards) or 'not known yet'}"
            yield _told(time, kind, text, player=name, cards=list(map(str, cards)))


def _of_line(game: Game, line: Line, time: float) -> Told:
    name, score = game.setup.players[line.seat], line.scores[game.setup.side(line.seat)]
    text = f"  {name} pegs {line.points}, to {score}: {say_line(line)}"
    return _told(time, "points", text, player=name, points=line.points, reason=say_line(line), score=score)


def _correction(game: Game, scores: dict[str, int]) -> str:
    deal = game.deal
    cards = " ".join(laid.card[0].label if laid.card else "?" for laid in deal.plays) or "nothing yet"
    starter = deal.starter[0].label if deal.starter else "?"
    totals = ", ".join(f"{name} {score}" for name, score in scores.items())
    return f"Correction: starter {starter}, played {cards}; {totals}"
