"""Each player's record over many games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from statistics import fmean
from typing import TypedDict

from companion.cribbage.game import name_key
from companion.history.summaries import BestShow, Summary


class RivalryJson(TypedDict):
    name: str
    won: int
    lost: int


class MissedJson(TypedDict):
    topic: str
    points: int


class CareerJson(TypedDict):
    name: str
    games: int
    wins: int
    skunks_given: int
    skunks_taken: int
    best: BestShow | None
    averages: dict[str, float | None]
    against: list[RivalryJson]
    missed: list[MissedJson]


@dataclass
class Career:
    """`against` counts (opponent, won) over finished games; `missed` counts points by kind, under muggins."""

    name: str
    games: int = 0
    wins: int = 0
    skunks_given: int = 0
    skunks_taken: int = 0
    best: BestShow | None = None
    hands: list[int] = field(default_factory=list)
    cribs: list[int] = field(default_factory=list)
    pegging: list[float] = field(default_factory=list)
    against: Counter[tuple[str, bool]] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)

    def to_json(self) -> CareerJson:
        met = Counter[str]()
        for (opponent, _), games in self.against.items():
            met[opponent] += games
        averaged: dict[str, Sequence[float]] = {"hand": self.hands, "crib": self.cribs, "pegging": self.pegging}
        return {
            "name": self.name,
            "games": self.games,
            "wins": self.wins,
            "skunks_given": self.skunks_given,
            "skunks_taken": self.skunks_taken,
            "best": self.best,
            "averages": {part: round(fmean(values), 1) if values else None for part, values in averaged.items()},
            "against": [
                {"name": name, "won": self.against[name, True], "lost": self.against[name, False]}
                for name, _ in met.most_common()
            ],
            "missed": [{"topic": topic, "points": points} for topic, points in self.missed.most_common()],
        }


def careers(summaries: Iterable[Summary]) -> list[Career]:
    """The busiest players first. A name is spelt as in the first game that has it."""
    found: dict[str, Career] = {}

    @cache
    def career_of(name: str) -> Career:
        return found.setdefault(name_key(name), Career(name))

    for summary in summaries:
        winner = summary["winner"]
        for player in summary["players"]:
            career, side, best = career_of(player["name"]), player["side"], player["best"]
            career.hands += player["hands"]
            career.cribs += player["cribs"]
            career.pegging += player["pegging"]
            for topic, points in player["missed"].items():
                career.missed[topic] += points
            if best and (not career.best or best["points"] > career.best["points"]):
                career.best = best
            if winner is None:
                continue
            career.games += 1
            career.wins += side == winner
            career.skunks_given += side == winner and any(summary["skunks"])
            career.skunks_taken += summary["skunks"][side] > 0
            for other in summary["players"]:
                if other["side"] != side and winner in (side, other["side"]):
                    career.against[career_of(other["name"]).name, side == winner] += 1
    return sorted(found.values(), key=lambda career: (-career.games, name_key(career.name)))
