"""A game as clips: each is one thing, lying or moving for a time."""

from __future__ import annotations

import bisect
import cmath
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tools.simulator.truth import TrueGame

from .habits import Habits
from .room import Room

BACK = "back"
TURNED_UP = "^"  # after a card's code: it lies face down, and that end of it is bent up to show its corner

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Pose:
    """`angle` is in degrees clockwise. `size` is more than 1 for what is lifted toward the camera."""

    place: complex
    angle: float = 0.0
    size: float = 1.0

    def on(self, base: Pose) -> Pose:
        """This pose, taken as relative to another."""
        turn = cmath.rect(base.size, math.radians(base.angle))
        return Pose(base.place + self.place * turn, base.angle + self.angle, base.size * self.size)


Path = Callable[[float], Pose]


@dataclass(frozen=True)
class Cards:
    """Cards that keep together, lowest first, each with its pose among them."""

    cards: tuple[tuple[str, Pose], ...]
    printed_on: tuple[Colour, complex] | None = None  # the colour of a box, mat or board, and half its size


@dataclass(frozen=True)
class Arm:
    """Its pose is that of the fingertip, and it points as a card does that faces its owner."""

    seat: int
    grip: int


@dataclass(eq=False)
class Clip:
    thing: Cards | Arm
    start: float
    end: float
    where: Pose | Path  # a pose for what lies on the table


@dataclass(frozen=True)
class Moment:
    """A card that counts is put down: when it `rests`, and when the hand lets go of it."""

    kind: Literal["starter", "play"]
    deal: int
    card: str
    rests: float
    let_go: float


@dataclass
class Script:
    game: TrueGame
    habits: Habits
    room: Room
    seed: int  # for the light, the skins and the camera's shake
    clips: list[Clip] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    end: float = 0.0

    def freeze(self, time: float) -> None:
        """From then on nobody does anything more: what lies stays, and what is held sways on."""
        self.clips = [clip for clip in self.clips if clip.start <= time]
        for clip in self.clips:
            clip.end = math.inf if clip.end > time else clip.end
        self.end = math.inf


def one(card: str) -> Cards:
    return Cards(((card, Pose(0)),))


def fanned(cards: Sequence[str], step: float) -> Cards:
    """Spread about a point near their feet, `step` degrees apart."""
    turns = [(place - (len(cards) - 1) / 2) * step for place in range(len(cards))]
    poses = [Pose(-0.75j).on(Pose(0.75j, turn)) for turn in turns]
    return Cards(tuple(zip(cards, poses, strict=True)))


def through(*keys: tuple[float, Pose]) -> Path:
    """A path that eases from each pose to the next."""
    times = [time for time, _ in keys]

    def path(time: float) -> Pose:
        after = min(max(bisect.bisect(times, time), 1), len(keys) - 1)
        (began, first), (ends, second) = keys[after - 1], keys[after]
        share = min(1.0, max(0.0, (time - began) / max(ends - began, 1e-6)))
        share *= share * (3 - 2 * share)
        turn = (second.angle - first.angle + 180) % 360 - 180
        place, size = (
            first.place + (second.place - first.place) * share,
            first.size + (second.size - first.size) * share,
        )
        return Pose(place, first.angle + turn * share, size)

    return path


def wobble(rng: random.Random, reach: float, hertz: tuple[float, float]) -> Path:
    """A small wandering about nought, of about `reach` card heights."""
    waves = [[(math.tau * rng.uniform(*hertz), rng.uniform(0, math.tau)) for _ in range(3)] for _ in range(3)]

    def path(time: float) -> Pose:
        x, y, turn = (sum(math.sin(rate * time + phase) for rate, phase in axis) / 2 for axis in waves)
        return Pose(reach * complex(x, y), 40 * reach * turn)

    return path


def riding(offset: Pose | Path, base: Path) -> Path:
    return lambda time: (offset if isinstance(offset, Pose) else offset(time)).on(base(time))
