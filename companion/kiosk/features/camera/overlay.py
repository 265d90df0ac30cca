"""The outlines and names that a page draws over a picture."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from vision import Outline, Point, SeenCard


class MarkView(TypedDict):
    card: str | None
    sure: bool
    at: list[int]
    outline: list[list[int]]


class MarksView(TypedDict):
    width: int
    height: int
    cards: list[MarkView]


def marks(width: int, height: int, cards: Iterable[SeenCard], unread: Iterable[Outline]) -> MarksView:
    named = [_mark(card.outline, _beyond_index(card), card.card, bool(card.sure)) for card in cards]
    unnamed = [_mark(outline, outline[0], None, False) for outline in unread]
    return {"width": width, "height": height, "cards": named + unnamed}


def _beyond_index(card: SeenCard) -> Point:
    """A place for the name that hides no index, and that differs for each card of a fan."""
    index = min(card.indices, key=lambda index: index.top[1])
    (x, y), (foot_x, foot_y) = index.top, index.foot
    return x + 0.8 * (x - foot_x), y + 0.8 * (y - foot_y)


def _mark(outline: Outline, at: Point, card: str | None, sure: bool) -> MarkView:
    label, *corners = ([round(x), round(y)] for x, y in (at, *outline))
    return {"card": card, "sure": sure, "at": label, "outline": corners}
