"""A scoring line, and the album, as their pages draw them."""

from __future__ import annotations

from typing import TypedDict

from companion.coach.verdicts import VerdictJson, cards_of_slot, judge_slot
from companion.cribbage import codes
from companion.cribbage.game import Deal, Line, Reason, SlotKind, say_line
from companion.cribbage.game.events import code_of
from companion.kiosk.features.pictures.album import MOST_BYTES
from companion.kiosk.features.pictures.photographer import Photographer
from companion.store import StoredGame


class SideScoreView(TypedDict):
    name: str
    score: int


class ScoringLineView(TypedDict):
    name: str
    points: int
    words: str
    deal: int
    played: float
    scores: list[SideScoreView]
    kind: SlotKind | None
    cards: list[str]
    starter: str | None
    hidden: bool
    let_stand: bool
    verdict: VerdictJson | None
    picture: str | None
    pictures_on: bool


class AlbumView(TypedDict):
    on: bool
    pictures: int
    bytes: int
    most_bytes: int


def scoring_line_view(
    stored: StoredGame, deal: Deal, line: Line, picture_url: str | None, *, pictures_on: bool
) -> ScoringLineView:
    game, slot = stored.game, deal.slot(line.slot)
    verdict = slot and judge_slot(game.setup, deal, slot)
    return {
        "name": game.setup.players[line.seat],
        "points": line.points,
        "words": say_line(line),
        "deal": deal.number,
        "played": stored.started,
        "scores": [{"name": game.setup.side_name(side), "score": score} for side, score in enumerate(line.scores)],
        "kind": slot.kind if slot else None,
        "cards": codes(cards_of_slot(deal, slot) if slot else ()),
        "starter": code_of(deal.starter) if slot and slot.is_show else None,
        "hidden": bool(slot and slot.hidden),
        "let_stand": line.reason is Reason.AS_PEGGED,
        "verdict": verdict.to_json() if verdict else None,
        "picture": picture_url,
        "pictures_on": pictures_on,
    }


def album_view(photographer: Photographer) -> AlbumView:
    count, size = photographer.album.usage()
    return {"on": photographer.is_on, "pictures": count, "bytes": size, "most_bytes": MOST_BYTES}
