"""The follower as the page draws it."""

from __future__ import annotations

import re
from typing import TypedDict

from companion.cribbage import DECK
from companion.cribbage.game import Game, hand_is_known, show_name
from companion.kiosk.features.camera import CameraView
from companion.kiosk.features.follow.follower import Follower, FollowerStatus, Mode
from companion.referee import Pace, Question
from companion.store import StoredGame

_NAMES = {card.label: card.name for card in DECK}
_LABEL = re.compile("|".join(_NAMES))


class ChoiceView(TypedDict):
    value: str
    label: str
    card: str | None


class QuestionView(TypedDict):
    id: str
    key: str
    text: str
    spoken: str
    pressing: bool
    choices: list[ChoiceView]
    enter: int
    taken: list[str]
    crop: str | None


class ToCountView(TypedDict):
    seat: int | None
    label: str


class CheckView(TypedDict):
    label: str
    passed: bool | None
    hint: str


class FollowView(TypedDict):
    mode: Mode
    pace: Pace
    playing: bool
    questions: list[QuestionView]
    to_count: ToCountView | None
    lost: bool
    can_report: bool
    checks: list[CheckView]
    ignored: list[str]
    advice: str
    fault: str
    camera: CameraView
    demo: bool


def follow_view(
    follower: Follower, status: FollowerStatus, stored: StoredGame | None, camera: CameraView, *, demo: bool
) -> FollowView:
    game = stored.game if stored and stored.id == status.game_id else None
    return {
        "mode": "off" if follower.stands_aside else follower.mode,
        "pace": follower.pace,
        "playing": stored is not None and stored.game.phase not in ("cut", "over"),
        "questions": [_question(follower, f"{status.game_id}-", each) for each in status.questions if game],
        "to_count": next((_to_count(game, seat) for seat in status.to_count if game and _only_seen(game, seat)), None),
        "lost": status.lost,
        "can_report": status.can_report,
        "checks": [{"label": check.label, "passed": check.passed, "hint": check.hint} for check in status.checks],
        "ignored": list(status.ignored),
        "advice": status.advice,
        "fault": status.fault,
        "camera": camera,
        "demo": demo,
    }


def _only_seen(game: Game, seat: int | None) -> bool:
    """Whether only the camera knows these cards. The game has its own button for a hand known from the play."""
    return seat is None or not hand_is_known(game, seat)


def _to_count(game: Game, seat: int | None) -> ToCountView:
    return {"seat": seat, "label": f"Count {show_name(game, seat)}"}


def _question(follower: Follower, prefix: str, question: Question) -> QuestionView:
    return {
        "id": question.id,
        "key": prefix + question.id,
        "text": question.text,
        "spoken": _LABEL.sub(lambda label: _NAMES[label[0]], question.text),
        "pressing": question.pressing,
        "choices": [
            {"value": c.value, "label": c.label, "card": str(c.card) if c.card else None} for c in question.choices
        ],
        "enter": question.enter,
        "taken": [str(card) for card in question.known],
        "crop": f"/_/follow/crop/{question.id}.jpg?in={prefix}" if follower.crops.of(question.glimpse) else None,
    }
