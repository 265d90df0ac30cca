"""Describes what a session sees, logs and asks, one plain event at a time, for `fifteen-two watch`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from companion.cribbage.game import Game, Line, say_line
from companion.cribbage.game import events as ev
from companion.referee.questions import Question
from companion.referee.sightings import MOST_LOOKS, Glance

Remark = dict[str, Any]


class Commentary:
    def __init__(self) -> None:
        self._seen: set[str] = set()

    def of_glance(self, glance: Glance) -> Iterator[Remark]:
        """Each card that is read for certain, once a deal."""
        for spot in glance.spots:
            card = spot.cards[0]
            if spot.sure and str(card) not in self._seen and (spot.at_rest or spot.looks >= MOST_LOOKS):
                self._seen.add(str(card))
                yield _remark(glance.time, "seen", f"{card.label} is in view", card=str(card), at_rest=spot.at_rest)

    def of_change(self, before: Game, after: Game, time: float) -> list[Remark]:
        if after is before:
            return []
        actions = [event.action for event in after.events[len(before.events) :]]
        if len(after.deals) > len(before.deals):
            self._seen.clear()
        added = [each for action in actions for each in _of_action(after, action, time)]
        if len(after.events) <= len(before.events) or any(map(_changes_the_past, actions)):
            scores = {after.setup.side_name(side): score for side, score in enumerate(after.scores)}
            added += _replacement(before, after, actions, time)
            return [*added, _remark(time, "correction", _correction(before, after, scores), scores=scores)]
        known = {line.id for line in before.lines}
        pegged = [_of_line(after, line, time) for line in after.lines if line.id not in known]
        return sorted([*added, *pegged], key=lambda remark: remark["event"] == "deal")


def _replacement(before: Game, after: Game, actions: list[ev.Action], time: float) -> list[Remark]:
    """The card that has just been played, if it takes the place of one that was taken back."""
    old, new = (game.deal.plays if game.deals else () for game in (before, after))
    if not (old and len(old) == len(new) and old[-1].card and new[-1].card):
        return []
    lay = ev.Lay(new[-1].seat, new[-1].card)
    is_new = not any(lay.card[0] in laid.card for laid in old) and lay not in actions
    return [*_of_action(after, lay, time)] if is_new else []


def of_question(question: Question, answer: str | None, time: float) -> Remark:
    label = next((choice.label for choice in question.choices if choice.value == answer), answer)
    text = f"{question.text} ({f'taken as: {label}' if answer else 'left open'})"
    return _remark(time, "question", text, question=question.text, answer=answer, kind=question.kind)


def _remark(time: float, event: str, text: str, **more: object) -> Remark:
    return {"time": round(time, 2), "event": event, "text": text, **more}


def _label(seen: ev.Seen) -> str:
    return " or ".join(card.label for card in seen) or "a card that was not seen"


def _changes_the_past(action: ev.Action) -> bool:
    if isinstance(action, ev.Insert):
        return not isinstance(action.action, ev.Told)
    return isinstance(action, ev.Correct | ev.Undo | ev.Redo)


def _of_action(game: Game, action: ev.Action, time: float) -> Iterator[Remark]:
    names = game.setup.players
    match action:
        case ev.NewDeal(dealer):
            yield _remark(time, "deal", f"Deal {game.deal.number}: {names[dealer]}'s crib", player=names[dealer])
        case ev.Starter(seen):
            yield _remark(time, "starter", f"The starter is {_label(seen)}", card=ev.code_of(seen))
        case ev.Lay(seat, seen):
            yield _remark(
                time, "play", f"{names[seat]} plays {_label(seen)}", player=names[seat], card=ev.code_of(seen)
            )
        case ev.Show() | ev.Crib():
            owner = action.seat if isinstance(action, ev.Show) else None
            deal = next((deal for deal in reversed(game.deals) if deal.shown(owner)), game.deal)
            name, cards = names[deal.dealer if owner is None else owner], deal.hand(owner)
            kind = "crib" if owner is None else "hand"
            text = f"{name}'s {kind} is {' '.join(card.label for card in cards) or 'not known yet'}"
            yield _remark(time, kind, text, player=name, cards=list(map(str, cards)))


def _of_line(game: Game, line: Line, time: float) -> Remark:
    name, score = game.setup.players[line.seat], line.scores[game.setup.side(line.seat)]
    text = f"  {name} pegs {line.points}, to {score}: {say_line(line)}"
    return _remark(time, "points", text, player=name, points=line.points, reason=say_line(line), score=score)


def _correction(before: Game, after: Game, scores: dict[str, int]) -> str:
    totals = ", ".join(f"{name} {score}" for name, score in scores.items())
    changed = [deal for deal in after.deals if deal not in before.deals] or after.deals[-1:]
    if not changed:
        return f"Correction: {totals}"
    cards = " ".join(laid.card[0].label if laid.card else "?" for laid in changed[0].plays) or "nothing yet"
    starter = changed[0].starter[0].label if changed[0].starter else "?"
    return f"Correction: starter {starter}, played {cards}; {totals}"
