"""The running score of a pair, a trio or two pairs of partners."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, TypedDict

from companion.cribbage.game import Setup
from companion.history.ledger import Ledger, Lineup
from companion.history.matches import match_standing
from companion.history.played import PlayedGame

Period = Literal["tonight", "year", "ever"]
Mark = Literal["lost", "won", "skunk"]

GAMES_MARKED = 15


class BalanceJson(TypedDict):
    games: int
    match_points: int
    skunks: int


class FiguresJson(BalanceJson):
    """`streak` is the side's wins since it last lost, and `longest` the most that it has had in a row."""

    streak: int
    longest: int


class TallySideJson(TypedDict):
    """`lane` is the side's first seat, and `match` its points in the match that is in progress."""

    name: str
    players: tuple[str, ...]
    lane: int
    match: int
    lately: list[Mark]
    tonight: FiguresJson
    year: FiguresJson
    ever: FiguresJson
    opening: BalanceJson


class TallyJson(TypedDict):
    sides: list[TallySideJson]
    match_to: int | None
    last_played: str | None


def tally(ledger: Ledger, lineup: Lineup, today: date, setup: Setup | None = None) -> TallyJson:
    """The sides come as they sit in `setup`, or else as they last sat. Only `ever` has the opening balance in it.

    In captain's, each of two partners who win is given the win.
    """
    games = [game for game in ledger.lineups.get(lineup, []) if game.winner is not None]
    setup = setup or (ledger.lineups[lineup][-1].setup if ledger.lineups.get(lineup) else None)
    lanes, match = list(range(len(lineup))), (0,) * len(lineup)
    if setup:
        seated = ledger.seating(setup).players
        lanes = [min(map(seated.index, side)) for side in lineup]
        if setup.rules.captain is None:
            match = match_standing(ledger, setup)
    winners = [(game, ledger.seating(game.setup).sides) for game in games]
    sides: list[TallySideJson] = []
    for place, (players, opening) in enumerate(zip(lineup, _opening(ledger, lineup), strict=True)):
        results = [(game, game.winner == on[place]) for game, on in winners]
        sides.append(
            {
                "name": " & ".join(players),
                "players": players,
                "lane": lanes[place],
                "match": match[lanes[place]],
                "lately": [_mark(game, won) for game, won in results[-GAMES_MARKED:]],
                "tonight": _figures((each for each in results if each[0].day == today), _nothing()),
                "year": _figures((each for each in results if each[0].day.year == today.year), _nothing()),
                "ever": _figures(results, opening),
                "opening": opening,
            }
        )
    return {
        "sides": sorted(sides, key=lambda side: side["lane"]),
        "match_to": setup.rules.match_to if setup else None,
        "last_played": games[-1].day.isoformat() if games else None,
    }


def latest_lineups(ledger: Ledger) -> list[Lineup]:
    """Those who have a tally, beginning with whoever finished a game last."""
    finished = [ledger.seating(game.setup).lineup for game in reversed(ledger.games) if game.winner is not None]
    return list(dict.fromkeys([*finished, *map(ledger.lineup_of, reversed(ledger.register.openings))]))


def _mark(game: PlayedGame, won: bool) -> Mark:
    return "lost" if not won else "skunk" if game.is_skunk else "won"


def _nothing() -> BalanceJson:
    return {"games": 0, "match_points": 0, "skunks": 0}


def _opening(ledger: Ledger, lineup: Lineup) -> list[BalanceJson]:
    """A merge can bring two opening balances together."""
    total = {side: _nothing() for side in lineup}
    for opening in ledger.register.openings:
        if ledger.lineup_of(opening) == lineup:
            for side, balance in zip(ledger.sides_of(opening), opening, strict=True):
                total[side]["games"] += balance.games
                total[side]["match_points"] += balance.match_points
                total[side]["skunks"] += balance.skunks
    return list(total.values())


def _figures(results: Iterable[tuple[PlayedGame, bool]], opening: BalanceJson) -> FiguresJson:
    figures: FiguresJson = {**opening, "streak": 0, "longest": 0}
    for game, won in results:
        if won:
            figures["games"] += 1
            figures["match_points"] += game.match_points
            figures["skunks"] += game.is_skunk
            figures["streak"] += 1
            figures["longest"] = max(figures["longest"], figures["streak"])
        else:
            figures["streak"] = 0
    return figures
