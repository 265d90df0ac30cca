"""Setups and actions as the JSON that is stored. The names here, and the fields of each class, are the format."""

import json
from dataclasses import asdict, fields
from typing import Any

from companion.cribbage.cards import BY_CODE, Card
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.cribbage.game.setup import Rules, Setup

_CLASSES: dict[str, type[Action]] = {
    "cut": ev.Cut,
    "deal": ev.NewDeal,
    "misdeal": ev.Misdeal,
    "throw": ev.Throw,
    "starter": ev.Starter,
    "starter-rank": ev.StarterRank,
    "lay": ev.Lay,
    "go": ev.Go,
    "end-play": ev.EndPlay,
    "show": ev.Show,
    "crib": ev.Crib,
    "show-ranks": ev.ShowRanks,
    "unshown": ev.Unshown,
    "peg": ev.Peg,
    "peg-play": ev.PegPlay,
    "muggins": ev.Muggins,
    "adjust": ev.Adjust,
    "result": ev.Result,
    "told": ev.Told,
    "correct": ev.Correct,
    "insert": ev.Insert,
    "as-pegged": ev.AsPegged,
    "recount": ev.Recount,
    "undo": ev.Undo,
    "redo": ev.Redo,
}
_NAMES = {kind: name for name, kind in _CLASSES.items()}


def encode_setup(setup: Setup) -> str:
    return json.dumps(asdict(setup))


def decode_setup(text: str) -> Setup:
    stored = json.loads(text)
    rules = Rules(**{**stored["rules"], "match_points": tuple(stored["rules"]["match_points"])})
    return Setup(tuple(stored["players"]), rules, tuple(stored["standing"]))


def encode_action(action: Action) -> str:
    return json.dumps(action, default=_plain, separators=(",", ":"))


def decode_action(text: str) -> Action:
    return _action(json.loads(text))


def _plain(value: Card | Action) -> object:
    if isinstance(value, Card):
        return str(value)
    return {"is": _NAMES[type(value)], **{field.name: getattr(value, field.name) for field in fields(value)}}


def _action(stored: dict[str, Any]) -> Action:
    kind = _CLASSES[stored.pop("is")]
    return kind(**{name: _value(name, value) for name, value in stored.items()})


def _value(name: str, value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_value(name, item) for item in value)
    if isinstance(value, dict):
        return _action(value)
    return BY_CODE[value] if name in ("card", "cards") else value
