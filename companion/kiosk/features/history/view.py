"""The list of games and a game's score sheet, as their pages draw them."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from companion.cribbage.game import verdict
from companion.history import CareerJson, Summary, careers
from companion.kiosk.features.game import DealView, SideView, deal_view, sides_view
from companion.store import ListedGame, StoredGame

PAGE_SIZE = 30


class ListedView(TypedDict):
    id: str
    started: float
    on_table: bool
    sides: list[str]
    scores: list[int]
    skunks: list[int]
    winner: int | None
    deals: int


class HistoryView(TypedDict):
    total: int
    games: list[ListedView]
    players: list[CareerJson]


class ScoreSheetView(TypedDict):
    id: str
    started: float
    on_table: bool
    target: int
    skunk_lines: tuple[int, ...]
    sides: list[SideView]
    verdict: str
    deals: list[DealView]


def history_view(listing: Iterable[ListedGame], current: StoredGame | None, skip: int) -> HistoryView:
    """A page of games, the latest first, and every player's record."""
    view: HistoryView = {"total": 0, "games": [], "players": []}

    def summaries() -> Iterator[Summary]:
        for place, listed in enumerate(listing):
            view["total"] = place + 1
            if skip <= place < skip + PAGE_SIZE:
                view["games"].append(_listed(listed, current))
            yield listed.summary

    view["players"] = [career.to_json() for career in careers(summaries())]
    return view


def sheet_view(stored: StoredGame, current: StoredGame | None) -> ScoreSheetView:
    game = stored.game
    return {
        "id": stored.id,
        "started": stored.started,
        "on_table": current is not None and current.id == stored.id,
        "target": game.setup.rules.target,
        "skunk_lines": game.variant.skunk_lines(0),
        "sides": sides_view(game),
        "verdict": verdict(game),
        "deals": [deal_view(game, deal) for deal in game.deals],
    }


def _listed(listed: ListedGame, current: StoredGame | None) -> ListedView:
    summary = listed.summary
    return {
        "id": listed.id,
        "started": listed.started,
        "on_table": current is not None and current.id == listed.id,
        "sides": summary["sides"],
        "scores": summary["scores"],
        "skunks": summary["skunks"],
        "winner": summary["winner"],
        "deals": summary["deals"],
    }
