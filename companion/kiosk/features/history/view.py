"""The list of games, the tallies and a game's score sheet, as their pages draw them."""

import time
from datetime import date
from typing import TypedDict

from companion.coach.odds import MomentJson, chance_series, unknown_odds
from companion.cribbage.game import Game, verdict
from companion.cribbage.game import events as ev
from companion.history import Ledger, PlayedGame, TallyJson, day_of, kind_of, latest_lineups, tally
from companion.kiosk.features.game import DealView, SideView, deal_view, sides_view
from companion.store import StoredGame

HISTORY = "history"  # the topic of results and players, which a game's every point does not disturb
PAGE_SIZE = 30
TALLIES_AT_A_TIME = 7


class ListedView(TypedDict):
    id: str
    day: str
    kind: str
    on_table: bool
    sides: list[list[str]]
    scores: tuple[int, ...]
    skunks: tuple[int, ...]
    winner: int | None


class GamesView(TypedDict):
    total: int
    games: list[ListedView]


class TalliesView(TypedDict):
    total: int
    tallies: list[TallyJson]


class ScoreSheetView(TypedDict):
    id: str
    day: str
    kind: str
    on_table: bool
    is_result: bool
    targets: list[int]
    skunk_lines: list[tuple[int, ...]]
    sides: list[SideView]
    verdict: str
    deals: list[DealView]
    chances: list[MomentJson]
    no_chances: str | None


def today() -> date:
    return day_of(time.time())


def games_view(ledger: Ledger, player: str | None, current: StoredGame | None, skip: int) -> GamesView:
    """A page of one player's games, or of everyone's, the latest first."""
    games = ledger.games_of(ledger.player(player)) if player else ledger.games
    page = games[::-1][skip : skip + PAGE_SIZE]
    return {"total": len(games), "games": [_listed(ledger, game, current) for game in page]}


def tallies_view(ledger: Ledger, player: str | None, skip: int) -> TalliesView:
    lineups = latest_lineups(ledger)
    if player:
        player = ledger.player(player)
        lineups = [lineup for lineup in lineups if any(player in side for side in lineup)]
    return {
        "total": len(lineups),
        "tallies": [tally(ledger, lineup, today()) for lineup in lineups[skip : skip + TALLIES_AT_A_TIME]],
    }


def sheet_view(stored: StoredGame, current: StoredGame | None) -> ScoreSheetView:
    game, sides = stored.game, range(stored.game.setup.sides)
    is_result = is_only_a_result(game)
    return {
        "id": stored.id,
        "day": day_of(stored.played).isoformat(),
        "kind": kind_of(game.variant),
        "on_table": current is not None and current.id == stored.id,
        "is_result": is_result,
        "targets": [game.variant.target_of(side) for side in sides],
        "skunk_lines": [game.variant.skunk_lines(side) for side in sides],
        "sides": sides_view(game),
        "verdict": verdict(game),
        "deals": [] if is_result else [deal_view(game, deal) for deal in game.deals],
        "chances": [] if is_result else chance_series(game),
        "no_chances": unknown_odds(game.variant),
    }


def is_only_a_result(game: Game) -> bool:
    """Whether nothing is known of a game but how it ended."""
    kinds = ev.NewDeal | ev.Result | ev.Correct | ev.Undo | ev.Redo
    return game.result is not None and all(isinstance(event.action, kinds) for event in game.events)


def _listed(ledger: Ledger, game: PlayedGame, current: StoredGame | None) -> ListedView:
    setup, players = game.setup, ledger.seating(game.setup).players
    return {
        "id": game.id,
        "day": game.day.isoformat(),
        "kind": kind_of(setup.variant),
        "on_table": current is not None and current.id == game.id,
        "sides": [[players[seat] for seat in setup.members(side)] for side in range(setup.sides)],
        "scores": game.scores,
        "skunks": game.skunks,
        "winner": game.winner,
    }
