"""Pages about one part of a game, which may be undone or deleted while they are open."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict, TypeVar

from companion.kiosk.errors import Refused

View = TypeVar("View")


class GoneView(TypedDict):
    gone: str


def unless_gone(view: Callable[[], View]) -> View | GoneView:
    """The view, or `{"gone": why}`. The page then keeps following, and has it back after a redo."""
    try:
        return view()
    except Refused as refusal:
        return {"gone": str(refusal)}
