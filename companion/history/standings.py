"""A table of players, as cribbage clubs keep it."""

from collections.abc import Iterable
from typing import TypedDict

from companion.cribbage.game import name_key
from companion.history.ledger import Ledger
from companion.history.played import PlayedGame

WIN_POINTS, SKUNK_POINTS = 2, 3


class StandingJson(TypedDict):
    place: int
    name: str
    played: int
    won: int
    lost: int
    skunks: int
    points: int
    spread: int


def rank_players(ledger: Ledger, games: Iterable[PlayedGame]) -> list[StandingJson]:
    """By game points, then games won, then spread. Players who are level on all three share a place."""
    rows: dict[str, StandingJson] = {}
    for game in games:
        if game.winner is None:
            continue
        margins = [game.margin(side) for side in range(len(game.scores))]
        for seat, name in enumerate(ledger.seating(game.setup).players):
            if name not in rows:
                rows[name] = StandingJson(place=0, name=name, played=0, won=0, lost=0, skunks=0, points=0, spread=0)
            row, side = rows[name], game.setup.side(seat)
            row["played"] += 1
            row["spread"] += margins[side]
            if side == game.winner:
                row["won"] += 1
                row["skunks"] += game.is_skunk
                row["points"] += SKUNK_POINTS if game.is_skunk else WIN_POINTS
            else:
                row["lost"] += 1
    ranked = sorted(rows.values(), key=lambda row: (_merit(row), name_key(row["name"])))
    places: dict[tuple[int, int, int], int] = {}
    for place, row in enumerate(ranked, 1):
        row["place"] = places.setdefault(_merit(row), place)
    return ranked


def _merit(row: StandingJson) -> tuple[int, int, int]:
    return -row["points"], -row["won"], -row["spread"]
