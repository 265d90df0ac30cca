"""A story is one account of a whole deal that fits what was seen. Its cost is how unlikely it is, in nats."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from companion.referee.search import Charge, Play
from companion.referee.sightings import Sighting


class Phase(Enum):
    DEALING = "dealing"
    PLAY = "the play"
    THROWN_IN = "the cards were thrown in during the play"
    SHOW = "the show"
    KEPT = "the table keeps the play itself"


class Shown(NamedTuple):
    """A hand or crib as it was laid out or held up, from `since` until it was put down."""

    cards: tuple[Sighting, ...]
    since: float
    until: float


@dataclass(frozen=True)
class Story:
    """`starters` are the sightings of the starter, as it was moved about. `played` has the sighting of each laying.

    `left_by` are those that took no part. `cleared_at` is when the last count's cards left the table, if they have.
    """

    phase: Phase = Phase.DEALING
    charges: tuple[Charge, ...] = ()
    starters: tuple[Sighting, ...] = ()
    play: Play = field(default_factory=Play)
    played: Mapping[int, Sighting] = field(default_factory=dict)
    shown: Mapping[int | None, Shown] = field(default_factory=dict)
    left_by: tuple[Sighting, ...] = ()
    cleared_at: float = math.inf
    ended_at: float = math.inf  # when the first card came that was no longer of the play

    @property
    def cost(self) -> float:
        return sum(charge.cost for charge in self.charges)

    @property
    def thrown_at(self) -> float:
        return self.ended_at if self.phase is Phase.THROWN_IN else math.inf

    @property
    def starter(self) -> Sighting | None:
        return self.starters[0] if self.starters else None

    @property
    def sightings(self) -> list[Sighting]:
        """Those of the cards that were played."""
        return [self.played[move.laying.number] for move in self.play.moves if move.laying]

    @property
    def last_laid(self) -> float:
        times = [move.laying.time for move in self.play.moves if move.laying and move.laying.time is not None]
        return max(times, default=-math.inf)

    @property
    def last_seen(self) -> float:
        """When the last of its cards left the view. One may be left behind, and once the crib is shown, any hand."""
        shown = [self.shown[None]] if None in self.shown else self.shown.values()
        others = [*([] if None in self.shown else self.sightings), *(each for hand in shown for each in hand.cards)]
        times = sorted(each.until for each in others if each.since < math.inf)
        spared = len(times) > 2 and times[-1] == math.inf and any(each.place is not None for each in self.starters)
        return max([*times[: len(times) - spared], *(each.until for each in self.starters)], default=-math.inf)

    @property
    def gist(self) -> object:
        """Equal for stories that would be logged alike."""
        moves = [(move.seat, move.card, move.opens) for move in self.play.moves]
        shown = [(seat, *(each.card for each in hand.cards)) for seat, hand in self.shown.items()]
        return self.phase, self.starter and self.starter.card, *moves, *shown
