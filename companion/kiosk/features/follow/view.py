"""The follower as the page draws it."""

from __future__ import annotations

import re
from dataclasses import asdict
from typing import Any

from companion.cribbage import DECK
from companion.cribbage.game import Game, hand_is_known, show_name
from companion.kiosk.features.follow.follower import Follower
from companion.kiosk.features.game import StoredGame
from companion.referee import Question

_NAMES = {card.label: card.name for card in DECK}
_LABEL = re.compile("|".join(_NAMES))


def follow_view(follower: Follower, kept: StoredGame | None) -> dict[str, Any]:
    status = follower.status
    game = kept.game if kept and kept.id == status.game_id else None
    return {
        "mode": follower.mode,
        "pace": follower.preferences.pace,
        "playing": kept is not None and kept.game.phase not in ("cut", "over"),
        "questions": [_question(follower, f"{status.game_id}-", each) for each in status.questions if game],
        "to_count": next((_to_count(game, seat) for seat in status.to_count if game and _only_seen(game, seat)), None),
        "checks": [asdict(check) for check in status.checks],
        "advice": status.advice,
        "fault": status.fault,
    }


def _only_seen(game: Game, seat: int | None) -> bool:
    """Whether only the camera knows these cards. The game has its own button for a hand known from the play."""
    return seat is None or not hand_is_known(game, seat)


def _to_count(game: Game, seat: int | None) -> dict[str, Any]:
    return {"seat": seat, "label": f"Count {show_name(game, seat)}"}


def _question(follower: Follower, prefix: str, question: Question) -> dict[str, Any]:
    return {
        "id": question.id,
        "key": prefix + question.id,
        "text": question.text,
        "spoken": _LABEL.sub(lambda label: _NAMES[label[0]], question.text),
        "pressing": question.pressing,
        "choices": [{"value": c.value, "label": c.label, "card": c.card and str(c.card)} for c in question.choices],
        "enter": question.enter,
        "taken": [str(card) for card in question.known],
        "crop": f"/_/follow/crop/{question.id}.jpg?in={prefix}" if follower.crops.of(question.glimpse) else None,
    }
