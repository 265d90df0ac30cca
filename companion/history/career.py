"""One player's record over many games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TypedDict

from companion.cribbage import Variant
from companion.history.ledger import Ledger
from companion.history.played import PlayedGame, kind_of
from companion.history.summaries import BestShow, PlayerSummary, Summary


class RivalryJson(TypedDict):
    name: str
    won: int
    lost: int


class MissedJson(TypedDict):
    topic: str
    points: int


class AveragesJson(TypedDict):
    kind: str
    hand: float | None
    crib: float | None
    pegging: float | None
    best: BestShow | None


class CareerJson(TypedDict):
    name: str
    games: int
    wins: int
    skunks_given: int
    skunks_taken: int
    averages: list[AveragesJson]
    against: list[RivalryJson]
    missed: list[MissedJson]


def career_of(ledger: Ledger, player: str, games: Iterable[tuple[PlayedGame, Summary]]) -> CareerJson:
    """`games` are the player's own, finished or not."""
    totals, missed, met, beaten = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    by_variant: dict[Variant, list[PlayerSummary]] = defaultdict(list)
    for game, summary in games:
        players = ledger.seating(game.setup).players
        seat = players.index(player)
        by_variant[game.setup.variant].append(summary["players"][seat])
        missed.update(summary["players"][seat]["missed"])
        if game.winner is None:
            continue
        side = game.setup.side(seat)
        won = side == game.winner
        totals["games"] += 1
        totals["wins"] += won
        totals["given"] += won and game.is_skunk
        totals["taken"] += game.skunks[side] > 0
        for other, name in enumerate(players):
            if (game.setup.side(other) == game.winner) != won:
                met[name] += 1
                beaten[name] += won
    return {
        "name": player,
        "games": totals["games"],
        "wins": totals["wins"],
        "skunks_given": totals["given"],
        "skunks_taken": totals["taken"],
        "averages": _averages(by_variant),
        "against": [{"name": name, "won": beaten[name], "lost": of - beaten[name]} for name, of in met.most_common()],
        "missed": [{"topic": topic, "points": points} for topic, points in missed.most_common()],
    }


def _averages(by_variant: dict[Variant, list[PlayerSummary]]) -> list[AveragesJson]:
    """The kind that was played most comes first. A total that no cards can make was a slip, and is left out."""
    kinds: dict[str, tuple[Variant, list[PlayerSummary]]] = {}
    for variant, games in by_variant.items():
        kinds.setdefault(kind_of(variant), (variant, []))[1].extend(games)
    rows: list[AveragesJson] = []
    for kind, (variant, games) in sorted(kinds.items(), key=lambda each: -len(each[1][1])):
        hand_totals, crib_totals = variant.possible_totals(crib=False), variant.possible_totals(crib=True)
        hands = [points for game in games for points in game["hands"] if points in hand_totals]
        cribs = [points for game in games for points in game["cribs"] if points in crib_totals]
        pegging = [points for game in games for points in game["pegging"]]
        if hands or cribs or pegging:
            best = _best(games, max([*hands, *cribs], default=None))
            rows.append(
                {"kind": kind, "hand": _mean(hands), "crib": _mean(cribs), "pegging": _mean(pegging), "best": best}
            )
    return rows


def _best(games: list[PlayerSummary], points: int | None) -> BestShow | None:
    if points is None:
        return None
    shown = (best["cards"] for game in reversed(games) if (best := game["best"]) and best["points"] == points)
    return {"points": points, "cards": next(filter(None, shown), [])}


def _mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 1) if values else None
